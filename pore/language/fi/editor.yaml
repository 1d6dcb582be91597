edit:
  lead: Valitse kortit ja kirjoita kysymys. Pore päättelee vastauksen.
  where: Työsi tallentuu vain tähän selaimeen. Lataa kopio talteen tai annettavaksi kollegalle.
  where-copied: Työsi tallentuu tähän selaimeen, ja palvelin säilyttää siitä salattua kopiota. Lataa tiedosto pysyvästi talteen tai annettavaksi kollegalle.
  start:
    steps:
      name: Uusi oppitunti
      about: Selityksiä ja kysymyksiä haluamassasi järjestyksessä.
    puzzles:
      name: Uusi pulmasarja
      about: Kysymyksiä harjoiteltavaksi tai tulostettavaksi.
    copy:
      name: Aloita valmiista
      about: Muokkaa mitä tahansa oppituntia tai pulmasarjaa.
  sources:
    own: Omat tiedostot
    steps: Oppitunnit
    puzzles: Pulmasarjat
  open: Muokkaa
  drafts: Omat oppitunnit ja pulmat
  untitled:
    steps: Oma oppitunti
    puzzles: Omat pulmat
  no-title: Nimetön
  no-draft: Tätä luonnosta ei ole tässä selaimessa.
  unsaved: Selain ei tallentanut luonnosta. Lataa se talteen, ennen kuin suljet välilehden.
  ready: Valmis
  unfinished: Kesken
  impossible: Ei käy
  about-ready: Kaikki vaiheet ovat valmiita, ja niiden kortit ovat sääntöjen mukaiset.
  older-in-use: Siihen asti muut sivut käyttävät kunkin vaiheen viimeisintä valmista versiota ja ohittavat uudet keskeneräiset.
  not-ready: Luonnos on tallessa, mutta sitä ei voi vielä käyttää.
  saved-unfinished: Tiedosto on kesken. Voit jatkaa tuomalla sen ja korjaamalla sen editorissa.
  first:
    step: Tee vaihe {number} valmiiksi ennen käyttöä.
    steps: Lisää vaihe ennen käyttöä.
    title: Kirjoita otsikko ennen käyttöä.
  download: Lataa
  undo: Kumoa
  redo: Palauta
  whole: Yleiskuva
  steps: Vaiheet
  earlier-steps: Aiemmat vaiheet
  later-steps: Myöhemmät vaiheet
  next: Seuraava vaihe
  add: Lisää vaihe
  begin: Valitse ensimmäinen vaihe
  name: Otsikko
  summary: Kuvaus (valinnainen)
  markup: Voit **lihavoida** sanan kirjoittamalla sen molemmin puolin kaksi tähteä.
  bilingual: Kirjoita suomeksi ja englanniksi
  tool:
    up: Ylös
    down: Alas
    copy: Kopioi
    delete: Poista
  text:
    optional: Oma kysymys (valinnainen)
    explain: Selitys
    quiz: Kysymys
  note: Näytetään oikean vastauksen jälkeen (valinnainen)
  scripted: Tämän vaiheen kortit ja lyönnit pysyvät ennallaan. Tekstejä voi muuttaa.
  move: 'Vuoro {number}: ohje'
  more: Lisäasetukset
  badges: Näytä korttien nimilaput
  caption: Rivin otsikko (valinnainen)
  ranked: Vahvin ensin
  groups: Ryhmät
  option: Vaihtoehto {number}
  add-option: Lisää vaihtoehto
  why: Miksi se on väärin (valinnainen)
  is-right: Oikea vastaus
  fewer: '{name}: yksi vähemmän'
  one-more: '{name}: yksi lisää'
  figures:
    tricks: Tikit jaon lopussa
    counters: Pelimerkkejä jäljellä
  pile:
    trick: Tikki
    so-far: Ennen oppilasta lyödyt
    hand: Oppilaan käsi
    play: Lyönti, josta kysytään
    cards: Kortit
    show: Näytettävä korttirivi
  choose-cards: Valitse kortit
  change-cards: Muuta
  take-back: 'Ota pois: {name}'
  in-use: käytössä
  pass: Passaa
  announce: Riskeeraa
  answer: 'Vastaus: {answer}'
  use-answer: Käytä sääntöjen mukaista vastausta
  drop: Jätä tämä kohta pois
  preview: Oppilaan näkymä
  no-preview: Voit kokeilla vaihetta tässä, kun se on valmis.
  retry: Alusta
  lab:
    add: Lisää luonnokseen
    added: Lisätty luonnokseen
  kind:
    winner:
      name: Kuka voittaa?
      about: Valitaan tikin voittaja.
    explain:
      name: Selitys
      about: Muutama lause korttien kanssa tai ilman.
    play:
      name: Lyö kortti
      about: Etsitään tavoitteeseen sopiva lyönti.
    allowed:
      name: Saako näin?
      about: Ratkaistaan, onko lyönti tai haukku sallittu.
    count:
      name: Laske
      about: Tikit, pelimerkit tai pisteet.
    order:
      name: Järjestä
      about: Kortit vahvimmasta heikoimpaan.
    sort:
      name: Lajittele
      about: Kukin kortti omaan ryhmäänsä.
    quiz:
      name: Monivalinta
      about: Oma kysymys ja vaihtoehdot.
    relative:
      name: Sukulaispelissä
      about: Kuka voittaa tikin jossakin Poreen sukulaisessa?
    deal:
      name: Opastettu jako
    force:
      name: Voita avoimin kortein
    best:
      name: Paras lyönti
    procedure:
      name: Pelin kulku
  choice:
    goal: Oppilaan tavoite
    ask: Mitä lasketaan
    table: Pelaajat
    game: Peli
    chosen: Valittu maa
    tests: Mitä sääntöä kysymys mittaa (luokan tuloksiin)
  no-rule: Ei mitään
  table:
    by-trick: Oppilas lyö viimeisenä tai aloittaa kaksinpelissä
    by-figures: Jokainen pelaa yksin
  goal:
    win: Voita tai mene johtoon
    win-cheaply: Voita heikoimmalla lyönnillä
    win-surely: Voita, oli muilla mitä tahansa
    throw-away: Anna tikin mennä ja säästä hyvät
    keep-pair: Anna tikin mennä ja säästä pari
    lead-seven: Aloita seiskalla
    lead-unbeatable: Tee voittamaton aloitus
    lead-set: Aloita monella kortilla
    lead-safe-set: Tee voittamaton monen kortin aloitus
    bark: Hauku
  ask:
    tricks: Montako tikkiä voittaja saa
    stake: Haukuista saatavat pelimerkit
    own-tricks: Aloittaneen oppilaan tikit
    own-stake: Aloittaneen oppilaan pelimerkit haukuista
    counters: Jaosta saatavat pelimerkit
    left: Jaon jälkeen jäävät pelimerkit
    score: Loppupisteet
  needs:
    text: Kirjoita teksti.
    trick: Napauta tikin kortteja lyöntijärjestyksessä.
    hand: Valitse oppilaan käteen kolme korttia.
    play: Valitse kädestä lyönti, josta kysytään.
    cards: Valitse ainakin kaksi korttia.
    into: Valitse ainakin kaksi ryhmää.
    options: Kirjoita ainakin kaksi vaihtoehtoa, äläkä jätä yhtään tyhjäksi.
    show: Valitse joka riville kortit tai poista tyhjä rivi.
  excess:
    into: Valitse enintään viisi ryhmää.
  trouble:
    needs-right: Merkitse ainakin yksi vaihtoehto oikeaksi, mutta älä kaikkia.
    ask-keys: Napauta tikin kortteja lyöntijärjestyksessä.
    trick-length: Valitse 2–4 lyöntiä lyöntijärjestyksessä.
    relative-length: Napauta tikin kortteja lyöntijärjestyksessä.
    no-turn: Tikki on jo täysi, joten oppilaalle ei jää vuoroa. Ota kortti pois.
    no-risk: Korttia {play!s} ei voi tässä riskeerata ({game}). Peru napauttamalla Riskeeraa uudelleen.
    unknown-key: &stray 'Tässä vaiheessa on kohta, jota Pore ei tunne: ”{name}”.'
    comma-in-braces: *stray
    too-many-positions: Opastettuja jakoja on liikaa yhteen oppituntiin tai pulmasarjaan. Poista osa niistä.
    no-room: Selaimeen ei mahdu enempää oppitunteja eikä pulmia. Lataa jokin luonnos talteen ja poista se.
    goal-unmet: Mikään tämän käden lyönti ei täytä tavoitetta. Vaihda kortteja tai tavoitetta.
    no-group: '{card} ei kuulu mihinkään ryhmään. Lisää sille ryhmä.'
