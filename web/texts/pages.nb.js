// What the plain pages of rules say besides the help's own texts, in Norwegian (bokmål). Only the build reads this.

export default {
  "page.title": "{game}: regler og gode råd",
  "page.about":
    "Slik legger du kabalen, og slik får du den oftere til å gå opp. Du kan spille den gratis her, uten reklame og uten konto.",
  "page.play": "Spill nå",
  "page.playWith": "Spill med {suits}",
  "page.others": "Flere regler",
  "page.language": "På norsk",
  "spider.pageName": "Edderkopp-kabal",
  "relaxed.pageName": "Avslappet edderkoppkabal",
  "spiderette.pageName": "Kabalen Spiderette",
  "scorpion.pageName": "Kabalen Skorpionen",
  "simon.pageName": "Kabalen Simple Simon",
  "spider.page": "edderkopp-kabal",
  "relaxed.page": "avslappet-edderkopp",
  "spiderette.page": "spiderette",
  "scorpion.page": "skorpionen",
  "simon.page": "simple-simon",
};
