sandbox:
  title: Vapaa peli
  position: Luo tilanne
  edit: Muokkaa
  all-seats: Pelaa joka paikalla
  watch: Katso bottien peliä
  seats: Paikat, joilla pelaat
  about-seats: Muilla paikoilla pelaavat botit. Jos et valitse mitään, seuraat sivusta.
  option:
    sound: Äänet
    moves_on: Seuraava tikki alkaa itsestään
    open_hands: Kaikki kortit näkyvissä
    tracker: Korttilaskuri
    warn: Varoita pahasta virheestä
  pace: {label: Tahti, slow: Hidas, normal: Tavallinen, fast: Nopea}
  still-out: Piilossa
  out: "{name}: piilossa"
  gone: "{name}: nähty"
position:
  stock: Pakan seuraavat kortit
  discards: Poistopino
  won-by: "Voittokortit: {name}"
  name-won: Valitse voittokortit
  leader: Kuka aloittaa
  dealer: Kuka jakoi
  tricks: {minus: Yksi tikki vähemmän, new: Yksi tikki lisää}
  counters: {minus: Yksi pelimerkki vähemmän, new: Yksi pelimerkki lisää}
  clear: Tyhjennä
  fill: Arvo loput
  begin: Aloita
  done: Valmis
  full: Enempää ei mahdu. Poista ensin jokin numeroitu kortti napauttamalla sitä.
  ready: Tilanne on valmis.
  stand-ins: Arvottomat kortit eivät riitä jo voitettujen tikkien merkiksi, joten voittokortteina on myös {cards}.
  badge: {hand: kädessä, stock: pakassa, discards: poistettu, won: tikki}
  about:
    hand: Napauta kolmea korttia. Uusi napautus poistaa kortin.
    stock: Napauta kortteja nostojärjestyksessä. Loput sekoitetaan niiden alle.
    discards: Napauta poistopinon kortteja. Ne palaavat peliin, kun pakka loppuu.
    won: Jokainen voittokortti on tikki. Muihin tikkeihin otetaan heikoimmat vapaat kortit.
  fault:
    hand: "{name}: kädessä {count:card}, mutta tikin alussa niitä on aina kolme. Napauta kättä tai arvo loput."
    tricks: Viidellä tikillä jako olisi jo voitettu. Tikkejä voi olla enintään neljä.
    counters: Se, jolla ei ole enää pelimerkkejä, on jo voittanut pelin.
    won-too-many: "{name}: voittokortteja on enemmän kuin tikkejä, vaikka jokainen niistä on tikki."
    stock: Jokainen voitettu tikki pitää yhden kortin poissa pelistä, joten pakassa ja poistopinossa ei voi olla näin monta.
replacing:
  title: Korvataanko pelisi?
  about: "Sinulla on peli kesken ({table}, jako {deal}). Jos aloitat uuden, et voi enää palata siihen."
  agree: Korvaa peli
running:
  deal: "Yhteispisteet, {count} jakoa"
  game: "Yhteispisteet, {count} peliä"
  wins: "Voittoja: {count}"
  about: Joka pelimuodolla on omat pisteensä, ja yksittäiset jaot lasketaan erillään peleistä. Itse luotuja tilanteita ei lasketa.
  reset: Aloita nollasta
advice:
  button: Valmentaja
  title: Valmentajan neuvot
  about: Paras lyönti on ylimpänä. Valmentaja näkee vain saman kuin sinä ja arvaa, mitä muut lyövät. Lyö napauttamalla.
  holds:
    alone: "Voittaa noin {count}\u00a0%:n todennäköisyydellä."
    partner: "Pelikaverisi lyö vielä, ja joukkueesi saa tikin noin {count}\u00a0%:n todennäköisyydellä."
    hand: "Toinen kätesi lyö vielä, ja saat tikin noin {count}\u00a0%:n todennäköisyydellä."
  with-bark: "{cards} haukkuen"
  sure: Oletko varma?
  think: Mietin vielä
  insist: Lyön silti
hint:
  button: Vihje
  about: Näin tekisi Kokenut-tason botti. Se näkee vain saman kuin sinä ja voi erehtyä.
  follow: Tee niin
  pass: Passaa
  ours: Oma puolesi johtaa jo tikkiä.
  holds-back: Voisit mennä johtoon, mutta näin voittavat korttisi säästyvät myöhemmäksi.
  cannot-win: Millään sallitulla lyönnillä et pääse johtoon.
  threats: Vastustajalla voi olla kortti, joka voittaa sen. Sellaisia kortteja on {count}.
  safe: Vastustajalla ei voi olla korttia, joka voittaisi sen.
  last: Jälkeesi ei lyö enää yksikään vastustaja.
deal-review:
  button: Analyysi
  open: Jaon analyysi
  last: Edellisen jaon analyysi
  title: Jaon {count} analyysi
  summary:
    no-choice: Tässä jaossa sinulla ei ollut valinnanvaraa.
    clean: "**Ei virheitä.** Nämä olivat tärkeimmät valintasi."
    clean-only: "**Ei virheitä.** Valintoja oli vain yksi."
    one: "**Yksi virhe** {total} valinnassa."
    many: "**{count} virhettä** {total} valinnassa. Näistä oli eniten haittaa."
  fair: Lyönti arvioidaan sen mukaan, mitä pystyit tietämään, ei lopputuloksen mukaan. Uusi yritys ei muuta peliäsi.
  well-played: Hyvin pelattu
  trick: Tikki {count}
  retry: Uusi yritys
  steps: Käy jako läpi
  earlier: Pelissä lyöntisi oli {cards}.
  next: Seuraava valinta
  done: Takaisin analyysiin
