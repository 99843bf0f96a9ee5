// Lets tests/web/tabs.py use the page's session: a line of JSON for each command, and for each request to its engine.

import { createInterface } from "node:readline";
import { loadTab, newDevice } from "./tab.js";

const tabs = new Map();
const send = (message) => process.stdout.write(`${JSON.stringify(message)}\n`);
/** For the engine's requests that are under way, in order. */
const awaitingReply = [];

function startPython() {
  function ask(request, content) {
    send({ request, content: content && Buffer.from(content).toString("base64") });
    return new Promise((resolve) => awaitingReply.push(resolve));
  }
  return { ready: Promise.resolve(), ask, stop() {} };
}

/** These tabs hear nothing of each other, and have no timers: they act only when they are told to. */
const STANDING_STILL = {
  BroadcastChannel: class {
    postMessage() {}
  },
  setTimeout: (action, ms, ...values) => (ms ? undefined : setImmediate(action, ...values)),
  clearTimeout: clearImmediate,
};

const COMMANDS = {
  start: (tab, { link }) => tab.start(link),
  follow: (tab) => tab.setVisible(true),
  flush: (tab) => tab.flush(),
  read: (tab, { ranges }) => tab.read(ranges),
  play: (tab, { intent }) => tab.act(intent),
  look: (tab) => tab.tell("look", {}),
  command: (tab, { name, values }) => tab.send(name, ...values),
  openFile: (tab, { content }) =>
    tab.send("openFile", tab.offerFile(new File([content], "")), "game.json", content.length),
};

async function obey({ tabName, command, stores, fault, ...values }) {
  if (command === "start") {
    const device = newDevice();
    const tab = await loadTab(device, startPython, STANDING_STILL);
    // So no task that the page is not busy with goes on between two commands.
    Object.assign(tab.page, { isAnimated: true, whenStill: () => new Promise(() => {}), readingMs: () => 1 });
    tabs.set(tabName, { device, tab });
  }
  const { device, tab } = tabs.get(tabName);
  Object.assign(device, { stores, fault });
  const answer = await COMMANDS[command](tab, values);
  await tab.idle();
  send({ answer, stores: device.stores });
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  if (message.tabName !== undefined) obey(message);
  else awaitingReply.shift()(message);
});
