// The words of the day's deal in Norwegian.

export default {
  "daily.play": "Legg dagens kabal",
  "daily.previous": "Forrige måned",
  "daily.next": "Neste måned",
  "daily.looking": "Finner dagens kabal …",
  "daily.opened": "Kabalen for {day}. Den kan gå opp.",
  "daily.winnable": "Den kan gå opp.",
  "daily.working": "Den kan gå opp. Treneren legger den for å finne par …",
  "daily.coach": "Par er {score} poeng. Treneren vant på {moves} trekk og så bare det du ser.",
  "daily.solver": "Par er {score} poeng. Treneren tapte, men løseren så alle kortene og vant på {moves} trekk.",
  "daily.threads": "{n} av {total} tråder er spunnet.",
  "daily.note": "Hver dag du vinner uten hjelp, spinner en tråd. Trykk på en tidligere dag for å legge den kabalen.",
  "daily.webs": "Nettene dine",
};
