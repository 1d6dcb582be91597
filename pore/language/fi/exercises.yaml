learn:
  title: Opettele pelaamaan Poretta
  start: Aloita opettelu
  play-a-deal: Pelaa jako
  deal-won: Voitit jaon!
  after-deal: Kokeile nyt jakoa sekoitetuilla korteilla tai opettele ensin loput säännöt. Kurssi ohittaa sen, minkä juuri näit.
  real-deal: Pelaa oikea jako
  to-course: Opettele loput
  deal-again: Pelaa tämä uudelleen
  another-game: Pelaa uusi peli
  against-dog: Koirat odottavat jo pöydässä.
  continue: "Jatka: {title}"
  no-such-lesson: Linkin oppituntia ei löydy. Tässä ovat kaikki oppitunnit.
  done: Suoritettu
  next: Seuraavaksi
  step: Vaihe {count}/{total}
  steps-done: "{count}/{total} vaihetta tehty"
  previous-step: Edellinen vaihe
  first-deal: Pelaa ensimmäinen jakosi
  about-relative: "{game}: säännöt ja historia"
  all-lessons: Kaikki oppitunnit
  finished: Oppitunti suoritettu!
  course-finished: "Kurssi suoritettu!"
  after-course: "Osaat nyt kaikki Poreen säännöt. Taito pysyy, kun pelaat ja ratkot välillä pulmia."
  next-lesson: "Seuraavaksi: {title}"
  first-game: Pelaa ensimmäinen pelisi
  back-to-course: "Jatka kurssia"
  family: "Tutki Poreen sukua"
  again: Tee uudelleen
puzzles:
  next: Seuraava pulma
  solved: "{count}/{total} ratkaistu"
  themes: Aiheet
answer:
  right: Oikein!
  right-now: Juuri niin.
  wrong: Ei aivan. Yritä uudelleen.
  taken-back: Ei haittaa. Yritä uudelleen.
  nobody: Ei kukaan
  yes: Kyllä
  no: Ei
ask:
  winner: "**Kuka voittaa tämän tikin?** Napauta voittajaa."
  order: Valitse kortit vahvimmasta heikoimpaan.
  sort: Mihin ryhmään tämä kortti kuuluu?
  win: "**Millä voitat tikin?**"
  take-over: "**Millä menet johtoon?**"
  win-cheaply: "**Mene johtoon** mahdollisimman heikolla lyönnillä."
  throw-away: "**Anna tikin mennä** ja säästä parhaat korttisi."
  lead-seven: "**Aloita niin, että valtit menettävät voimansa.**"
  lead-unbeatable: "**Tee aloitus, jota ei voi voittaa.**"
  lead-set: "**Aloita kahdella tai kolmella samanarvoisella.**"
  bark: "**Lyö ja hauku.**"
  tricks: "**Montako tikkiä** tästä saa?"
  stake: "**Montako pelimerkkiä** tämän tikin voittaja panee pois haukkujen ansiosta?"
  counters: Jako on ohi. **Montako pelimerkkiä** sen voittaja panee pois?
  score: Peli on ohi, ja pelimerkkejä jäi näin monta. **Montako pistettä saat?**
  may-bark: "**Saatko haukkua,** kun lyöt {play:gen}?"
  may-play: "**Saatko lyödä** {play:gen}?"
  win-surely: "**Ota tikki varmasti,** oli muilla mitä tahansa."
  keep-pair: "**Anna tikin mennä** ja säästä kaksi samaa myöhemmäksi."
  lead-safe-set: "**Tee monen kortin aloitus, jota ei voi voittaa.**"
  own-tricks: Sinä aloitit. **Montako tikkiä saat?**
  own-tricks-as-team: Sinä aloitit. **Montako tikkiä joukkueesi saa?**
  own-stake: Sinä aloitit. **Montako pelimerkkiä panet pois** haukkujen ansiosta?
  own-stake-as-team: Sinä aloitit. **Montako pelimerkkiä joukkueesi panee pois** haukkujen ansiosta?
  left: Jako päättyi juuri. **Montako pelimerkkiä sinulle jää?**
new-word:
  barking: "**Haukku** on veto tikin voitosta. Vedon voittaja pääsee eroon pelimerkeistä, ja pelin voittaa se, jolta ne loppuvat ensin."
  game: "**Pelimerkeistä** yritetään päästä eroon. Pelin voittaa se, joka on ensin pannut ne kaikki pois."
  sets: "**Monen kortin lyönnissä** tikki aloitetaan kahdella tai kolmella samanarvoisella kortilla."
  trumps: "**Pystykorva, Pore ja Rakki** ovat pelin kolme valttia. **Arvojärjestys** kertoo, mikä voittaa minkä."
  ranking: "**Onko Pore sinulle uusi?** Korttien järjestys ei ole tavallinen, joten katso ylhäältä **Arvojärjestys**."
  button: Uudet sanat
allowed:
  bark: Poreella tai Rakilla saa haukkua, kun se menee johtoon.
  bark-too: Lyönti menee johtoon, joten sillä saa vastata haukkuun kahden merkin panoksella.
  last-seat-barks: Lyönti menee johtoon, ja tulkintamme mukaan viimeinenkin saa haukkua.
  set-lead: Kortit ovat samanarvoisia, joten niillä saa aloittaa yhdessä.
  set-follow: Tulkintamme mukaan vastataan yhtä monella kortilla, eikä niiden arvolla ole väliä.
  free-play: Minkä tahansa kortin saa lyödä. Maata ei tarvitse tunnustaa eikä valttia lyödä.
  free-lead: "Millä tahansa kortilla saa aloittaa."
  bark-with-card: Lyönnissä on Pore tai Rakki, ja se menee johtoon. Tulkintamme mukaan muut korttisi eivät vaikuta asiaan.
refused:
  silent-pystykorva: Pystykorvalla ei haukuta, vain Poreella ja Rakilla.
  bark-with-card: Tulkintamme mukaan haukkujan on lyötävä saman tien Pore tai Rakki.
  bark-must-head: Tulkintamme mukaan haukkua saa vain lyönnillä, joka menee johtoon.
  last-seat-barks: Tämän kotisäännön mukaan viimeinen saa haukkua vain, jos joku muu on jo haukkunut.
  set-printed-rank: Tulkintamme mukaan yhdessä saa aloittaa vain korteilla, joihin on painettu sama arvo.
  set-follow: Tulkintamme mukaan kortteja on lyötävä täsmälleen yhtä monta kuin aloituksessa.
house-rule:
  chain: Kuningasketju on käytössä
  worthless_sets_score: Pelkillä arvottomilla ei saa tikkejä
  last_seat_barks: Viimeinen saa vain vastata haukkuun
trick:
  lead: Aloitus
  place-2: "2."
  place-3: "3."
  place-4: "4."
  place-5: "5."
  place-6: "6."
  wins: voittaa
  heads: johtaa
  missed: väärin
  you-lead: Sinä aloitat
replay:
  start: Käy läpi
  title: Lyönti {count}/{total}
  next: Seuraava lyönti
  try-again: Yritä uudelleen
  done: Valmis
order:
  is: "Järjestys on {cards}."
  strongest-first: Vahvin ensin
sort:
  place: Kortti {count}/{total}
  not:
    trump: "{card} ei ole valtti. Valtteja ovat vain J♣, K♥ ja 8♠."
    trick-card: "{card} ei ole tikkikortti. Niitä ovat ysit, ässät, tavalliset sotilaat ja kutoset."
    seven: "{card} ei ole seiska."
    feller: "{card} ei ole seikankaataja. Vain K♣ on."
    worthless: "{card} voi voittaa tikin, joten se ei ole arvoton."
missed:
  too-dear: Jos lyöt {play:gen}, menet kyllä johtoon, mutta heikompikin riittää.
  takes-over: "Jos lyöt {play:gen}, menet johtoon. Nyt on tarkoitus antaa tikin mennä."
  still-useful: "{play} kannattaa säästää. Heikompikin lyönti riittää."
  beatable: "Jos lyöt {play:gen}, joku voi vielä voittaa lyömällä {threat:gen}."
  lead-seven: Jos lyöt {play:gen}, valtit säilyttävät voimansa. Vain aloitusseiska vie sen niiltä.
  lead-set: "{play} tuo yksinään enintään yhden tikin. Valitse kaksi tai kolme samanarvoista korttia."
  bark: Löit {play:gen} haukkumatta. Hauku tällä kertaa, kun lyöt sen.
  overtakes-partner: Oma puolesi johtaa jo, joten {play:gen} voi säästää.
  breaks-pair: Jos lyöt {play:gen}, sinulle ei jää kahta samanarvoista.
  no-dog: Haukkua voi vain lyönnillä, jossa on Pore tai Rakki.
  survivor: Kaikki kortit pitäisi voittaa, mutta ainakin yksi jää voittamatta.
  passenger: Jokaisen korttisi pitäisi voittaa jokin kortti, mutta yksi ei voita.
count:
  stake: Tulkintamme mukaan jokainen haukku on yhden merkin arvoinen, joten voittaja panee pois {count:counter-gen}.
  deal: Kukaan ei jäänyt ilman tikkejä, joten jaon voittaja panee pois {count:counter-gen}.
  forest: Joku jäi ilman tikkejä eli ”meni metsään”, joten voittaja panee pois {count:counter-gen}.
  won: Merkkisi loppuivat ensin, joten saat muille jääneistä merkeistä {count:point-gen}.
  lost: Hävisit, ja sinulle jäi {count:counter}. Tuloksesi on siis miinus {count}.
  lost-of-two: Hävisit, mutta kaksinpelissä ei tule miinuspisteitä. Tuloksesi on {count}.
  lost-deal: "Et voittanut jakoa, joten sinulla on yhä {count:counter}."
met:
  kept: Säästät {play:gen} myöhemmäksi.
  safe: Muilla ei voi olla mitään, mikä voittaisi {play:gen}.
  bark-won: "Voitat tikin ja panet pois {count:counter-gen}."
  bark: Tikin voittaja panee nyt pois {count:counter-gen}.
miscount:
  void: Tikin saa vain, jos jokin sen korteista voi voittaa. Onko tässä sellaista?
  not-yours: Vain voittanut puoli saa jotakin.
  partner-wins: Katso pelikaverisi lyöntiä. Hänen voittonsa on myös sinun.
  lead-holds: Aloitustasi ei voitettu, joten et jää tyhjin käsin.
  few-tricks: Liian vähän. Voittaneen lyönnin jokainen kortti on tikki, arvotonkin.
  many-tricks: Liikaa. Vain voittaneen lyönnin kortit lasketaan, kukin yhdeksi tikiksi.
  silent: "Liikaa. Laske haukut: Poreella tai Rakilla pääsee merkistä eroon vain haukkumalla."
  many-barks: "Liikaa. Laske haukut, älä kortteja tai pelaajia: kukin on yhden merkin arvoinen."
  beaten-bark: Liian vähän. Hävinnytkin haukku lasketaan tikin voittajan hyväksi.
  few-barks: Liian vähän. Jos haukkuja voittaa tikin, hän panee pois pelimerkin.
  always-earns: Voitetusta jaosta saa aina jotakin.
  forest: Joku jäi kokonaan ilman tikkejä, ja silloin jako on arvokkaampi.
  two-at-most: Niin montaa ei saa mistään jaosta, vaikka vastustaja jäisi ilman tikkejä.
  past-five: Tulkintamme mukaan viidennen jälkeisistä tikeistä ei saa mitään lisää.
  no-forest: Iso voitto tuo lisää vain, jos joku jää ilman tikkejä. Tässä kaikki saivat ainakin yhden.
  below-zero: Merkit eivät voi mennä miinukselle. Tulkintamme mukaan ylimääräisestä ei ole hyötyä.
  lost-deal: Et voittanut tätä jakoa, ja vain voittaja panee merkkejä pois.
  never-gained: Kasasi ei koskaan kasva. Pelimerkeistä yritetään päästä eroon.
  you-won: Merkkisi loppuivat, joten voitit. Voittajan pisteet tulevat muiden merkeistä.
  left-not-spent: Pisteitä saat muille jääneistä merkeistä, et niistä, jotka panit pois.
  all-losers: Laske kaikkien hävinneiden merkit yhteen.
  you-lost: Joku muu pääsi ensin eroon merkeistään, ja vain voittaja saa pluspisteitä.
  no-minus: Pelaajia on vain kaksi, eikä kaksinpelissä merkitä miinuspisteitä.
  minus: Vain kaksinpelissä häviäjä säästyy miinuspisteiltä.
  own-only: Häviäjä laskee vain omat merkkinsä.
