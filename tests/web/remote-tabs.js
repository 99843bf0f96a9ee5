// Lets tests/web/tabs.py use the page's session: a line of JSON for each command, and for each request to its engine.

import { createInterface } from "node:readline";
import { loadTab, newDevice } from "./tab.js";

const tabs = new Map();
const send = (message) => process.stdout.write(`${JSON.stringify(message)}\n`);
/** For the engine's requests that are under way, in order. */
const awaitingReply = [];

function startPython() {
  function ask(request) {
    send({ request });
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
  async ask(tab, { op, fields, content, exercises }) {
    let unread = Buffer.from(content, "base64");
    let written = "";
    function meet({ bytes = 0, text = "", ...need }) {
      if (need.exercises) return exercises;
      const piece = unread.subarray(0, bytes);
      unread = unread.subarray(bytes);
      written += text;
      return piece.toString("base64");
    }
    return { ...(await tab.ask(op, fields, { meet })), written };
  },
};

async function obey({ name, command, stores, fault, ...values }) {
  if (command === "start") {
    const device = newDevice();
    tabs.set(name, { device, tab: await loadTab(device, startPython, STANDING_STILL) });
  }
  const { device, tab } = tabs.get(name);
  Object.assign(device, { stores, fault });
  const reply = await COMMANDS[command](tab, values);
  await tab.idle();
  send({ reply, stores: device.stores, outcome: tab.heard.changed?.answer });
  tab.heard.changed = undefined;
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  if (message.command) obey(message);
  else awaitingReply.shift()(message);
});
