// The print on a card's back: a web with its spider.

/** The colour at the middle and at the edge. @type {Record<string, [string, string]>} */
const INKS = {
  red: ["#c03442", "#841a2b"],
  blue: ["#3673c2", "#1b3f7c"],
  plum: ["#8a4aa3", "#4d2266"],
  night: ["#39445a", "#161b27"],
};
const SILK = "rgb(255 240 210 / 0.5)";
const SPOKES = 12;

/** Half a spider, about 100 tall. */
const LEGS = new Path2D("M4-14 17-30 13-52M6-10 29-20 37-40M6-5 31 2 42 24M4-1 22 20 19 50");
const BODY = new Path2D("M0-22A9 10 0 0 1 4-3C19 2 16 32 0 35C-16 32-19 2-4-3A9 10 0 0 1 0-22Z");

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} back
 * @param {import("../layout.js").CardSize} size
 */
export function drawBackPrint(pen, back, { width, height }) {
  const border = Math.max(1.25, width * 0.024);
  const reach = Math.hypot(width, height) / 2;
  pen.save();
  pen.beginPath();
  pen.roundRect(border, border, width - 2 * border, height - 2 * border, width * 0.055);
  pen.clip();
  pen.translate(width / 2, height / 2);
  const ink = pen.createRadialGradient(0, 0, 0, 0, 0, reach);
  ink.addColorStop(0, INKS[back][0]);
  ink.addColorStop(1, INKS[back][1]);
  pen.fillStyle = ink;
  pen.fillRect(-width / 2, -height / 2, width, height);
  drawWeb(pen, reach, width > 60 ? 8 : 5);
  drawSpider(pen, width * 0.5, INKS[back][1]);
  pen.restore();
}

/** @type {(pen: CanvasRenderingContext2D, reach: number, rings: number) => void} */
function drawWeb(pen, reach, rings) {
  /** @type {(spoke: number, radius: number) => [number, number]} */
  const at = (spoke, radius) => {
    const angle = ((spoke + 0.5) / SPOKES) * 2 * Math.PI;
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  };
  pen.beginPath();
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    pen.moveTo(0, 0);
    pen.lineTo(...at(spoke, reach));
    for (let ring = 2; ring <= rings; ring++) {
      const radius = (reach * ring) / rings;
      pen.moveTo(...at(spoke, radius));
      pen.quadraticCurveTo(...at(spoke + 0.5, radius * 0.88), ...at(spoke + 1, radius));
    }
  }
  pen.strokeStyle = SILK;
  pen.lineWidth = Math.max(0.45, reach / 150);
  pen.stroke();
}

/** @type {(pen: CanvasRenderingContext2D, size: number, ground: string) => void} */
function drawSpider(pen, size, ground) {
  pen.scale(size / 130, size / 130);
  pen.beginPath();
  pen.arc(0, 0, 68, 0, 2 * Math.PI);
  pen.fillStyle = ground;
  pen.fill();
  pen.fillStyle = pen.strokeStyle = "#f6d98d";
  pen.lineWidth = 3;
  pen.stroke();
  pen.fill(BODY);
  pen.lineWidth = 4.5;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(LEGS);
  pen.scale(-1, 1);
  pen.stroke(LEGS);
}
