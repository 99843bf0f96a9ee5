// The cards that lie on the table, as shapes for the painter.

import { clamp, grow } from "../geometry.js";
import { narrowed } from "../layout.js";
import { pileOf } from "../motion/choreography.js";
import { breakHeight, coverOf, EASY_TO_READ } from "../stack.js";
import { INDEX_DEPTH } from "./faces.js";
import { cornerRadius } from "./paper.js";

/** @import { Look } from "./deck.js" */
/** @import { Paper, Sprite } from "../motion/sprite.js" */

/** The pixels that stay clear beneath an index. */
const CLEARANCE = 1;
/** On a covered card that is narrower than this, a sliver of pips or of a picture only hides the index. */
const SLIVER_WIDTH = 84;

/**
 * What is printed on a card of which so much shows. A rank cut in half cannot be read, and a smaller one can.
 * @type {(face: string, paper: Paper, part: { width: number, shown: number }, size: import("../layout.js").CardSize) => Look}
 */
export function lookOf(face, paper, { width, shown }, size) {
  const print = narrowed(size, Math.round(width));
  if (!face) return { face, print };
  const height = (shown * print.width) / width;
  const fitting = Math.floor((height - CLEARANCE) / INDEX_DEPTH);
  const showsSliver = print.isTraditional && print.width >= SLIVER_WIDTH && fitting >= print.strip;
  const isWhole = showsSliver || height >= print.height - 0.5;
  return isWhole
    ? { face, print, ...paper }
    : { face, print, ...paper, indexOnly: Math.max(1, Math.min(fitting, print.strip)) };
}

/** The same for cards that look the same. @param {Look} look */
export const nameOf = ({ face, print, dim, linked, indexOnly }) =>
  `${face} ${print.width} ${dim} ${linked} ${indexOnly}`;

/**
 * @param {Sprite[]} sprites
 * @param {import("./deck.js").Deck} deck
 * @returns {import("./painter.js").Shape[]}
 */
export function cardShapes(sprites, deck) {
  /** @type {Sprite[][]} */
  const piles = [];
  for (const sprite of sprites.toSorted((a, b) => a.pose.z - b.pose.z)) {
    piles[pileOf(sprite.pose)] ??= [];
    piles[pileOf(sprite.pose)].push(sprite);
  }
  return piles.map(withoutSlivers).flatMap((pile) => {
    const poses = pile.map(({ pose }) => pose);
    // Not what the pose says is shown: the card that will cover this one may still be in the air.
    return pile.flatMap((sprite, row) => {
      const cover = coverOf(poses, row);
      return shapeOf(sprite, cover && pile[poses.indexOf(cover)], deck) ?? [];
    });
  });
}

/** Backs that lie very close would show only their white borders, so some are left out. @param {Sprite[]} pile */
function withoutSlivers(pile) {
  /** @type {Sprite[]} */
  const kept = [];
  for (const sprite of pile.toReversed()) {
    const { x, y, width } = sprite.pose;
    const gap = (kept.at(-1)?.pose.y ?? Number.POSITIVE_INFINITY) - y;
    const isSliver = !sprite.face && kept.at(-1)?.pose.x === x && gap < 2 + width * 0.05;
    if (!isSliver || sprite === pile[0]) kept.push(sprite);
  }
  return kept.reverse();
}

/** @type {(sprite: Sprite, covering: Sprite | undefined, deck: import("./deck.js").Deck) => import("./painter.js").Shape | null} */
function shapeOf({ pose, face, paper }, covering, deck) {
  const cover = covering?.pose;
  const { density, margin } = deck;
  const shown = cover ? cover.y - pose.y : Number.POSITIVE_INFINITY;
  const isCoveredAcross = cover && cover.x <= pose.x && cover.x + cover.width >= pose.x + pose.width;
  if (isCoveredAcross && shown === 0) return null;
  const width = Math.round(pose.width);
  // The index keeps clear of the shadow where a run begins, unless that would make it hard to read.
  const shaded = covering?.paper.linked ? 0 : clamp(0, shown - EASY_TO_READ, breakHeight(width));
  const look = lookOf(face, paper, { width, shown: shown - shaded }, deck.size);
  const extent = deck.extent(width);
  const x = Math.round(pose.x * density) - margin;
  const y = Math.round(pose.y * density) - margin;
  const painted = isCoveredAcross ? shown + cornerRadius(cover.width) : Number.POSITIVE_INFINITY;
  const rows = Math.min(extent.height, margin + Math.ceil(painted * density));
  return {
    key: `${nameOf(look)} ${x} ${y} ${width} ${rows}`,
    z: pose.z,
    box: grow({ x: x / density, y: y / density, width: extent.width / density, height: rows / density }, 0.1),
    paint(pen) {
      pen.resetTransform();
      deck.stamp(pen, look, { x, y, width, rows });
      pen.scale(density, density);
    },
  };
}
