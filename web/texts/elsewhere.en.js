// The words of games from elsewhere in English.

export default {
  "paste.title": "Paste a game",
  "paste.how":
    "One column on each line, from its deepest card to its top one. Write ?? for a face-down card. For an empty column, write only the sign : on its line. End with stock: 50 if 50 cards are left to deal.",
  "paste.label": "The game, as text",
  "paste.infer": "Game: automatic",
  "paste.forms":
    "Suits are ♠ ♥ ♦ ♣ or S H D C. A game saved as a file, a board or a solution from fc-solve, and a deal from Solvitaire open too.",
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
