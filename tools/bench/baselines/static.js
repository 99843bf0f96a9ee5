// Paints an opening's worth of plain cards.

const context = document.querySelector("canvas").getContext("2d");
context.fillStyle = "darkgreen";
context.fillRect(0, 0, 1280, 800);
context.font = "24px sans-serif";
for (let card = 0; card < 54; card += 1) {
  const [x, y] = [20 + (card % 10) * 125, 150 + Math.floor(card / 10) * 30];
  context.fillStyle = "white";
  context.fillRect(x, y, 110, 154);
  context.strokeRect(x, y, 110, 154);
  context.fillStyle = "black";
  context.fillText("K", x + 8, y + 24);
}
performance.mark("cards");
