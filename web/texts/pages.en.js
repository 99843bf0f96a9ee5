// What the plain pages of rules say besides the help's own texts, in English. Only the build reads this.

export default {
  "page.title": "{game}: rules and advice",
  "page.about":
    "Here is how it is played, and how to win more often. You can play it here for free, with no ads and no account.",
  "page.play": "Play now",
  "page.playWith": "Play with {suits}",
  "page.others": "More rules",
  "page.language": "In English",
  "spider.pageName": "Spider solitaire",
  "relaxed.pageName": "Relaxed Spider solitaire",
  "spiderette.pageName": "Spiderette solitaire",
  "scorpion.pageName": "Scorpion solitaire",
  "simon.pageName": "Simple Simon solitaire",
  "spider.page": "spider-solitaire",
  "relaxed.page": "relaxed-spider",
  "spiderette.page": "spiderette-solitaire",
  "scorpion.page": "scorpion-solitaire",
  "simon.page": "simple-simon",
};
