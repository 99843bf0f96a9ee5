// The win: the cards leave the foundations, wheel about the table as the eight legs of a spider, and come home.

import { centre, clamp, mix } from "../geometry.js";
import { TALLNESS } from "../layout.js";
import { AIRBORNE } from "./sprite.js";

const LEGS = 8;
const DANCE_MS = 3600;
const GAP_MS = 7;
/** The dance is handed to the browser as this many straight steps. */
const STEPS = 60;

/** From 0 to 1, gently at both ends. @param {number} value */
function smooth(value) {
  const share = clamp(0, value, 1);
  return share * share * (3 - 2 * share);
}

/**
 * @param {import("./choreography.js").Sprites} sprites
 * @param {import("../board.js").Board} board
 * @param {number} now
 */
export function celebrate(sprites, { view, frame }, now) {
  const ids = view.runs.flatMap((run) => run.ids);
  const perLeg = ids.length / LEGS;
  const middle = centre(frame.area);
  const width = Math.min(frame.size.width, frame.area.height / 7.5);
  const height = width * TALLNESS;
  const start = Math.max(now, ...[...sprites.values()].map((sprite) => sprite.arrival));
  ids.forEach((id, index) => {
    const sprite = sprites.get(id);
    if (!sprite) return;
    const home = sprite.pose;
    const outwards = 1 - (index % perLeg) / perLeg;
    const bearing = (Math.floor(index / perLeg) / LEGS) * 2 * Math.PI + outwards * 1.1;
    const reach = 0.17 + 0.31 * outwards;
    const path = Array.from({ length: STEPS + 1 }, (_, step) => {
      const progress = step / STEPS;
      const angle = bearing + progress * 2.2;
      const away = smooth(progress / 0.2) * smooth((1 - progress) / 0.2);
      return {
        ...home,
        x: mix(home.x, middle.x + Math.cos(angle) * reach * frame.area.width - width / 2, away),
        y: mix(home.y, middle.y + Math.sin(angle) * reach * frame.area.height - height / 2, away),
        width: mix(home.width, width, away),
        angle: (angle - (bearing > Math.PI ? 2.5 : 0.5) * Math.PI) * away,
      };
    });
    sprite.plan(start + index * GAP_MS, DANCE_MS, { path, isDance: true });
  });
}

/** Send the dancers home. @type {(sprites: import("./choreography.js").Sprites, now: number) => void} */
export function endDance(sprites, now) {
  for (const sprite of sprites.values()) {
    const { pose, legs } = sprite;
    if (!legs.at(-1)?.isDance) continue;
    sprite.put({ ...pose, z: AIRBORNE });
    sprite.send(pose, now);
  }
}
