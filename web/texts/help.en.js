// The rules and advice in English. A key that begins with a family replaces the shared one for that game.

export default {
  "goal.title": "Goal",
  goal: "Build eight runs from king down to ace, each in one suit. A finished run leaves for a foundation by itself, and when all eight are there, you have won.",
  "spiderette.goal":
    "Build four runs from king down to ace, each in one suit. A finished run leaves for a foundation by itself. It is Spider with half the cards, and much less room.",
  "scorpion.goal":
    "Put each of the four suits in order, from king down to ace. A finished run leaves for a foundation by itself.",
  "simon.goal":
    "Put each of the four suits in order, from king down to ace. A finished run leaves for a foundation by itself. Nothing is hidden, so the whole game can be planned.",
  "layout.title": "Layout",
  layout:
    "Two packs make ten columns: six cards in each of the first four, five in the rest. Only the top card of each shows its face. The remaining 50 cards are the stock.\nWith one suit every card is a spade, with two they are spades and hearts, and with four the packs are whole.",
  "spiderette.layout":
    "One pack makes seven columns, from one card in the first to seven in the last. Only the top card of each shows its face. The remaining 24 cards are the stock.\nYou can play with one, two or four suits.",
  "scorpion.layout":
    "One pack makes seven columns of seven. The first four columns each begin with three face-down cards; all the others show their faces. Three cards are left for the stock.",
  "simon.layout":
    "One pack lies face up in ten columns: eight cards in each of the first three, then seven, six and so on down to one.",
  "moves.title": "Moves",
  "playing.title": "Tap or drag",
  playing:
    "Tap a card to send it to its best place, or drag it where you want it. Hold a card, or rest the pointer on it, to light the cards that it fits (gold) and the others of its rank (blue).\nMixed suits in order can often be moved in steps, by way of empty columns and spare cards. Drag them, and the game offers to make those moves.",
  "scorpion.playing":
    "Tap a card to send it to its best place, or drag it where you want it. Hold a card, or rest the pointer on it, to light the card that it fits (gold) and the others of its rank (blue).",
  "move.card": "A card goes on any card one rank higher, whatever its suit. The ace is lowest, so nothing goes on it.",
  "move.run": "Cards in order and in one suit are a run. Move all of it, or just its end.",
  "move.mixed": "Mixed suits do not move together: the seven is held until the six has gone.",
  "move.empty": "Any card or run may go to an empty column.",
  "move.turn": "Uncover a face-down card, and it turns by itself.",
  "move.suit": "A card goes only on the next higher card of its own suit. Nothing goes on an ace.",
  "move.group": "Any face-up card may move, however deep it lies. All the cards on it come along, in order or not.",
  "move.king": "An empty column takes only a king, with whatever lies on it.",
  face_down: "a face-down card",
  empty: "an empty column",
  "stock.title": "The stock",
  stock:
    "Tap the stock to deal one card onto every column. There are five deals, and you choose when, but no column may be empty. If the table has too few cards to fill them all, you may deal anyway.",
  "relaxed.stock":
    "Tap the stock to deal one card onto every column. There are five deals, and you may take them at any time, even with empty columns. That is the one difference from Spider.",
  "spiderette.stock":
    "Tap the stock to deal one card onto every column. There are three such deals, and a last one of three cards for the first three columns. No column may be empty, unless the table has too few cards to fill them all.",
  "scorpion.stock": "Tap the stock whenever you like, and its three cards go to the first three columns.",
  "simon.stock": "There is none. What you see is all there is.",
  "keyboard.title": "With a keyboard",
  keyboard:
    "The whole game can be played with keys. Type one column’s number and then another’s to move cards. D deals, H gives a hint, and Ctrl+Z undoes. F2 deals a new game, F4 opens the statistics and F7 the looks.",
  "score.title": "Score",
  score:
    "You start with 500 points. Each move costs 1, and so does a deal, an undo and a redo. Each finished run gives 100. Hints are free.\nTwo runs after 85 moves make 500 − 85 + 200 = 615 points.",
  "counting.title": "What counts",
  counting:
    "A game counts once, from your first move, however often you restart it. Cards that you have typed or pasted do not count.\nA win is your own even if you used Undo, Restart or Hint. Wins with none of them, on a deal that is new to you, are also counted apart.\nYou have won with help if you asked the solver, let the coach play, watched somebody else’s game, or played on from one. That holds for every later win of the same deal.\nA game that you leave without a win of your own ends your winning streak, unless you come back and win it. Each deal adds to the streak only once.",
  "coach.title": "The coach and the solver",
  coach:
    "Two programs can advise you. The coach sees only what you see. The solver sees the hidden cards too, so it can tell whether you can still win, or take you back to the last point where you could. Ask it under I’m stuck in the menu.\nHint says what the coach is after and shows the first move. Tap the marked card to make it, or tap Hint again for another idea. A tap on the score gives a hint too, and a card that is lit in blue is the one that the coach is after.\nReview shows how your chances rose and fell, and marks your worst mistakes. Move the cards there to try something else, and the coach says how it compares. If you then go on with the deal, it counts as a hint, but you can just look through the game for free. Hold Undo to go back to before the last turned card or deal.\nPractice has lessons on the advice above, and puzzles and drills that train it. Your own mistakes come back there after a few days.\nThe coach can also advise on a game from another program or the kitchen table: look under New.",
  "matching.title": "Matches",
  matching:
    "In a match, you, your friends and the coach play the same cards. Start one under New, or challenge a friend under Share. Each player sends a link with their results, and opening it adds them to the standings.\nA win beats a loss. Wins are ranked by score, and losses by runs and then by cards turned. A result with help, against the match’s rule, or on a deal that you had met before ranks last.",
  "advice.title": "Five pieces of advice",
  advice:
    "Go for the hidden cards first. Each one that you turn gives you more to play with.\nNothing is worth more than an empty column. It is where you sort the others.\nStay in one suit when you can, because only such runs move together.\nTidy up before you deal. The new row lands on everything that you have built.\nBuild on the high cards first. A column that ends in an ace takes nothing more.",
  "scorpion.advice":
    "Go for the hidden cards first: the card that you need may be among them.\nAn empty column is worth most when a king is ready for it.\nSee what a move carries along. An ace on top shuts the column.\nSave the three stock cards until nothing else helps.\nBuild on the high cards first, so that the low ones have somewhere to go.",
  "simon.advice":
    "Read the whole table before your first move.\nNothing is worth more than an empty column, and the short ones on the right come cheapest.\nStay in one suit when you can, because only such runs move together.\nThink before you fill an empty column: no deal will come to your rescue.\nBuild on the high cards first. A column that ends in an ace takes nothing more.",
  "chances.title": "Chances of winning",
  chances:
    "Some deals cannot be won at all. The coach sees only what you see, and never undoes. The solver sees every card, so at least its share of the deals can be won. Both were measured on a sample of deals.",
  "chances.people": "Good play, roughly",
  "chances.coach": "The coach",
  "chances.solver": "The solver",
  "shuffle.title": "How the cards are shuffled",
  shuffle:
    "Every deal has a number, shown in the menu. The number alone decides the shuffle, so it gives the same cards on every device, for ever, and the same as in PySolFC, whose numbers of up to 20 digits you can type under New game. Nothing changes once the cards are dealt, however well or badly you play.\nA new game draws its number at random from nearly a million million. If you choose Winnable, numbers are drawn until the solver wins one. A friendly deal is one of a thousand that the coach has won. The deal of the day has the date as its number; if the solver does not win that, a 1 is put before it, then a 2, and so on.",
  "privacy.title": "Your games stay with you",
  privacy:
    "Games and statistics are saved in this browser with every move, and are sent nowhere. To take one game to another device, scan its code under Share. To move them all, save a backup in the settings and open it there.",
  "keeping.on.likely":
    "The browser keeps your games until you clear its data, or the device runs very short of space. A private window forgets them when it closes.\nA backup is a file with all your games and statistics. You can open it here, or on another device.",
  "keeping.on.week":
    "Safari, and every browser on an iPhone or iPad, may clear a site’s data after a week without a visit. An installed game is spared: choose Share, and then Add to Home Screen, or Add to Dock on a Mac.\nThe installed game starts empty, so save a backup here first and open it there.",
  notices: "Licences of the software and art that Edderkopp uses",
};
