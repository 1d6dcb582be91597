record:
  title: Uusinta
  replay: Katso uusinta
  share: Tallenna tai jaa linkki
  open: Avaa pelitallenne
  about: Tallenne toistaa pelin lyönti lyönniltä ja näyttää kaikkien kortit.
  copy: Kopioi linkki
  copied: Kopioitu
  save: Tallenna tiedostoksi
  refused: Tätä peliä ei voi avata
  too-large: Tiedosto on yli {most} Mt eli liian suuri pelitallenteeksi.
  kept: Omassa pöydässäsi kaikki on ennallaan.
  to-table: Pelipöytään
  move: Lyönti {count}/{total}
  previous: Edellinen
  next: Seuraava
  jump: Siirry kohtaan
  end: Loppu
  present: Esitä
  play-on: Pelaa tästä
  play-on-title: Pelaa tästä eteenpäin
  which-seat: Millä paikalla pelaat? Muilla pelaavat botit.
  replaces: Tämä korvaa kesken olevan pelisi.
  only-here: Linkki aukeaa vain tällä tietokoneella, koska sovellus toimii vain täällä. Lähetä peli muille tiedostona.
  only-network: Linkki aukeaa vain samassa verkossa ja vain, kun sovellus on käynnissä. Tiedosto toimii kaikkialla.
  on-line: "Rivi {line}: {message}"
  fault:
    not-in-hand: "Lyönti {move}, {text}, ei käy: vuorossa olevassa kädessä on {hand}."
    card-twice: "Lyönti {move}, {text}, ei käy: siinä on sama kortti kahdesti."
    game-over: "Lyönti {move}, {text}, tulee vasta pelin päätyttyä."
    rule: "Lyönti {move}, {text}, on sääntöjen vastainen. {rule}"
    unreadable: "Lyönnistä {move} ei saa selvää: ”{text}”. Kirjoita arvo ja maa, esimerkiksi JC, 9C+9H tai 8S!"
    too-long: Tallenteeseen mahtuu enintään {most} lyöntiä.
    seed: Siemenluvun on oltava kokonaisluku, vähintään 0, ja siinä saa olla enintään {most} numeroa.
    chain: Kuningasketju vaatii neljä kättä.
    newer: Tämä tallenne on tehty Poreen uudemmalla versiolla.
    link: Linkki on vajaa tai vioittunut. Pyydä se uudelleen.
    long-link: Linkissä on yli {most} merkkiä.
    cut-link: Linkki on katkennut ennen lyöntiä {move}. Kopioi se kokonaan.
    altered-link: Linkki on muuttunut tai katkennut jossakin ennen lyöntiä {move}. Pyydä se uudelleen.
    damaged-move: "Linkki on vioittunut lyönnin {move} kohdalta: ”{text}”."
    file: "Tiedostoa ei voi lukea: {cause}"
    not-a-record: Tämä tiedosto ei ole pelitallenne. Tallenteessa on avaimet version, table, seed ja moves.
    missing-key: Avain ”{name}” puuttuu.
    misspelt-key: Avainta ”{name}” ei ole. Tarkoititko avainta ”{keys}”?
    unknown-key: Avainta ”{name}” ei ole. Tässä käyvät avaimet {keys}.
    value: Avaimen ”{name}” arvoksi käy {wanted}.
    cards: "Korteista ei saa selvää: ”{text}”. Kirjoita jokaisen arvo ja maa, esimerkiksi JC 9H 7S."
    long-line: Yhdellä lyöntirivillä saa olla enintään {most} merkkiä. Kirjoita kukin tikki omalle rivilleen.
    long-moves: Lyönnit vievät yli {most} merkkiä.
    position:
      hands: Tässä pelimuodossa tarvitaan {count} kättä.
      hand: Joka kädessä on oltava kolme korttia, mutta paikalla {seat} niitä on {count}.
      leader: Aloittajan paikan on oltava väliltä 0–{most}.
      dealer: Jakajan paikan on oltava väliltä 0–{most}.
      tricks: "Tikeiksi tarvitaan {count} lukua väliltä {least}–{most}, yksi kullekin puolelle: viidellä jako olisi jo voitettu."
      counters: Pelimerkeiksi tarvitaan {count} lukua väliltä {least}–{most}, yksi kullekin puolelle.
      won: Voittokortteja tarvitaan {count} pinoa, yksi kullekin puolelle.
      won-too-many: Puolella {side} on enemmän voittokortteja kuin tikkejä, vaikka jokainen voittokortti on tikki.
      twice: "{card} on mukana kahdesti, mutta pakassa niitä on vain yksi."
      pack: Tilanteessa on kymppi, nelonen, kolmonen tai kakkonen. Poreen pakassa niitä ei ole.
      stock: "Pakkaan on valittu liikaa kortteja: jo voitettuihin tikkeihin ei jää tarpeeksi."
  wanted:
    version: luku 1
    table: two, three, four tai two-double
    counters: kokonaisluku väliltä 1–12
    switch: true tai false
    seed: kokonaisluku, joka on vähintään 0 ja jossa on enintään 20 numeroa
    moves: luettelo, jossa kukin tikki on omalla rivillään
    position: joukko avaimia, kuten hands ja leader
    position-hands: käsien luettelo, esimerkiksi [JC 9H 7S, KH AS 5D]
    position-won: kunkin puolen korttien luettelo, esimerkiksi [9C AS, JH]
    position-stock: rivi kortteja, esimerkiksi JC 9H 7S
    position-leader: paikan numero
    position-dealer: paikan numero
    position-discards: rivi kortteja, esimerkiksi JC 9H 7S
    position-tricks: kokonaisluku kullekin puolelle, esimerkiksi [2, 3]
    position-counters: kokonaisluku kullekin puolelle, esimerkiksi [2, 3]
