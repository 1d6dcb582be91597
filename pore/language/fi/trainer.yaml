noun:
  day:
    one: päivä
    many: päivää
  rule:
    one: sääntö
    many: sääntöä
  puzzle:
    one: pulma
    many: pulmaa
  misunderstanding:
    one: vanha väärinkäsitys
    many: vanhaa väärinkäsitystä
learn:
  about: Lyhyitä oppitunteja, joilla lyöt kortit itse.
  part-done: '{count}/{total} tehty'
  check-up: Tee taitotesti
puzzles:
  choose: Treenit
  more: Lisää pulmia
  rating: Vahvuusluku {count}
  in-a-row: '{count}/{total} oikein peräkkäin'
  for-comparison: 'Yhä {count}/{total}: tätä ei lasketa'
  share: Linkki tähän pulmaan
  about-link: Linkki näyttää tämän pulman mutta ei vastausta.
  copy: Kopioi linkki
  copied: Kopioitu
  present: Esitä
  broken-link: Linkin takaa ei löydy pulmaa. Valitse jokin näistä.
  level:
    label: Vaikeus
    composed: Valmiit
    '1': Helpot
    '2': Keskitaso
    '3': Vaikeat
train:
  title: Treenit
  about: Testaa taitosi, kisaa kelloa vastaan tai valitse pulmien aihe.
  suggested: Suositus sinulle
  others: Muita tapoja treenata
  next: Mitä seuraavaksi?
mode:
  practise:
    name: Harjoittele
    about: Pulmia oman tasosi mukaan.
  theme:
    name: Aihe
  link:
    name: Pulma sinulle
  checkup:
    name: Taitotesti
    about: Selvitä, oletko ymmärtänyt jotakin väärin.
  review:
    why: 'Kertaus: {count} jäljellä'
    due: Kerrattavana on {count:rule}.
    recheck: Tarkistettavana on {count:misunderstanding}.
    next: Seuraava kertaus on {when}.
    done: Ei kerrattavaa
    after: Oppimasi säännöt palaavat tänne kerrattaviksi, jotta ne eivät unohdu. Etusivu kertoo, milloin.
  mistakes:
    why: 'Uusi yritys: {count} jäljellä'
    go: Korjaa virheesi
    waiting: '{count:puzzle} odottaa uutta yritystä.'
    done: Ei korjattavia virheitä
    after: Väärin mennyt pulma pysyy täällä, kunnes ratkaiset sen ensi yrittämällä.
  daily:
    name: Päivän pulma
    about: Joka päivä uusi.
    share: Jaa tulos
    copy: Kopioi teksti ja linkki
    result:
      first: Ratkaisin Poreen päivän pulman ({day}) ensi yrittämällä. Pystytkö samaan?
      later: Ratkaisin Poreen päivän pulman ({day}) {count}. yrittämällä. Pystytkö parempaan?
    streak: "{count:day} putkeen."
  sprint:
    name: Pikakisa
    about: Montako tikkiä ratkaiset kolmessa minuutissa?
  drill:
    name: Täsmäharjoitus
    done: Korjattu!
    after: Kolmen päivän päästä kertauksessa tarkistetaan, että asia on pysynyt mielessä.
checkup:
  lead: Ratkaise {count} tikkiä ilman vihjeitä ja palautetta. Jokainen valitaan aiempien vastaustesi perusteella. Lopuksi näet, oletko ymmärtänyt jotakin väärin.
  start: Aloita testi
  again: Tee testi uudelleen
  last: Katso edellinen tulos
  of-day: Katso edellinen tulos ({day})
  taken: Teit tämän testin {day}.
  earlier: Tämä on aiemman testin tulos.
  place: Tikki {count}/{total}
  result: Testin tulos
  score: Sait oikein {count}/{total}.
  sound: Väärinkäsityksiä ei löytynyt
  flawless: Osaat arvojärjestyksen.
  slips: Virheesi näyttävät pelkiltä lipsahduksilta.
  guessing:
    title: Aloita ensimmäisestä oppitunnista
    about: Vastauksesi näyttävät vielä arvauksilta, joten arvojärjestys taitaa olla sinulle uusi. Ensimmäiset oppitunnit vievät noin kymmenen minuuttia.
    go: Siirry oppitunnille
finding:
  claim: Taidat luulla, että {belief}.
  old-claim: Luulit ennen, että {belief}.
  rule-shaky: Teet tässä säännössä silti vielä muita virheitä.
  noticed: Sama virhe toistuu
  show-me: Näytä
  later: Ei nyt
  drill: Korjaa täsmäharjoituksella
  you-picked: Valitsit {play:gen}
  you-said: Vastasit ”{answer}”
  status:
    open: Korjattavaa
    mended: Korjattu
    kept: Pysynyt mielessä
sprint:
  lead: Ratkaise kolmessa minuutissa niin monta tikkiä kuin ehdit. Ne vaikeutuvat vähitellen, ja virheestä menettää {count} sekuntia.
  start: Käynnistä kello
  again: Uusi yritys
  stop: Lopeta
  score: '{count} oikein'
  penalty: 'Väärin: −{count} sekuntia'
  best: 'Ennätyksesi: {count}'
  new-best: Uusi ennätys!
when:
  tomorrow: huomenna
  in-days: "{count} päivän päästä"
