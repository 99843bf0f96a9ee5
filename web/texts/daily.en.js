// The words of the day's deal in English.

export default {
  "daily.play": "Play today’s deal",
  "daily.previous": "Previous month",
  "daily.next": "Next month",
  "daily.looking": "Finding the day’s deal…",
  "daily.opened": "The deal of {day}. It can be won.",
  "daily.winnable": "It can be won.",
  "daily.working": "It can be won. The coach is playing it, to set the par…",
  "daily.coach": "Par is {score} points. The coach won in {moves} moves, seeing only what you see.",
  "daily.solver": "Par is {score} points. The coach lost; the solver won in {moves} moves, seeing every card.",
  "daily.threads": "{n} of {total} threads spun.",
  "daily.note": "Each day that you win without help spins one. Tap an earlier day to play its deal.",
  "daily.webs": "Your webs",
};
