who:
  you: Sinä
  opponent: Vastustaja
  left: Länsi
  right: Itä
  partner: Pelikaveri
  first-hand: 1. kätesi
  second-hand: 2. kätesi
  your-team: Joukkueesi
  opponents: Vastustajat
  south: Etelä
  north: Pohjoinen
  south-north: Etelä–Pohjoinen
  west-east: Länsi–Itä
  south-west: Lounas
  north-west: Luode
  north-east: Koillinen
  south-east: Kaakko
  south-team: Etelän joukkue
  north-team: Pohjoisen joukkue
setup:
  title: Uusi peli
  start: Jaa kortit
  resume: Takaisin peliin
  house-rules: Kotisäännöt
  standard: Tavalliset säännöt.
  change: Muuta
  chain-needs-four: Tämä muunnelma vaatii neljä kättä.
  changed:
    chain: Kuningasketju.
    worthless_sets_score: Pelkillä arvottomilla ei saa tikkejä.
    last_seat_barks: Viimeinen saa vain vastata haukkuun.
  table:
    label: Pelaajia
    two: {name: Kaksi, title: Kaksinpeli, about: Sinä yhtä bottia vastaan. Aloita tästä.}
    three: {name: Kolme, title: Kolminpeli, about: "Sinä ja kaksi bottia, kukin omaan lukuunsa."}
    four: {name: Neljä, title: Nelinpeli, about: Sinä ja pelikaverisi kahta bottia vastaan.}
    two-double: {name: Kahdella kädellä, title: Kahden käden kaksinpeli, about: "Sinä ja botti, kummallakin kaksi kättä."}
  length:
    label: Pituus
    deal: {name: Yksi jako, about: Viiteen tikkiin asti. Noin kaksi minuuttia.}
    short: {name: Lyhyt peli, about: "Voita jakoja ja pääse eroon {count} pelimerkistä."}
    full: {name: Täysi peli, about: "Pääse eroon {count} pelimerkistä. Noin 60 tikkiä."}
  bot:
    label: Botit
    beginner: {name: Aloittelija, about: "Tuhlaa hyviä kortteja ja unohtaa, mikä voittaa.", about-many: "Tuhlaavat hyviä kortteja ja unohtavat, mikä voittaa."}
    steady: {name: Kokenut, about: "Voittaa heikoimmalla kortilla, joka riittää.", about-many: "Voittavat heikoimmalla kortilla, joka riittää."}
    master: {name: Mestari, about: Laskee kortit ja osaa säästää hyvät oikeaan hetkeen., about-many: Laskevat kortit ja osaavat säästää hyvät.}
table:
  your-hand: Kätesi
  hand-of: "Kortit: {name}"
  won: "Voittokortit: {name}"
  play: Lyö
  bark: Hauku!
  bark-too: Hauku sinäkin!
  barks: Minä haukun!
  barks-too: Minäkin haukun!
  select: Valitse ja lyö
  select-some: Valitse {count:card}
  holds: "{count:card} kädessä"
  dealer: Jakaja
  stock: Pakka {count}
  discards: Poistot {count}
  last-trick: Edellinen tikki
  next-trick: Seuraava tikki
  next-deal: Seuraava jako
  result: Katso tulos
  undo: Kumoa
  redo: Palauta
  menu: Valikko
  watch: Katso
  pause: Tauko
  step: Yksi siirto
  moved-on: Peli on jo edennyt
  new-game: Uusi peli
  deal-number: Jako {count}
news:
  your-lead: Sinä aloitat
  your-turn: Sinun vuorosi
  waiting: "Vuorossa: {name}"
  to-play: "Vuorossa: {name}"
  to-lead: "{name} aloittaa"
  tap: Lyö kortti napauttamalla.
  select: Valitse ja paina Lyö.
  to-beat: "Johdossa: {play}."
  ours: "Oma puolesi johtaa: {play}."
  nothing-to-beat: Kukaan ei vielä johda.
  reshuffled: Poistopino sekoitettiin uudeksi pakaksi.
  void: Tyhjä tikki
  dealt: {you: Sinä jaoit., other: "{name} jakoi."}
  trick: {you: Voitit tikin, other: "{name} voitti tikin"}
  tricks: {you: "Voitit {count:trick-gen}", other: "{name} voitti {count:trick-gen}"}
  forest:
    you: Jäit ilman tikkejä eli menit metsään.
    you-plural: Jäitte ilman tikkejä eli menitte metsään.
    other: "{name} jäi ilman tikkejä eli meni metsään."
    other-plural: Vastustajat jäivät ilman tikkejä eli menivät metsään.
  stake:
    you: Panit haukun ansiosta pois {count:counter-gen}.
    you-plural: Panitte haukun ansiosta pois {count:counter-gen}.
    other: "{name} pani haukun ansiosta pois {count:counter-gen}."
    other-plural: Vastustajat panivat haukun ansiosta pois {count:counter-gen}.
  deal:
    you: Voitit jaon ja panit pois {count:counter-gen}.
    you-plural: Voititte jaon ja panitte pois {count:counter-gen}.
    other: "{name} voitti jaon ja pani pois {count:counter-gen}."
    other-plural: Vastustajat voittivat jaon ja panivat pois {count:counter-gen}.
tip:
  set-lead: "**Voit aloittaa 2–3 samanarvoisella kortilla.** Kukin kortti on tikki, ellei joku voita kaikkia. Valitse yksi tai useampi ja paina Lyö."
  set-answer: "**Monta korttia kerralla!** Lyö yhtä monta, mitä tahansa. Saat tikit vain, jos voitat kaikki kortit. Jokainen kortti on tikki."
  bark: "**Voit haukkua** Poreella tai Rakilla. Haukku on veto: tikin voittaja panee pois pelimerkin. {why} Valitse kortti ja paina Hauku tai Lyö."
  bark-heard: "**Haukku** on veto: tikin voittaja panee pois pelimerkin. {why}"
  bark-too: "**Sinäkin voit haukkua.** Silloin tikin voittaja panee pois kaksi pelimerkkiä. {why}"
  no-badges: "**Olet pelannut jo muutaman jaon,** joten korttien nimilaput jäävät pois. Saat ne takaisin asetuksista."
  counters:
    game: Voitat, kun merkkisi loppuvat.
    deal: Pidemmässä pelissä voitat, kun merkkisi loppuvat.
result:
  score: Loppupisteet
  in-words: "**Loppupisteet:** {points}."
  left: "{count:counter} jäljellä"
  not-by-points: Jaon voittaja ratkeaa tikeillä, mutta pisteitä saa myös haukuista. Siksi voittajalla ei aina ole eniten pisteitä.
  single-deal: Yhden jaon pelissä saa pisteen jokaisesta pois pannusta pelimerkistä.
  again: Pelaa uudelleen
  points: Voittaja saa pisteen jokaisesta muille jääneestä pelimerkistä.
  minus-points: Voittaja saa pisteen jokaisesta muille jääneestä pelimerkistä, ja muut saavat omistaan miinusta.
  deal:
    you: Voitit jaon!
    you-plural: Voititte jaon!
    other: "{name} voitti jaon"
    other-plural: Vastustajat voittivat jaon
  game:
    you: Voitit pelin!
    you-plural: Voititte pelin!
    other: "{name} voitti pelin"
    other-plural: Vastustajat voittivat pelin
past:
  title: Pelatut pelit
  none: Kun pelaat pelin botteja vastaan loppuun, voit katsoa sen täältä uudelleen.
  play: Pelaa peli
  about: "Tallessa pysyy {count} viimeisintä peliä. Tarkkuus kertoo, kuinka suuri osa valinnoistasi Poreessa oli valmentajan mielestä virheettömiä."
  earlier: Aiemmat pelit
  wins: "Voittoja {wins}/{count}"
  accuracy: "Tarkkuus {share} %"
  game: Koko peli
  won: Voitto
  shared: Tasapeli
  lost: Tappio
  ready: "Seuraava vastustaja: {name}?"
  why-ready: "Voittoja viime peleissä {wins}/{count}."
