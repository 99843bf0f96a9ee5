// The words of the day's deal in English.

export default {
  "daily.play": "Play today’s deal",
  "daily.previous": "Previous month",
  "daily.next": "Next month",
  "daily.looking": "Finding the day’s deal…",
  "daily.opened": "The deal of {day}. It can be won.",
  "daily.winnable": "It can be won.",
  "daily.working": "It can be won. The coach is playing it, to give you a score to beat…",
  "daily.coach": "Score to beat: {score}. The coach won in {moves} moves, seeing only what you see.",
  "daily.solver": "Score to beat: {score}. The coach lost, but the solver saw every card and won in {moves} moves.",
  "daily.threads": "This month’s web has {n} of {total} threads.",
  "daily.note":
    "Each day that you win spins one, unless you asked the solver or let the coach play. Tap an earlier day to play its deal.",
  "daily.won": "Won",
  "daily.helped": "Won with help",
  "daily.webs": "Your webs",
};
