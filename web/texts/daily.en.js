// The words of the day's deal in English.

export default {
  "daily.play": "Play today’s deal",
  "daily.previous": "Previous month",
  "daily.next": "Next month",
  "daily.looking": "Finding the day’s deal…",
  "daily.opened": "The deal of {day}. It can be won.",
  "daily.winnable": "It can be won.",
  "daily.yours": "You: {result}",
  "daily.coach": "The coach: {result}",
  "daily.threads": "This month’s web has {n} of {total} threads.",
  "daily.note":
    "Each day that you win spins one, unless you asked the solver or let the coach play. Tap an earlier day to play its deal.",
  "daily.won": "Won",
  "daily.helped": "Won with help",
  "daily.webs": "Your webs",
};
