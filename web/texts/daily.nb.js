// The words of the day's deal in Norwegian.

export default {
  "daily.play": "Legg dagens kabal",
  "daily.previous": "Forrige måned",
  "daily.next": "Neste måned",
  "daily.looking": "Finner dagens kabal …",
  "daily.opened": "Kabalen for {day}. Den kan gå opp.",
  "daily.winnable": "Den kan gå opp.",
  "daily.working": "Den kan gå opp. Treneren legger den, så du får en poengsum å slå …",
  "daily.coach": "Poengsum å slå: {score}. Treneren vant på {moves} trekk og så bare det du ser.",
  "daily.solver": "Poengsum å slå: {score}. Treneren tapte, men løseren så alle kortene og vant på {moves} trekk.",
  "daily.threads": "Månedens nett har {n} av {total} tråder.",
  "daily.note":
    "Hver dag du vinner, gir en ny tråd, med mindre du fikk hjelp av løseren eller lot treneren spille. Trykk på en tidligere dag for å legge den kabalen.",
  "daily.won": "Vunnet",
  "daily.helped": "Vunnet med hjelp",
  "daily.webs": "Nettene dine",
};
