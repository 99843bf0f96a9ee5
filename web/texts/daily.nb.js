// The words of the day's deal in Norwegian.

export default {
  "daily.play": "Legg dagens kabal",
  "daily.previous": "Forrige måned",
  "daily.next": "Neste måned",
  "daily.looking": "Finner dagens kabal …",
  "daily.opened": "Kabalen for {day}. Den kan gå opp.",
  "daily.winnable": "Den kan gå opp.",
  "daily.yours": "Du: {result}",
  "daily.coach": "Treneren: {result}",
  "daily.threads": "Månedens nett har {n} av {total} tråder.",
  "daily.note":
    "Hver dag du vinner, gir en ny tråd, med mindre du fikk hjelp av løseren eller lot treneren spille. Trykk på en tidligere dag for å legge den kabalen.",
  "daily.won": "Vunnet",
  "daily.helped": "Vunnet med hjelp",
  "daily.webs": "Nettene dine",
};
