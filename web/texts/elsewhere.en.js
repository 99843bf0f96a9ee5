// The words of games from elsewhere in English.

export default {
  "paste.title": "Paste a game",
  "paste.how":
    "One column on each line, the buried card first. Write ?? for a card that you cannot see, and stock: 50 for 50 cards left to deal. An empty column is a colon.",
  "paste.label": "The game, as text",
  "paste.infer": "Tell the game from the cards",
  "paste.forms":
    "Suits are ♠ ♥ ♦ ♣ or S H D C. An exported game, a board or a solution from fc-solve, and a deal from Solvitaire open too.",
  "paste.name": "the pasted text",
  "paste.file": "Choose a file",
  "paste.open": "Open",
  "follow.title": "Or follow a new game",
  "follow.how":
    "Playing with real cards, or in another program? Pick each card as it comes, and ask for hints. It does not count in your statistics.",
  "follow.start": "Follow",
  "picker.question": "Which card came in column {column}?",
  "picker.type": "Or type: QH",
  "picker.change": "Change the last card",
  "picker.done": "Play on.",
  "copy.title": "Copy the position",
  "copy.how": "To ask others about it. It tells of no hidden card.",
  "copy.button": "Copy",
  "copy.done": "The position is copied.",
  "copy.by_hand": "The browser would not copy it. It is selected, so that you can.",
};
