// The words of games from elsewhere in Norwegian.

export default {
  "paste.title": "Lim inn et spill",
  "paste.how":
    "Én kolonne på hver linje, med det innerste kortet først. Skriv ?? for et kort du ikke ser, og stock: 50 når 50 kort er igjen i kortstokken. En tom kolonne er et kolon.",
  "paste.label": "Spillet, som tekst",
  "paste.infer": "Variant: automatisk",
  "paste.forms":
    "Sortene er ♠ ♥ ♦ ♣ eller S (spar), H (hjerter), D (ruter) og C (kløver). Du kan også åpne et eksportert spill, et brett eller en løsning fra fc-solve, og en kabal fra Solvitaire.",
  "paste.name": "teksten du limte inn",
  "paste.file": "Velg en fil",
  "paste.open": "Åpne",
  "follow.title": "Eller følg et nytt spill",
  "follow.how":
    "Spiller du med ekte kort eller i et annet program? Velg hvert kort etter hvert som det kommer, og be om hint. Spillet teller ikke i statistikken.",
  "follow.start": "Følg",
  "picker.question": "Hvilket kort kom i kolonne {column}?",
  "picker.type": "Skriv: QH",
  "picker.change": "Endre det siste kortet",
  "picker.done": "Spill videre.",
  "copy.title": "Kopier stillingen",
  "copy.how": "Så kan du spørre andre om den. Ingen skjulte kort røpes.",
  "copy.button": "Kopier",
  "copy.done": "Stillingen er kopiert.",
  "copy.by_hand": "Nettleseren ville ikke kopiere teksten. Den er markert, så du kan gjøre det selv.",
};
