// Sentences put together from several texts: a game's name, a time, and what went wrong.

import VARIANTS from "../generated/variants.js";
import { settings } from "../settings.js";
import { cardName } from "./cards.js";
import { language, t } from "./texts.js";

export const FAMILIES = [...new Set(VARIANTS.map(({ family }) => family))];

/** @param {string | undefined} id */
export function variantOf(id) {
  return VARIANTS.find((variant) => variant.id === id) ?? VARIANTS[0];
}

/** @param {string} family */
export function variantsOf(family) {
  return VARIANTS.filter((variant) => variant.family === family);
}

/** @param {string} id */
export function variantName(id) {
  const { family, suits } = variantOf(id);
  const name = t(`game.${family}`);
  return variantsOf(family).length > 1 ? `${name} · ${t("suits", { n: suits })}` : name;
}

/** @param {{ variant: string, number?: number | string | null }} game */
export function dealName({ variant, number }) {
  return number ? `${variantName(variant)} · #${number}` : variantName(variant);
}

/** @param {number} seconds */
export function duration(seconds) {
  const two = (/** @type {number} */ part) => String(part).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const rest = two(seconds % 60);
  return minutes < 60 ? `${minutes}:${rest}` : `${Math.floor(minutes / 60)}:${two(minutes % 60)}:${rest}`;
}

/** "3 h 20 min". @param {number} seconds */
export function longDuration(seconds) {
  const minutes = Math.round(seconds / 60);
  return t(minutes < 60 ? "minutes" : "hours", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** A player who has hidden the score is told it only of a won game. @param {{ moves: number, score: number, won?: boolean }} game */
export const gameSummary = ({ moves, score, won }) =>
  t(settings.hideScore && !won ? "summary.moves" : "summary", { n: moves, score });

/** Only all is 100 %, and only none is 0 %. @param {number} share  From 0 to 1. */
export function percent(share) {
  const shown = share > 0 && share < 1 ? Math.min(Math.max(share, 0.001), 0.999) : share;
  return shown.toLocaleString(language(), { style: "percent", maximumFractionDigits: 1 });
}

/** In whole points, as a chance is given. Here too, only all is 100 % and only none is 0 %. @param {number} share */
export const wholePercent = (share) =>
  percent(share % 1 ? Math.min(Math.max(Math.round(share * 100), 1), 99) / 100 : share);

/** "24 Dec", or in another year "24/12/25". @param {number} time  In ms since 1970. */
export function shortDate(time) {
  const date = new Date(time);
  if (date.getFullYear() !== new Date().getFullYear()) {
    return date.toLocaleDateString(dateLocale(), { day: "2-digit", month: "2-digit", year: "2-digit" });
  }
  return date.toLocaleDateString(dateLocale(), { day: "numeric", month: "short" });
}

/** English dates have the day first. */
export const dateLocale = () => (language() === "en" ? "en-GB" : "nb");

/** @type {(day: string, form: Intl.DateTimeFormatOptions) => string} The `day` is as the engine writes it. */
export const writtenDay = (day, form) => new Date(`${day}T00:00`).toLocaleDateString(dateLocale(), form);

/**
 * The cause, and the place if there is one.
 * @param {import("../generated/messages.js").Problem} problem
 */
export function problemText({ code, details = {}, place = [] }) {
  const named = Object.entries(details).map(([key, value]) => {
    if (key === "card" || key === "other") return [key, cardName(String(value))];
    if (key === "day") return [key, writtenDay(String(value), { dateStyle: "long" })];
    if (key === "nth") return [key, t(`nth.${value}`)];
    if (key === "text") return [key, String(value).replace(/^"(.*)"$/s, (_, text) => t("quoted", { text }))];
    return [key, key === "limit" ? value.toLocaleString(language()) : value];
  });
  const cause = t(`problem.${code}`, Object.fromEntries(named));
  if (code === "not_a_run" && details.columns) return `${cause} ${t("carry.lacking", { n: details.columns })}`;
  const where = place.map(([kind, which]) => t(`place.${kind}`, { which })).join(", ");
  return where ? `${cause} (${where[0].toUpperCase()}${where.slice(1)}.)` : cause;
}
