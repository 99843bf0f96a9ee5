// The cards that lie on the table, as shapes for the painter.

import { grow } from "../geometry.js";
import { cornerRadius } from "./paper.js";

/** @import { Sprite } from "../motion/sprite.js" */

/**
 * A sliver of a pip is only clutter, and a rank cut in half cannot be read: a smaller one can.
 * @type {(face: string, dim: boolean, shown: number, deck: import("./deck.js").Deck) => import("./deck.js").Look}
 */
export function lookOf(face, dim, shown, { size }) {
  const share = shown / size.strip;
  return share < 1.6 ? { face, dim, indexOnly: share >= 0.9 ? 1 : share >= 0.7 ? 0.75 : 0.56 } : { face, dim };
}

/**
 * @param {Sprite[]} sprites
 * @param {import("./deck.js").Deck} deck
 * @returns {import("./painter.js").Shape[]}
 */
export function cardShapes(sprites, deck) {
  const { density, margin } = deck;
  const ordered = sprites.toSorted((a, b) => a.pose.z - b.pose.z);
  return ordered.flatMap(({ pose, face, dim }, index) => {
    // Not the pose's own: the card that will cover this one may still be in the air.
    const next = ordered.at(index + 1)?.pose;
    const isSquare = next?.x === pose.x && next.width === pose.width && next.y >= pose.y;
    const shown = isSquare ? next.y - pose.y : Number.POSITIVE_INFINITY;
    if (shown === 0) return [];
    const look = lookOf(face, dim, shown, deck);
    const width = Math.round(pose.width);
    const extent = deck.extent(width);
    const x = Math.round(pose.x * density) - margin;
    const y = Math.round(pose.y * density) - margin;
    const rows = Math.min(extent.height, margin + Math.ceil((shown + cornerRadius(width)) * density));
    return {
      key: `${look.face} ${look.dim} ${look.indexOnly} ${x} ${y} ${width} ${rows}`,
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
