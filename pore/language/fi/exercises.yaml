learn:
  title: Opettele Pore
  lead: Tästä on noin kymmenen minuuttia ensimmäiseen peliisi.
  start: Aloita opettelu
  continue: "Jatka: {title}"
  no-such-lesson: Linkin oppituntia ei löydy. Tässä ovat kaikki oppitunnit.
  done: Suoritettu
  step: Vaihe {count}/{total}
  steps-done: "{count}/{total} vaihetta tehty"
  previous-step: Edellinen vaihe
  all-lessons: Kaikki oppitunnit
  finished: Oppitunti suoritettu!
  next-lesson: "Seuraavaksi: {title}"
  first-game: Pelaa ensimmäinen pelisi
  again: Tee uudelleen
puzzles:
  next: Seuraava pulma
  solved: "{count}/{total} ratkaistu"
  themes: Aiheet
  all: Kaikki aiheet
answer:
  right: Oikein!
  right-now: Juuri niin.
  wrong: Ei aivan. Yritä uudelleen.
  nobody: Ei kukaan
  yes: Kyllä
  no: Ei
ask:
  winner: "**Kuka voittaa tämän tikin?** Napauta voittajaa."
  order: Napauta kortit vahvimmasta heikoimpaan.
  sort: Minne tämä kortti kuuluu?
  win: "**Millä voitat tikin?**"
  take-over: "**Millä menet johtoon?**"
  win-cheaply: "**Mene johtoon mahdollisimman halvalla.**"
  throw-away: "**Anna tikin mennä** ja luovu mahdollisimman vähästä."
  lead-seven: "**Aloita niin, ettei mikään valtti voita.**"
  lead-unbeatable: "**Aloita niin, ettei kukaan voi voittaa.**"
  lead-set: "**Aloita kahdella tai kolmella samalla.**"
  bark: "**Lyö ja hauku.**"
  tricks: "**Montako tikkiä** voittaja tästä saa?"
  stake: "**Montako pelimerkkiä** tämän tikin voittaja panee pois haukkujen ansiosta?"
  counters: Jako on ohi. **Montako pelimerkkiä** sen voittaja panee pois?
  score: Peli on ohi, ja pelimerkkejä jäi näin. **Montako pistettä saat?**
  may-bark: "**Saatko haukkua,** kun lyöt {play:gen}?"
  may-play: "**Saatko lyödä** {play:gen}?"
allowed:
  bark: Haukkua saa, kun lyönnissä on Pore tai Rakki ja se menee johtoon.
  bark-too: Tämä lyönti menee johtoon, joten sillä saa vastata haukkuun. Pelissä on silloin kaksi pelimerkkiä.
  last-seat-barks: Tämä lyönti menee johtoon, ja viimeisenä lyövä saa haukkua siinä missä muutkin.
  set-lead: Samanarvoisilla korteilla saa aloittaa yhdessä.
  set-follow: Vastaukseen tarvitaan yhtä monta korttia, mutta niiden arvolla ei ole väliä.
  free-play: Minkä tahansa kortin saa lyödä. Maata ei tarvitse tunnustaa eikä valttia lyödä.
refused:
  silent-pystykorva: Pystykorvalla ei haukuta, vain Poreella ja Rakilla.
  bark-with-card: Haukkujan on lyötävä saman tien Pore tai Rakki.
  bark-must-head: Haukkua saa vain lyönnillä, joka menee johtoon.
  last-seat-barks: Tämän kotisäännön mukaan viimeinen saa vain vastata aiempaan haukkuun.
  set-printed-rank: Yhdessä aloittavissa korteissa on oltava sama painettu arvo.
  set-follow: Kortteja on lyötävä täsmälleen yhtä monta kuin aloituksessa.
house-rule:
  chain: Kuningasketju on käytössä
  worthless_sets_score: Pelkillä arvottomilla ei saa tikkejä
  last_seat_barks: Viimeinen saa vain vastata haukkuun
trick:
  lead: 1. aloittaa
  place-2: "2."
  place-3: "3."
  place-4: "4."
  wins: voittaa
  heads: johtaa
  missed: väärin
replay:
  start: Käy läpi
  title: Lyönti {count}/{total}
  next: Seuraava lyönti
  try-again: Yritä uudelleen
  done: Valmis
order:
  strongest-first: Vahvin ensin
sort:
  place: Kortti {count}/{total}
missed:
  too-dear: "{play:gen} voisi säästää: voitat tikin vähemmälläkin."
  takes-over: "Jos lyöt {play:gen}, menet johtoon. Nyt on tarkoitus antaa tikin mennä."
  still-useful: "Säästä {play}, sillä tikkejä on vielä jaossa. Kädessäsi on turhempaakin."
  beatable: "Jos lyöt {play:gen}, joku voi vielä voittaa lyömällä {threat:gen}."
  lead-seven: Jos lyöt {play:gen}, valtit pitävät valtansa. Vain aloitusseiska vie sen niiltä.
  lead-set: "{play} voi yksin tuoda vain yhden tikin. Valitse kaksi tai kolme samanarvoista korttia."
  bark: Jos lyöt {play:gen} ääneti, menet johtoon mutta et ansaitse omaa pelimerkkiä.
count:
  stake: Yksi pelimerkki joka haukusta tekee yhteensä {count:counter-gen}.
  deal: Kukaan ei jäänyt ilman tikkejä, joten voittaja panee pois {count:counter-gen}.
  forest: Ilman tikkejä jäänyt vastustaja ”meni metsään”, joten voittaja panee pois {count:counter-gen}.
  won: Merkkisi loppuivat ensin, joten saat muille jääneistä merkeistä {count:point-gen}.
  lost: Hävisit, ja sinulle jäi {count:counter}. Tuloksesi on siis miinus {count}.
  lost-of-two: Hävisit, mutta kahden pelaajan pelissä ei saa miinuspisteitä. Tuloksesi on {count}.
  hint:
    deal: Erolla ei ole väliä. Katso vain, jäikö joku vastustaja kokonaan ilman tikkejä.
    forest: Huomaa vastustaja, joka ei saanut yhtään tikkiä. Silloin jako on arvokkaampi.
    void: Katso ensin, voittaako kukaan.
