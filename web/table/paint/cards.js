// The cards that lie on the table, as shapes for the painter.

import { grow } from "../geometry.js";
import { breakHeight } from "../layout.js";
import { INDEX_DEPTH } from "./faces.js";
import { cornerRadius } from "./paper.js";

/** @import { Look } from "./deck.js" */
/** @import { Paper, Sprite } from "../motion/sprite.js" */

/** No index is printed in a strip lower than this. */
const LEAST_STRIP = 7;
/** The pixels that stay clear beneath an index. */
const CLEARANCE = 1;
/** An index comes in so many sizes, since each is an image of its own. */
const INDEX_SIZES = 8;

/**
 * A sliver of a picture is only clutter, and a rank cut in half cannot be read: a smaller one can.
 * @type {(face: string, paper: Paper, shown: number, deck: import("./deck.js").Deck) => Look}
 */
export function lookOf(face, paper, shown, { size }) {
  if (!face) return { face };
  if (shown >= size.height) return { face, ...paper };
  const fitting = (shown - CLEARANCE) / (size.strip * INDEX_DEPTH);
  const share = Math.min(1, Math.floor(fitting * INDEX_SIZES) / INDEX_SIZES);
  return { face, ...paper, indexOnly: share * size.strip < LEAST_STRIP ? 0 : share };
}

/** The same for cards that look the same. @param {Look} look */
export const nameOf = ({ face, dim, linked, indexOnly }) => `${face} ${dim} ${linked} ${indexOnly}`;

/**
 * @param {Sprite[]} sprites
 * @param {import("./deck.js").Deck} deck
 * @returns {import("./painter.js").Shape[]}
 */
export function cardShapes(sprites, deck) {
  const { density, margin } = deck;
  const ordered = sprites.toSorted((a, b) => a.pose.z - b.pose.z);
  return ordered.flatMap(({ pose, face, paper }, index) => {
    // Not the pose's own: the card that will cover this one may still be in the air.
    const cover = ordered.at(index + 1);
    const next = cover?.pose;
    const isSquare = next?.x === pose.x && next.width === pose.width && next.y >= pose.y;
    const shown = isSquare ? next.y - pose.y : Number.POSITIVE_INFINITY;
    if (shown === 0) return [];
    const shaded = cover?.paper.linked ? 0 : breakHeight(pose.width);
    const look = lookOf(face, paper, shown - shaded, deck);
    const width = Math.round(pose.width);
    const extent = deck.extent(width);
    const x = Math.round(pose.x * density) - margin;
    const y = Math.round(pose.y * density) - margin;
    const rows = Math.min(extent.height, margin + Math.ceil((shown + cornerRadius(width)) * density));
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
  });
}
