// The cards that lie on the table, as shapes for the painter.

import { grow } from "../geometry.js";
import { cornerRadius } from "./paper.js";

/** @import { Sprite } from "../motion/sprite.js" */

/**
 * How much shows of a card that the next one lies square on; infinity if it does not.
 * @param {Sprite} sprite
 * @param {Sprite | undefined} next
 */
function showing({ pose, sway, breadth }, next) {
  const square = next?.pose.x === pose.x && next.pose.width === pose.width && next.sway === sway;
  const flat = square && !pose.angle && breadth === 1 && next.breadth === 1;
  return flat && next.pose.y >= pose.y ? next.pose.y - pose.y : Number.POSITIVE_INFINITY;
}

/**
 * The sprites that can be seen, from the bottom up, each with its look and the height that shows.
 * @param {Sprite[]} sprites
 * @param {import("../layout.js").CardSize} size
 */
export function inSight(sprites, size) {
  const ordered = sprites.toSorted((a, b) => a.pose.z - b.pose.z);
  return ordered.flatMap((sprite, index) => {
    const shown = showing(sprite, ordered.at(index + 1));
    if (shown === 0) return [];
    /** @type {import("./deck.js").Look} */
    const look = { face: sprite.face, dim: sprite.dim };
    // A sliver of a pip is only clutter, and a rank cut in half cannot be read: a smaller one can.
    const share = shown / size.strip;
    if (share < 1.6) look.indexOnly = share >= 0.9 ? 1 : share >= 0.7 ? 0.75 : 0.56;
    return { sprite, look, shown };
  });
}

/**
 * @param {Sprite[]} sprites
 * @param {import("./deck.js").Deck} deck
 * @returns {import("./painter.js").Shape[]}
 */
export function cardShapes(sprites, deck) {
  const { density, margin } = deck;
  return inSight(sprites, deck.size).map(({ sprite: { pose, sway }, look, shown }) => {
    const width = Math.round(pose.width);
    const extent = deck.extent(width);
    const x = Math.round((pose.x + sway * width) * density) - margin;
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
