// The words of games from elsewhere in Norwegian.

export default {
  "paste.title": "Lim inn et spill",
  "paste.how":
    "Skriv én kolonne på hver linje, fra det innerste kortet til det ytterste. Skriv ?? for et skjult kort. Er en kolonne tom, skriver du bare tegnet : på linjen. Avslutt med stock: 50 hvis det er 50 kort igjen i kortstokken.",
  "paste.label": "Spillet, som tekst",
  "paste.infer": "Variant: automatisk",
  "paste.forms":
    "Sortene er ♠ ♥ ♦ ♣ eller S (spar), H (hjerter), D (ruter) og C (kløver). Du kan også åpne et spill som er lagret som fil, et brett eller en løsning fra fc-solve, og en kabal fra Solvitaire.",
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
