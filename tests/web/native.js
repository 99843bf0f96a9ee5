// Tabs for node:test: the page's session, with the real engine in a Python process.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";
import engine from "./engine.js";
import { loadTab, newDevice } from "./tab.js";

const python = spawn(engine.python, ["tests/web/engines.py"], { stdio: ["pipe", "pipe", "inherit"] });
const awaitingReply = [];
let lastWorker = 0;

createInterface({ input: python.stdout }).on("line", (line) => awaitingReply.shift()(JSON.parse(line)));
after(() => python.stdin.end());

/** Lets whatever is due happen. */
export const pause = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Start a tab, and wait until it is idle.
 * Its `line.delay(request)` is awaited before each reply, and `line.kill()` ends the worker that was started last.
 */
export async function openTab({ device = newDevice(), link = "", ready, globals } = {}) {
  const line = { delay() {}, kill() {} };
  function startPython({ onDeath }) {
    lastWorker += 1;
    const name = lastWorker;
    line.kill = onDeath;
    async function ask(request) {
      python.stdin.write(`${name} ${JSON.stringify(request)}\n`);
      const reply = await new Promise((resolve) => awaitingReply.push(resolve));
      await line.delay(request);
      return reply;
    }
    return { ready: ready ?? Promise.resolve(), ask, stop() {} };
  }
  const page = await loadTab(device, startPython, globals);
  page.page.readingMs = () => 60_000;
  page.start(link);
  await (ready ? pause(10) : page.idle());
  return {
    ...page,
    device,
    line,
    /** The player's taps: "deal", "undo" or "redo". */
    tap(...ops) {
      for (const op of ops) page.act({ op });
      return page.idle();
    },
    async moves() {
      await page.send("exportGame");
      await page.idle();
      return JSON.parse(await page.takeFile("").text()).moves;
    },
    /** Holds back the replies to a request, until the function that it returns is called. */
    hold(op) {
      let release;
      const released = new Promise((resolve) => {
        release = resolve;
      });
      line.delay = (request) => request.op === op && released;
      return release;
    },
    async enterLesson() {
      await page.send("lesson", "deal", 1);
      await page.idle();
    },
  };
}
