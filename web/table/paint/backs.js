// The prints on the cards' backs. Each design fills a panel about the origin, 100 wide and about 144 tall.

/** @typedef {(pen: CanvasRenderingContext2D, isSmall: boolean, ground: string) => void} Design */

const GOLD = "#f3d588";
const CREAM = "#fff6e4";
const TURN = 2 * Math.PI;

/** Each back's design, with the colours of its ground at the middle and at the edge. @type {Record<string, [Design, string, string]>} */
const BACKS = {
  red: [drawWeb, "#c03442", "#841a2b"],
  blue: [drawWeb, "#3673c2", "#1b3f7c"],
  plum: [drawWeb, "#8a4aa3", "#4d2266"],
  night: [drawWeb, "#39445a", "#161b27"],
  lattice: [drawLattice, "#bb2233", "#a11a2b"],
  rings: [drawRings, "#23559f", "#1a4182"],
  fans: [drawFans, "#12504f", "#0a2c30"],
  selbu: [drawKnitting, "#2a3446", "#1c2331"],
  fjord: [drawFjord, "#14335c", "#0b1a38"],
};

/** @type {(pen: CanvasRenderingContext2D, back: string, size: import("../layout.js").CardSize) => void} */
export function drawBackPrint(pen, back, { width, height }) {
  const [design, middle, edge] = BACKS[back];
  const border = Math.max(1.5, width * 0.036);
  const scale = (width - 2 * border) / 100;
  const half = (height / 2 - border) / scale;
  pen.save();
  pen.translate(width / 2, height / 2);
  pen.scale(scale, scale);
  pen.beginPath();
  pen.roundRect(-50, -half, 100, 2 * half, 4);
  pen.clip();
  const ground = pen.createRadialGradient(0, 0, 0, 0, 0, 88);
  ground.addColorStop(0, middle);
  ground.addColorStop(1, edge);
  pen.fillStyle = ground;
  pen.fill();
  design(pen, width < 56, edge);
  pen.restore();
}

/** Stroke the path that `trace` makes. @type {(pen: CanvasRenderingContext2D, colour: string, width: number, trace: () => void) => void} */
function line(pen, colour, width, trace) {
  pen.beginPath();
  trace();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** Visit the points of a grid that covers the panel, row by row. Every other row is shifted by half a step. */
function overGrid(/** @type {number} */ step, /** @type {(x: number, y: number) => void} */ visit) {
  const rows = Math.ceil(170 / step);
  for (let row = -rows; row <= rows; row++) {
    for (let column = -rows; column <= rows; column++) {
      const x = (column + (row % 2) / 2) * step;
      if (Math.abs(x) < 50 + step) visit(x, (row * step) / 2);
    }
  }
}

/** A band of the ground along the edge, with a thin line inside it. @type {(pen: CanvasRenderingContext2D, ground: string, colour: string) => void} */
function drawFrame(pen, ground, colour) {
  line(pen, ground, 9, () => pen.rect(-50, -71.5, 100, 143));
  line(pen, colour, 1.1, () => pen.roundRect(-45.5, -67, 91, 134, 2));
}

/** Half a spider, about 100 tall. */
const LEGS = new Path2D("M4-14 17-30 13-52M6-10 29-20 37-40M6-5 31 2 42 24M4-1 22 20 19 50");
const BODY = new Path2D("M0-22A9 10 0 0 1 4-3C19 2 16 32 0 35C-16 32-19 2-4-3A9 10 0 0 1 0-22Z");

/** @type {Design} */
function drawWeb(pen, isSmall, ground) {
  const spokes = 16;
  const rings = isSmall ? 5 : 9;
  /** @type {(spoke: number, radius: number) => [number, number]} */
  const at = (spoke, radius) => [
    Math.cos((spoke / spokes) * TURN) * radius,
    Math.sin((spoke / spokes) * TURN) * radius,
  ];
  line(pen, "rgb(255 236 200 / 0.5)", isSmall ? 1.3 : 0.65, () => {
    for (let spoke = 0; spoke < spokes; spoke++) {
      pen.moveTo(0, 0);
      pen.lineTo(...at(spoke, 90));
      for (let ring = 2; ring <= rings; ring++) {
        const radius = (90 * ring) / rings;
        pen.moveTo(...at(spoke, radius));
        pen.quadraticCurveTo(...at(spoke + 0.5, radius * 0.91), ...at(spoke + 1, radius));
      }
    }
  });
  if (!isSmall) drawFrame(pen, ground, GOLD);
  pen.scale(0.4, 0.4);
  line(pen, GOLD, 6, () => pen.arc(0, 0, 68, 0, TURN));
  pen.fillStyle = ground;
  pen.fill();
  pen.fillStyle = GOLD;
  pen.fill(BODY);
  pen.lineWidth = 4.5;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(LEGS);
  pen.scale(-1, 1);
  pen.stroke(LEGS);
}

/** @type {Design} */
function drawLattice(pen, isSmall, ground) {
  const step = isSmall ? 20 : 11;
  pen.fillStyle = CREAM;
  line(pen, CREAM, step * 0.065, () =>
    overGrid(step, (x, y) => {
      pen.moveTo(x - step / 2, y);
      pen.lineTo(x, y - step / 2);
      pen.lineTo(x + step / 2, y);
      pen.fillRect(x - step * 0.07, y - step * 0.07, step * 0.14, step * 0.14);
    }),
  );
  drawFrame(pen, ground, CREAM);
}

/** @type {Design} */
function drawRings(pen, isSmall, ground) {
  const step = isSmall ? 30 : 15;
  line(pen, "#dbe8ff", step * 0.04, () =>
    overGrid(step, (x, y) => {
      for (const radius of [step / 2, step / 14]) {
        pen.moveTo(x + radius, y);
        pen.arc(x, y, radius, 0, TURN);
      }
    }),
  );
  drawFrame(pen, ground, CREAM);
}

/** @type {Design} */
function drawFans(pen, isSmall, ground) {
  const step = isSmall ? 46 : 30;
  overGrid(step, (x, y) => {
    for (const share of [1, 0.72, 0.44]) {
      pen.fillStyle = share === 0.72 ? "#17625e" : ground;
      line(pen, GOLD, step * (share === 1 ? 0.07 : 0.035), () => pen.arc(x, y, step * 0.58 * share, 0, TURN));
      pen.fill();
    }
  });
  drawFrame(pen, ground, GOLD);
}

/** The eight-petalled rose of Norwegian mittens, between two knitted borders. @type {Design} */
function drawKnitting(pen) {
  const stitch = 100 / 23;
  /** @type {(across: number, down: number) => boolean} Both count from the middle. */
  const isRose = (across, down) => {
    const near = Math.min(across, down);
    const far = Math.max(across, down);
    return near > 0 && near <= 4 && far > near && far <= near + 4;
  };
  for (let row = -16; row <= 16; row++) {
    for (let column = -11; column <= 11; column++) {
      const across = Math.abs(column);
      const down = Math.abs(row);
      const isBorder = down > 12 && down - 13 === Math.abs((across % 6) - 3);
      const isRed = down === 11 || across + down === 0 || (down < 11 && across + down === 17);
      if (!isBorder && !isRed && !isRose(across, down)) continue;
      pen.fillStyle = isRed ? "#d8434b" : CREAM;
      pen.beginPath();
      pen.roundRect((column - 0.46) * stitch, (row - 0.46) * stitch, stitch * 0.92, stitch * 0.92, 1);
      pen.fill();
    }
  }
}

/** The northern lights over mountains, mirrored in the water. @type {Design} */
function drawFjord(pen) {
  /** @type {(colour: string | CanvasGradient, outline: string) => void} */
  const fill = (colour, outline) => {
    pen.fillStyle = colour;
    pen.fill(new Path2D(outline));
  };
  for (const isWater of [false, true]) {
    for (let x = -50; x < 50; x += 1) {
      const foot = -24 + 13 * Math.sin(x / 17 + 0.6) - x * 0.16;
      const curtain = pen.createLinearGradient(0, foot + 3, 0, foot - 52 - 7 * Math.sin(x / 2.6));
      curtain.addColorStop(0, "rgb(120 255 200 / 0)");
      curtain.addColorStop(0.1, "rgb(120 255 200 / 0.6)");
      curtain.addColorStop(0.6, "rgb(70 170 220 / 0.2)");
      curtain.addColorStop(1, "rgb(150 110 240 / 0)");
      fill(curtain, `M${x}-80h2V10h-2z`);
    }
    fill("#34557f", "M-50 30V12L-33-3-20 13-4 1 8 15 29-8 50 14V30z");
    fill("#e8f3ff", "M-33-3l7 9-5-2-3 5-2-5-5 1zM29-8l9 10-6-2-3 6-3-6-5 1zM-4 1l5 6-5-2-7 2z");
    fill("#0a1730", "M-50 30V6l17 11 9 3L-6 30zM50 30V9L36 20 12 30z");
    if (isWater) return;
    pen.transform(1, 0, 0, -0.6, 0, 48);
    pen.globalAlpha = 0.45;
  }
}
