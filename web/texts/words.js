// Python's `Words` as text in the player's language.

import { shortName } from "./cards.js";
import { language, t } from "./texts.js";
import { dateLocale, dealName, duration, problemText, wholePercent, writtenDay } from "./wording.js";

/** @import { Formatted, Words } from "../generated/messages.js" */

/** @type {Record<Formatted["form"], (value: any) => string>} */
const FORMS = {
  sentences: (parts) => parts.map(say).filter(Boolean).join(" "),
  list: (parts) => new Intl.ListFormat(dateLocale()).format(parts.map(say)),
  card: shortName,
  chance: wholePercent,
  count: (count) => count.toLocaleString(language()),
  time: duration,
  day: (day) => writtenDay(day, { day: "numeric", month: "long" }),
  deal: dealName,
  problem: problemText,
};

/** @type {(words: Words | string | null) => string} */
export function say(words) {
  if (!words || typeof words === "string") return words ?? "";
  if ("form" in words) return FORMS[words.form](words.of);
  const blanks = Object.entries(words.values).map(([name, value]) => {
    return [name, typeof value === "object" ? say(/** @type {Words} */ (value)) : value];
  });
  return t(words.key, Object.fromEntries(blanks));
}
