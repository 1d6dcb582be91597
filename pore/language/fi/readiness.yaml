aid:
  title: Korttien merkinnät
  auto: Vähenevät, kun opin
  badges: Nimilaput ja kuvat
  pictures: Vain kuvat
  ordinary: Tavallinen pakka
  now: "Nyt käytössä: {aid}."
  about: Tavallisessa pakassa J♣, K♥ ja 8♠ eivät erotu muista korteista, eikä käsi ole arvojärjestyksessä. Vahvuuslukuun vaikuttavissa pulmissa nimilaput näkyvät vasta vastauksen jälkeen.
  faded:
    pictures: "**Tunnet jo kortit, joten nimilaput jäävät pois.**"
    ordinary: "**Pelaat nyt tavallisella pakalla.** J♣, K♥ ja 8♠ eivät erotu muista korteista, eikä käsi ole arvojärjestyksessä."
  back:
    badges: "**Nimilaput palaavat hetkeksi,** koska kortit ovat menneet vähän sekaisin."
    pictures: "**Valttien kuvat palaavat hetkeksi,** koska kortit ovat menneet vähän sekaisin."
  yours-to-choose: Voit muuttaa tätä asetuksista.
test:
  title: Sääntökoe
  about: Tikit, monen kortin lyönnit, haukut, jakaminen ja pisteet tavallisella pakalla.
  lead: "{total} kysymystä tavallisella pakalla, yksi yritys kuhunkin. Läpäiset kokeen, kun saat {count} oikein ja joka aiheesta ainakin yhden. Aiheet ovat tikit, monen kortin lyönnit, haukut, jakaminen ja pisteet."
  start: Aloita koe
  skip: Jätä koe myöhemmäksi
  place: Kysymys {count}/{total}
  ready: Olet valmis oikeaan pelipöytään
  not-yet: Ei aivan vielä
  score: Sait oikein {count}/{total}.
  needed: Oikeita vastauksia tarvitaan {count}, joka aiheesta ainakin yksi.
  best: "Paras tulos: {count}/{total}"
  revise: Kertaa nämä
  lesson: "Oppitunti: {title}"
  see-question: Yritä uudelleen
  again: Uusi koe eri korteilla
  topic: {tricks: Tikit, sets: Monen kortin lyönnit, barks: Haukut, dealing: Jakaminen, scoring: Pisteet}
procedure:
  ask:
    pack: Kokoat pakkaa Poretta varten. **Minkä kortin jätät pois?**
    clockwise: "Pelaajia on neljä, ja aloitusvuoro on {who}. **Kuka lyö viimeisenä?**"
    dealing: "Pelaajia on neljä, ja edellinen jakovuoro oli {who}. **Kuka jakaa nyt?**"
    who-leads: "Pelaajia on neljä, ja jakovuoro on {who}. **Kuka aloittaa ensimmäisen tikin?**"
    keep-and-draw: Tikki on pelattu, ja kortit ovat lyöntijärjestyksessä. **Mikä kortti ei mene poistopinoon?**
    reshuffle: "Sinun pitäisi nostaa, mutta pakka on loppu. Poistopinossa on {discards:card} ja pelaajien edessä {won:card}. **Montako korttia uuteen pakkaan tulee?**"
    draw-order: Tikki on pelattu, ja kortit ovat lyöntijärjestyksessä. **Kuka nostaa {place}?**
    five-tricks: Sinulla on {ours:trick} ja vastustajalla {theirs}. **Montako tarvitset vielä** voittaaksesi jaon?
    put-away: Sinulla on {before:counter}, ja voitat jaon tikein {ours}–{theirs}. Kukaan ei haukkunut. **Montako pelimerkkiä sinulla on nyt?**
    sudden-end: Sinulla on jäljellä {before:counter}. Jaon ensimmäisessä tikissä vain sinä haukut, ja voitat tikin. **Mitä tapahtuu?**
    short-games: Pelaatte vain yhden jaon, ja voitat sen tikein {ours}–{theirs}. Kukaan ei haukkunut. **Montako pistettä saat?**
    tables: "{table}. **Montako puolta** pelissä kilpailee?"
    seating: "Pelaajia on neljä. **Kuka on {who} pelikaverina?**"
  hint:
    pack: Tuo kortti kuuluu pakkaan. Pois jää neljä arvoa, eikä tämä ole niistä mikään.
    clockwise: Tulkintamme mukaan vuoro kiertää myötäpäivään eli siirtyy aina lyöjästä vasemmalle.
    dealing: Jakovuoro siirtyy yhden paikan myötäpäivään. Kuvittele pöydälle kello, jossa istut kuuden kohdalla.
    who-leads: Tulkintamme mukaan jakajan vasemmalla puolella istuva aloittaa. Kuvittele istuvasi jakajan paikalla.
    keep-and-draw: Vain voittokortti jää talteen. Mieti, voittaako tämän tikin kukaan ja millä kortilla.
    reshuffle: Peli jatkuu uudella pakalla, mutta tulkintamme mukaan voittokortit pysyvät sivussa jaon loppuun.
    draw-order: Voittaja nostaa ensin. Tulkintamme mukaan muut seuraavat myötäpäivään, ja jos kukaan ei voita, aloittaja nostaa ensin.
    five-tricks: Jaon voittoon tarvitaan aina yhtä monta tikkiä, oli vastustajalla niitä montako tahansa.
    put-away: Pelimerkeistä yritetään päästä eroon. Jaosta saa enemmän vain, jos häviäjä jäi ilman tikkejä.
    sudden-end: Voittaneesta haukusta pannaan heti pois yksi merkki. Tulkintamme mukaan peli päättyy heti, kun joltakulta loppuvat merkit.
    short-games: Tulkintamme mukaan yhden jaon pelissä saa pisteen jokaisesta pois pannusta merkistä.
    tables: Joukkueita on vain nelinpelissä, ja saman pelaajan kaksi kättä lasketaan yhteen.
    seating: Tulkintamme mukaan pelikaverit eivät istu vierekkäin.
  name:
    you: sinulla
    left: vasemmanpuoleisella naapurillasi
    opposite: sinua vastapäätä istuvalla
    right: oikeanpuoleisella naapurillasi
    first: ensimmäisenä
    second: toisena
    two: Pelaajia on kaksi, ja kummallakin on yksi käsi
    three: Pelaajia on kolme
    four: Pelaajia on neljä
    two-double: Pelaajia on kaksi, ja kummallakin on kaksi kättä
  seat: {you: Sinä, left: Vasemmalla, opposite: Vastapäätä, right: Oikealla}
  answer:
    you: Minä
    left: Vasemmalla istuva
    opposite: Vastapäätä istuva
    right: Oikealla istuva
    none: Kaikki menevät
    game-over: Voitan pelin heti
    after-deal: Merkkini loppuvat, mutta jako pelataan loppuun
    goes-on: Minulle jää merkki, ja peli jatkuu
