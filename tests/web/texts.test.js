import "./browser.js";
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { changeSettings } from "../../web/settings.js";
import { hintText } from "../../web/texts/coaching.js";
import { luckText, mistakeText, verdictText } from "../../web/texts/reviewing.js";
import { addTexts, language, t } from "../../web/texts/texts.js";
import { chanceText, duration, FAMILIES, isoDay, percent, problemText } from "../../web/texts/wording.js";
import engine from "./engine.js";

async function textsOf(name) {
  const parts = await Promise.all(
    ["table.", "panels.", "help.", "daily.", "practice.", "elsewhere.", "analysis.", "progress."].map(
      (part) => import(`../../web/texts/${part}${name}.js`),
    ),
  );
  const entries = parts.flatMap((part) => Object.entries(part.default));
  assert.equal(new Map(entries).size, entries.length, "a key stands in two files");
  return Object.fromEntries(entries);
}
const [en, nb] = await Promise.all(["en", "nb"].map(textsOf));

test("both languages have the same texts, with the same blanks", () => {
  const blanks = (texts) => new Map(Object.entries(texts).map(([key, text]) => [key, new Set(text.match(/{\w+}/g))]));
  assert.deepEqual(blanks(nb), blanks(en));
});

test("there is a text for every key in the source and every code of the engine", () => {
  const files = readdirSync("web", { recursive: true }).filter((name) => /^(?!texts|sw).*\.(js|html)$/.test(name));
  const source = files.map((name) => readFileSync(`web/${name}`, "utf-8")).join("");
  const found = (pattern) => [...source.matchAll(pattern)].map(([, key]) => key);
  const topics = new Set(Object.keys(en).map((key) => key.split(".")[0]));
  const wanted = [
    ...found(/(?:\bt\(|\bshowMessage\([\w.()]+, |data-text=|data-label=)"([\w.]+)"/g),
    ...found(/"(\w+\.[\w.]+)"/g).filter((key) => topics.has(key.split(".")[0]) && !key.endsWith(".txt")),
    ...found(/openPanel\(\s*"(\w+)"/g).map((name) => `${name}.title`),
    ...[...engine.codes, ...found(/code: "(\w+)"/g), "internal", "interrupted"].map((code) => `problem.${code}`),
    ...engine.words,
    ...FAMILIES.flatMap((family) => [`game.${family}`, `game.${family}.line`]),
  ];
  assert.ok(wanted.length > 200);
  assert.deepEqual(
    wanted.filter((key) => !(key in en)),
    [],
  );
});

test("what runs before the features have come has its words with it", async () => {
  const early = (await import("../../web/texts/table.en.js")).default;
  const files = readdirSync("web", { recursive: true }).filter((name) =>
    /^(main\.js|index\.html|session|table.(?!input.keyboard)|ui.(notice|counters)).*(?<=js|html)$/.test(name),
  );
  const source = files.map((name) => readFileSync(`web/${name}`, "utf-8")).join("");
  const used = [...source.matchAll(/"(\w+\.[\w.]+)"/g)].map(([, key]) => key).filter((key) => key in en);
  const picked = Object.keys(en).filter((key) => /^(problem|place|outcome|trouble)\./.test(key));
  assert.ok(used.length > 30);
  assert.deepEqual(
    [...used, ...picked].filter((key) => !(key in early)),
    [],
  );
});

test("no text uses a word that players have not understood, or a second word for one thing", () => {
  const unknown = [
    [en, /\bpar\b|\bpure\b|(?<!{)\bjoin|\bdig\b|\btimeline|without help|\bexport|take (a suit )?out/i],
    [nb, /\bpar\b|\bren(e|t)?\b|kobl|\bgrav\b|tidslinj|uten hjelp\b(?! av)|talong|kortstokker|tilbakeblikk|nøtt/i],
  ];
  const found = unknown.flatMap(([texts, words]) => Object.values(texts).filter((text) => words.test(text)));
  assert.deepEqual(found, []);
});

test("the language follows the browser until one is chosen", () => {
  for (const [tags, expected] of Object.entries({ "nb-NO": "nb", nn: "nb", no: "nb", sv: "en", "sv en no": "en" })) {
    navigator.languages = tags.split(" ");
    assert.equal(language(), expected);
  }
  changeSettings({ language: "nb" });
  assert.equal(t("table.undo"), "Angre");
  changeSettings({ language: "en" });
});

test("only all is 100 % and only none is 0 %", () => {
  const shares = [603 / 605, 9999 / 10_000, 1, 1 / 10_000, 0, 0.5];
  assert.deepEqual(shares.map(percent), ["99.7%", "99.9%", "100%", "0.1%", "0%", "50%"]);
});

test("a chance is in whole points, and certain only if it is", () => {
  assert.deepEqual([0, 0.001, 0.426, 0.999, 1].map(chanceText), ["0%", "1%", "43%", "99%", "100%"]);
});

const plain = (text) => text.replaceAll("\ufe0e", "");
const step = (card, onto, purpose, stage = null) => ({ move: { card, onto }, purpose, stage });
const PARKING = step("TH", "", { kind: "free", card: "9S" }, { kind: "empty", column: 3 });
const DEALING = step("", "", { kind: "deal" });

test("a hint is told in cards: the goal, the stage, the move and what it is for", () => {
  addTexts({ en, nb });
  const plan = { reason: "turn", card: "7S", spare: "borrowed", steps: Array(7).fill(PARKING) };
  assert.equal(
    plain(hintText({ plan }, 2)),
    "Borrow the empty column to turn the card under 7♠. You get it back. First: empty column 4. " +
      "Step 2 of 8: 10♥ to an empty column, to free the 9♠.",
  );
  const ontoItsTwin = { ...plan, spare: null, steps: [step("8H", "9S", PARKING.purpose), PARKING] };
  assert.match(plain(hintText({ plan: ontoItsTwin }, 1)), /8♥ onto 9♠, to free another 9♠/);
  assert.equal(
    hintText({ plan: { reason: "deal", card: "", steps: [DEALING] }, dealing: "no_turn" }, 1),
    "Time to deal. The coach sees no way to turn a card.",
  );
});

test("a mistake is told facts first and then the price, and a long plan by its purpose and stages", () => {
  const game = { variant: "spider2", moves: [DEALING.move] };
  const mainStages = [PARKING.stage, { kind: "across", card: "9S" }];
  const told = (did, fact, moves, variant = game.variant) => {
    const better = { reason: "turn", card: "7S", steps: Array(moves).fill(PARKING), mainStages };
    return plain(mistakeText({ ...game, variant }, { index: 0, did, turned: "", fact, better, cost: 0.12 }));
  };
  const turn = { missed: "turn", card: "7S", joins: "" };
  const price = "Your choice costs about 12 wins in 100 games.";
  assert.equal(told("deal", turn, 4), `You dealt. Four moves would have turned a card. ${price}`);
  assert.equal(told("deal", turn, 1, "scorpion"), "You dealt. One move would have turned a card.");
  assert.equal(
    told("spend_only", { missed: "join", card: "4C", joins: "5C" }, 20),
    "This used your only empty column, and you did not get it back. " +
      "A longer plan would have turned a card, and also made your runs longer. " +
      `On the way: empty column 4, and move the 9♠ and its cards across. ${price}`,
  );
});

test("a game without a mistake is praised only if it is good, and the figures name their unit", () => {
  const points = [{ chance: 0.42 }, { chance: 0 }];
  const review = (isGood) => ({ permit: {}, points, summary: { mistakes: [], isGood, luck: 0.31, play: -0.73 } });
  assert.match(verdictText(review(true)), /^Well played/);
  assert.match(verdictText(review(false)), /^No one choice stands out/);
  assert.match(
    luckText({ variant: "spider4" }, review(false)),
    /raised that by 31 percentage points.+lowered it by 73/,
  );
});

test("times, days and problems are put into words", () => {
  assert.deepEqual([0, 61, 3600].map(duration), ["0:00", "1:01", "1:00:00"]);
  assert.equal(isoDay(new Date(2027, 2, 1, 0, 30)), "2027-03-01");
  const problem = {
    code: "card_swapped",
    details: { card: "3S", other: "QH" },
    place: [
      ["line", 1],
      ["game", 2],
    ],
  };
  assert.equal(
    problemText(problem),
    "There is one 3 of spades too many, and one queen of hearts is missing. (Line 1, game 2.)",
  );
});
