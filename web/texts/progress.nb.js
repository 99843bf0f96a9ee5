// The words of the player's progress, in Norwegian.

export default {
  "progress.title": "Framgang",
  "progress.unrated": "I denne varianten kan ikke treneren si hvor godt du spiller. I Edderkopp kan den det.",
  "progress.needed":
    "Legg {n} kabaler til, så sier treneren hvor godt du spiller. Den vurderer valgene du tar uten hint.",
  "progress.needed.one":
    "Legg én kabal til, så sier treneren hvor godt du spiller. Den vurderer valgene du tar uten hint.",
  "progress.judging": "Treneren går gjennom spillene dine. {n} står igjen.",
  "progress.judging.one": "Treneren går gjennom spillene dine. Ett står igjen.",
  "progress.unjudged": "{n} spill lot seg ikke vurdere akkurat nå.",
  "progress.unjudged.one": "Ett spill lot seg ikke vurdere akkurat nå.",
  "progress.skill.1": "Du spiller som en som vinner rundt {share} av kabalene med én sort uten å angre.",
  "progress.skill.2": "Du spiller som en som vinner rundt {share} av kabalene med to sorter uten å angre.",
  "progress.skill.4": "Du spiller som en som vinner rundt {share} av kabalene med fire sorter uten å angre.",
  "progress.range": "Trolig mellom {low} og {high}, ut fra valgene dine i de siste {n} spillene.",
  "progress.practise": "Øv på dette",
  "progress.details": "Hvor du taper, og hvor langt du ser",
  "progress.method":
    "Hvert valg sammenlignes med trenerens før neste kort er sett, så flaks betyr lite. Valg etter et hint, eller der du kjente et skjult kort, er ikke med. Skalaen er laget med dataspillere, ikke med mennesker.",

  "advice.deal": "Du har mest å hente på å se over en gang til: Du deler ofte ut når ett trekk ville snudd et kort.",
  "advice.turn":
    "Du har mest å hente på å se deg om før du snur: Du snur ofte et kort med en gang, når det finnes en bedre vei.",
  "advice.sight":
    "Du har mest å hente på å se lenger fram før du deler ut: Du overser ofte kort det tar {length} å snu.",
  "advice.none": "Ingen bestemt vane skiller seg ut.",
  "advice.early": "Om {n} spill ser treneren etter en vane som koster deg seire.",
  "advice.early.one": "Etter ett spill til ser treneren etter en vane som koster deg seire.",
  "advice.examples": "Fra spillene dine:",
  "advice.costliest": "Disse valgene kostet mest:",
  "advice.costliest.one": "Dette valget kostet mest:",
  "evidence.move": "Trekk {at} kostet rundt {n} seire på 100 spill",
  "evidence.unfinished": "Et valg i et spill du kan spille videre på",
  "evidence.move.one": "Trekk {at} kostet rundt 1 seier på 100 spill",

  "loss.title": "Her ga du fra deg sjanser",
  "loss.deal": "Da du delte ut",
  "loss.empty": "Da du fylte en tom kolonne",
  "loss.turn": "Da du snudde et kort på annen måte",
  "sight.title": "Så langt ser du",
  "sight.note": "Hvor ofte du snudde et kort før du delte ut, når det nærmeste krevde:",
  "sight.share": "{found} av {total}",
  "length.1": "1 trekk",
  "length.2": "2 trekk",
  "length.3": "3 eller 4 trekk",
  "length.5": "5 til 8 trekk",

  "chart.skill": "Spillestyrken din, spill for spill: fra {from} til {to}",
  "chart.you": "Du, spill for spill",
  "chart.people": "En god spiller: {share}",
  "chart.coach": "Treneren: {share}",
};
