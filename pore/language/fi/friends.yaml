friends:
  invite: Kutsu kaverit
  title: Kaveripöytä
  back: Takaisin kaveripöytään
  last: Oma kaveripöytä
  score-pad: Pistelappu
  have-code: Minulla on koodi
  qr: Pöydän linkki QR-koodina
  only-here: Linkki aukeaa toistaiseksi vain tällä koneella.
  only-network: Linkki aukeaa vain omassa verkossasi.
  game: Peli
  new-here: "**Ensimmäistä kertaa?** Jaon voittaa viidellä tikillä, ja minkä tahansa kortin saa lyödä. **Arvojärjestys** näyttää, mikä voittaa."
  bot: Botti {count}
  team: Joukkue {count}
  sit: Istu tähän
  swap: Vaihda paikkaa
  free-seat: Vapauta paikka
  rename: Vaihda nimeni
  rematch: Uusintapeli
  look-back: Analysoi pelisi
  earlier: Katso {count}. peli
  under-way: Peli on kesken. Pelaajat voivat antaa sinulle botin paikan tai palauttaa omasi, jos olet vaihtanut selainta. Muuten pääset mukaan seuraavaan peliin.
  table-full: Kaikki paikat on varattu. Valitse isompi pöytä tai odota, että paikka vapautuu.
  seat-freed: Paikkasi vapautettiin, kun olit poissa. Istu botin paikalle, niin pääset taas mukaan.
  waiting-for: "Odotetaan: {name}"
  seats: Paikat
  own-link: Linkki omalle paikalle
  about-own-link: Kun avaat linkin toisessa selaimessa, paikkasi siirtyy sinne. Ota linkki talteen varmuuden vuoksi. Se toimii vain kerran, mutta kuka tahansa voi käyttää sitä, joten älä anna sitä muille.
  seat-moved: Paikkasi on siirtynyt toiseen selaimeen.
  link-spent: Tämä paikan linkki on jo käytetty tai katkennut. Uuden saat selaimesta, jossa paikka nyt on.
  class:
    title: Pöydät
    table: Pöytä {count}
    under-way: Jako {count} on käynnissä.
    over: Peli on päättynyt.
    won: voitti
    unseated: "Ilman pöytää: {names}"
  about-seats: Kun joku on ollut poissa puoli minuuttia, muut voivat antaa hänen paikkansa botille tai samalle pelaajalle toisessa selaimessa. Botti voi tuurata myös pelaajaa, jota on odotettu minuutti. Botilta saa paikkansa aina takaisin.
  state: {here: paikalla, away: poissa, bot-plays: botti pelaa, you: sinä}
  away: "Poissa: {names}"
  wants-seat: "Ilman paikkaa: {names}"
  give-to-bot: Anna botin pelata
  give-to: Paikan saa {name}
  take-back: Ota paikka takaisin botilta
  say: Sano
  phrase:
    bark: Minä haukun!
    well-played: Hyvin pelattu!
    oops: Hups!
    your-turn: Sinun vuorosi!
    moment: Pieni hetki.
    thanks: Kiitos pelistä!
passing:
  title: Yksi puhelin kiertää
  about: Kaikki pelaavat tällä puhelimella, ja kortit peitetään vuorojen välissä. Napauttamalla paikkaa annat sen botille tai takaisin ihmiselle.
  seat: "{name}: {who}"
  person: ihminen
  bot: botti
  teams: Pelikaverit istuvat vastakkain tai joka toisella paikalla.
  replaces: Jos jaat kortit, tällä puhelimella kesken oleva yhteinen peli päättyy.
  pass-to: "Anna puhelin seuraavalle: {name}"
  covered: Kortit on peitetty, jotta muut eivät näe niitä.
  uncover: Olen {name}. Näytä korttini
