// The words of the player's progress, in English.

export default {
  "progress.title": "Progress",
  "progress.unrated": "In this game the coach cannot tell how well you play. In Spider it can.",
  "progress.needed":
    "Play {n} more games, and the coach will tell you how well you play. It judges the choices that you make without a hint.",
  "progress.needed.one":
    "Play one more game, and the coach will tell you how well you play. It judges the choices that you make without a hint.",
  "progress.judging": "The coach is going through your games. {n} are left.",
  "progress.judging.one": "The coach is going through your games. One is left.",
  "progress.unjudged": "{n} games could not be judged just now.",
  "progress.unjudged.one": "One game could not be judged just now.",
  "progress.skill.1": "You play like someone who wins about {share} of one-suit deals without undo.",
  "progress.skill.2": "You play like someone who wins about {share} of two-suit deals without undo.",
  "progress.skill.4": "You play like someone who wins about {share} of four-suit deals without undo.",
  "progress.range": "Most likely between {low} and {high}, judged by your choices in your last {n} games.",
  "progress.practise": "Practise this",
  "progress.details": "Where you lose, and how far you see",
  "progress.method":
    "Each choice is compared with the coach’s before the next card is seen, so luck plays little part. Choices after a hint, or with a hidden card known, are left out. The scale was made with computer players, not with people.",

  "advice.deal":
    "It would help most to look once more before you deal: you often deal when one move would turn a card.",
  "advice.turn":
    "It would help most to look around before you turn a card: you often turn one at once, when there is a better way.",
  "advice.sight":
    "It would help most to look further ahead before you deal: you often miss a card that takes {length} to turn.",
  "advice.none": "No one habit stands out.",
  "advice.early": "After {n} more games, the coach will look for a habit that costs you wins.",
  "advice.early.one": "After one more game, the coach will look for a habit that costs you wins.",
  "advice.examples": "From your games:",
  "advice.costliest": "These choices cost you most:",
  "advice.costliest.one": "This choice cost you most:",
  "evidence.move": "Move {at} cost about {n} wins in 100 games",
  "evidence.unfinished": "A choice in a game that you may go on with",
  "evidence.move.one": "Move {at} cost about 1 win in 100 games",

  "loss.title": "Where you gave away chances",
  "loss.deal": "When you dealt",
  "loss.empty": "When you filled an empty column",
  "loss.turn": "When you turned a card in another way",
  "sight.title": "How far you see",
  "sight.note": "How often you turned a card before dealing, when the nearest one took:",
  "sight.share": "{found} of {total}",
  "length.1": "1 move",
  "length.2": "2 moves",
  "length.3": "3 or 4 moves",
  "length.5": "5 to 8 moves",

  "chart.skill": "Your skill, game by game: from {from} to {to}",
  "chart.you": "You, game by game",
  "chart.people": "A good player: {share}",
  "chart.coach": "The coach: {share}",
};
