sandbox:
  title: Hiekkalaatikko
  position: Rakenna asema
  edit: Muokkaa asemaa
  all-seats: Pelaa joka paikalla
  watch: Katso bottien peliä
  seats: Paikat, joilla pelaat
  about-seats: Botit pelaavat muilla. Jos et valitse mitään, seuraat sivusta.
  option:
    open_hands: Kaikki kortit näkyvissä
    tracker: Korttilaskuri
    warn: Varoita pahasta virheestä
  pace: {label: Tahti, slow: Hidas, normal: Tavallinen, fast: Nopea}
  still-out: Yhä piilossa
  out: "{name}: piilossa"
  gone: "{name}: nähty"
position:
  stock: Pakan seuraavat kortit
  won-by: "Voitetut: {name}"
  name-won: Valitse voitetut kortit
  leader: Kuka aloittaa
  tricks: {minus: Yksi tikki vähemmän, new: Yksi tikki lisää}
  counters: {minus: Yksi pelimerkki vähemmän, new: Yksi pelimerkki lisää}
  clear: Tyhjennä
  fill: Arvo loput
  begin: Aloita
  done: Valmis
  full: Enempää ei mahdu. Poista ensin jokin numeroitu kortti napauttamalla sitä.
  ready: Asema on valmis.
  badge: {hand: kädessä, stock: pakassa, won: voitettu}
  about:
    hand: Napauta kolmea korttia. Uusi napautus poistaa kortin.
    stock: Napauta kortit nostojärjestyksessä. Loput sekoitetaan niiden alle.
    won: Jokainen voitettu kortti on tikki. Muiden tikkien kortit arvotaan.
  fault:
    hand: "{name}: kädessä {count:card}, mutta tikin alussa niitä on aina kolme. Napauta kättä tai arvo loput."
    tricks: Viidellä tikillä jako olisi jo voitettu. Tikkejä voi olla enintään neljä.
    counters: Se, jolla ei ole enää pelimerkkejä, on jo voittanut pelin.
    won-too-many: "{name}: voitettuja kortteja on enemmän kuin tikkejä, vaikka jokainen niistä on tikki."
    stock: Jokainen voitettu tikki pitää yhden kortin poissa pelistä, joten pakassa ei voi olla näin monta.
running:
  deal: {one: "Yhteispisteet, {count} jako", many: "Yhteispisteet, {count} jakoa"}
  game: {one: "Yhteispisteet, {count} peli", many: "Yhteispisteet, {count} peliä"}
  wins: "Voittoja: {count}"
  about: Joka pöydällä on omat pisteensä, ja yksittäiset jaot lasketaan erillään peleistä. Itse rakennettuja asemia ei lasketa.
  reset: Aloita nollasta
advice:
  button: Neuvo
  title: Valmentajan neuvo
  about: Paras ensin sen mukaan, mitä voit tietää. Lyö napauttamalla.
  holds: "Mahdollisuus tikkiin noin {count}\u00a0%."
  with-bark: "{cards} haukkuen"
  sure: Oletko varma?
  think: Mietin vielä
  insist: Lyön silti
deal-review:
  button: Kertaa
  open: Kertaa jako
  last: Kertaa edellinen jako
  title: Jaon {count} kertaus
  summary:
    no-choice: Tässä jaossa sinulla ei ollut valinnanvaraa.
    clean: "**Ei virheitä.** Nämä valinnat ratkaisivat eniten."
    one: "**Yksi virhe** {total} valinnassa. Nämä ratkaisivat eniten."
    many: "**{count} virhettä** {total} valinnassa. Nämä maksoivat eniten."
  fair: Lyönti arvioidaan sen mukaan, mitä saatoit tietää, ei lopputuloksen mukaan. Uusi yritys ei muuta peliäsi.
  trick: Tikki {count}
  retry: Uusi yritys
  steps: Käy jako läpi
  better: "**Parempi:** {cards}."
  earlier: "Pelissä löit: {cards}."
  next: Seuraava valinta
  done: Takaisin kertaukseen
