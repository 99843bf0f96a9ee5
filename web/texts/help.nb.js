// The rules and advice in Norwegian (bokmål). A key that begins with a family replaces the shared one for that game.

export default {
  "goal.title": "Målet",
  goal: "Du skal bygge åtte sekvenser fra konge ned til ess, hver i én sort. En ferdig sekvens går til grunnbunkene av seg selv, og når alle åtte ligger der, har kabalen gått opp.",
  "spiderette.goal":
    "Du skal bygge fire sekvenser fra konge ned til ess, hver i én sort. En ferdig sekvens går til grunnbunkene av seg selv. Dette er Edderkopp med halvparten så mange kort, og mye trangere.",
  "scorpion.goal":
    "Du skal legge hver av de fire sortene i rekkefølge, fra konge ned til ess. En ferdig sekvens går til grunnbunkene av seg selv.",
  "simon.goal":
    "Du skal legge hver av de fire sortene i rekkefølge, fra konge ned til ess. En ferdig sekvens går til grunnbunkene av seg selv. Ingen kort er skjult, så alt kan planlegges.",
  "layout.title": "Slik legges kortene opp",
  layout:
    "104 kort legges opp i ti kolonner, med seks kort i de fire første og fem i resten. Bare det ytterste kortet i hver kolonne ligger åpent. De siste 50 kortene er kortstokken.\nMed én sort er alle kortene spar, med to er de spar og hjerter, og med fire er alle sortene med.",
  "spiderette.layout":
    "52 kort legges opp i sju kolonner, fra ett kort i den første til sju i den siste. Bare det ytterste kortet i hver kolonne ligger åpent. De siste 24 kortene er kortstokken.\nDu kan spille med én, to eller fire sorter.",
  "scorpion.layout":
    "52 kort legges opp i sju kolonner med sju kort i hver. De fire første kolonnene begynner med tre skjulte kort, resten ligger åpent. De tre siste kortene er kortstokken.",
  "simon.layout":
    "52 kort legges åpent i ti kolonner: åtte kort i de tre første, så sju, seks og så videre ned til ett.",
  "moves.title": "Slik flytter du",
  "playing.title": "Trykk eller dra",
  playing:
    "Trykk på et kort for å sende det dit det passer best, eller dra det dit du vil. Hold på et kort, eller la pekeren hvile på det, så lyser kortene det passer på (gult), og de andre med samme verdi (blått).\nBlandede sorter i rekkefølge kan ofte flyttes stegvis, via tomme kolonner og ledige kort. Dra dem, så tilbyr spillet å gjøre de trekkene.",
  "scorpion.playing":
    "Trykk på et kort for å sende det dit det passer best, eller dra det dit du vil. Hold på et kort, eller la pekeren hvile på det, så lyser kortet det passer på (gult), og de andre med samme verdi (blått).",
  "move.card": "Et kort kan legges på et kort som er én høyere, uansett sort. Esset er lavest, så der er det stopp.",
  "move.run":
    "Kort i rekkefølge i samme sort er en sekvens. Du kan flytte hele sekvensen eller bare den nederste delen.",
  "move.mixed": "Blandede sorter kan ikke flyttes samlet. Sjueren står fast til sekseren er borte.",
  "move.empty": "I en tom kolonne kan du legge hvilket kort eller hvilken sekvens du vil.",
  "move.turn": "Når et skjult kort blir liggende ytterst, snus det automatisk.",
  "move.suit": "Et kort kan bare legges på kortet som er én høyere i samme sort. På et ess er det stopp.",
  "move.group": "Alle åpne kort kan flyttes, uansett hvor dypt de ligger. Kortene oppå blir med på lasset.",
  "move.king": "I en tom kolonne kan du bare legge en konge, med det som måtte ligge oppå.",
  face_down: "et skjult kort",
  empty: "en tom kolonne",
  "stock.title": "Kortstokken",
  stock:
    "Trykk på kortstokken for å dele ut ett kort til hver kolonne. Du har fem utdelinger og velger selv når, men ingen kolonne kan være tom. Er det for få kort på bordet til å fylle alle, får du dele ut likevel.",
  "relaxed.stock":
    "Trykk på kortstokken for å dele ut ett kort til hver kolonne. Du har fem utdelinger og kan ta dem når du vil, også når kolonner er tomme. Det er den eneste forskjellen fra vanlig Edderkopp.",
  "spiderette.stock":
    "Trykk på kortstokken for å dele ut ett kort til hver kolonne. Det kan du gjøre tre ganger, og til slutt går de tre siste kortene til de tre første kolonnene. Ingen kolonne kan være tom, med mindre det er for få kort på bordet til å fylle alle.",
  "scorpion.stock": "Trykk på kortstokken når du vil, så går de tre kortene til de tre første kolonnene.",
  "simon.stock": "Her er det ingenting å dele ut. Alle kortene ligger på bordet.",
  "keyboard.title": "Med tastatur",
  keyboard:
    "Hele spillet kan spilles med tastene. Skriv nummeret på én kolonne og så på en annen for å flytte kort. D deler ut, H gir hint, og Ctrl+Z angrer. F2 gir et nytt spill, F4 åpner statistikken og F7 utseendet.",
  "score.title": "Poeng",
  score:
    "Du starter med 500 poeng. Hvert trekk koster 1, og det samme gjør det å dele ut, angre og gjøre om. Hver ferdig sekvens gir 100. Hint er gratis.\nTo sekvenser etter 85 trekk gir 500 − 85 + 200 = 615 poeng.",
  "counting.title": "Hva som teller",
  counting:
    "Et spill teller én gang, fra første trekk, uansett hvor mange ganger du starter på nytt. Kort du har skrevet eller limt inn, teller ikke.\nDu har vunnet selv også om du angret, startet på nytt eller brukte hint. Seire uten noe av dette, i en kabal som er ny for deg, telles også for seg.\nDu har vunnet med hjelp hvis du spurte løseren, lot treneren spille, så på en annens spill eller spilte videre på det. Det gjelder også for alle senere seire i samme kabal.\nEt spill du forlater uten å ha vunnet det selv, bryter seiersrekken, med mindre du kommer tilbake og vinner det. Hver kabal teller bare én gang i rekken.",
  "coach.title": "Treneren og løseren",
  coach:
    "To programmer kan gi deg råd. Treneren ser bare det du ser. Løseren ser også de skjulte kortene, og kan derfor si om kabalen fortsatt kan gå opp. Den kan også ta deg tilbake til sist den kunne det. Spør den under «Jeg står fast» i menyen.\nHint sier hva treneren vil oppnå, og viser det første trekket. Trykk på det markerte kortet for å gjøre trekket, eller på Hint igjen for å se en annen mulighet. Et trykk på poengene gir også hint, og et kort som lyser blått, er det treneren er ute etter.\nGjennomgangen viser hvordan sjansene dine steg og sank, og merker de største feilene. Flytt kortene der for å prøve noe annet, så sier treneren hvor godt det er. Spiller du videre på kabalen, regnes den som et hint, men det er gratis å bare bla gjennom spillet. Hold inne Angre for å gå tilbake til før siste snudde kort eller utdeling.\nUnder Øving finner du leksjoner om rådene over, og oppgaver og øvelser som trener deg i dem. Dine egne feil dukker opp der etter noen dager.\nTreneren kan også gi råd om et spill fra et annet program eller fra kjøkkenbordet: Se under Nytt spill.",
  "matching.title": "Kamper",
  matching:
    "I en kamp spiller du, vennene dine og treneren med de samme kortene. Start en under Nytt spill, eller utfordre en venn under Del. Hver spiller sender en lenke med resultatene sine, og den som åpner lenken, får dem inn i stillingen.\nEn seier slår et tap. Seire rangeres etter poeng, og tap etter sekvenser og så etter snudde kort. Et resultat med hjelp, mot kampens regel eller i en kabal du har møtt før, rangeres sist.",
  "advice.title": "Fem gode råd",
  advice:
    "Prøv å få snudd de skjulte kortene først. Hvert kort du snur, gir deg mer å spille med.\nIngenting er mer verdt enn en tom kolonne. Det er der du sorterer de andre.\nHold deg til samme sort når du kan, for bare slike sekvenser kan flyttes samlet.\nRydd før du deler ut. De nye kortene havner oppå alt du har bygd.\nBygg på de høye kortene først. En kolonne som ender i et ess, kommer du ikke videre med.",
  "scorpion.advice":
    "Prøv å få snudd de skjulte kortene først. Kortet du trenger, kan ligge der.\nEn tom kolonne er mest verdt når du har en konge klar.\nSe hva som blir med på lasset. Et ess ytterst stenger kolonnen.\nSpar de tre siste kortene til ingenting annet hjelper.\nBygg på de høye kortene først, så du har et sted å legge de lave.",
  "simon.advice":
    "Se over hele bordet før du gjør første trekk.\nIngenting er mer verdt enn en tom kolonne, og de korte til høyre er lettest å tømme.\nHold deg til samme sort når du kan, for bare slike sekvenser kan flyttes samlet.\nTenk deg om før du fyller en tom kolonne. Det kommer ingen nye kort og redder deg.\nBygg på de høye kortene først. En kolonne som ender i et ess, kommer du ikke videre med.",
  "chances.title": "Vinnersjanser",
  chances:
    "Noen kabaler kan ikke gå opp, uansett hva du gjør. Treneren ser bare det du ser, og angrer aldri. Løseren ser alle kortene. Andelen kabaler som kan gå opp, er derfor minst så høy som løserens. Begge er målt på et utvalg kabaler.",
  "chances.people": "God spiller (anslag)",
  "chances.coach": "Treneren",
  "chances.solver": "Løseren",
  "shuffle.title": "Slik stokkes kortene",
  shuffle:
    "Hver kabal har et nummer, som står i menyen. Nummeret alene avgjør stokkingen, så det gir de samme kortene på alle enheter, for alltid, og de samme som i PySolFC. Numre derfra, med opptil 20 sifre, kan du skrive inn under Nytt spill. Ingenting endres etter at kortene er lagt opp, uansett hvor godt eller dårlig du spiller.\nEt nytt spill trekker nummeret tilfeldig blant nesten tusen milliarder. Velger du «Kan gå opp», trekkes nye numre til løseren vinner et av dem. En snill kabal er en av tusen som treneren har vunnet. Dagens kabal har datoen som nummer. Hvis løseren ikke vinner den, settes det 1 foran, så 2, og så videre.",
  "privacy.title": "Spillene blir hos deg",
  privacy:
    "Spill og statistikk lagres i denne nettleseren for hvert trekk og sendes ingen steder. Vil du ta ett spill med til en annen enhet, skanner du koden under Del. Vil du ha med alle, tar du en sikkerhetskopi under Innstillinger og åpner den der.",
  "keeping.on.likely":
    "Nettleseren tar vare på spillene til du sletter nettleserdataene, eller enheten får svært lite ledig plass. Et privat vindu glemmer dem når det lukkes.\nEn sikkerhetskopi er en fil med alle spill og all statistikk. Du kan åpne den her eller på en annen enhet.",
  "keeping.on.week":
    "Safari, og alle nettlesere på iPhone og iPad, kan slette dataene til et nettsted etter en uke uten besøk. Et installert spill får være i fred: Velg Del og så Legg til på Hjem-skjerm, eller Legg til i Dock på en Mac.\nDet installerte spillet starter tomt, så ta en sikkerhetskopi her først og åpne den der.",
  notices: "Lisenser for programvaren og grafikken Edderkopp bruker",
};
