mistake:
  not-text: tämä ei ole tekstitiedosto. Tallenna se pelkkänä tekstinä (UTF-8).
  control: tällä rivillä on näkymätön ohjausmerkki ({character}). Kirjoita rivi uudelleen.
  mixed-encodings: tällä rivillä on eri merkistö kuin muualla tiedostossa. Kirjoita sen ääkköset uudelleen ja tallenna UTF-8-merkistöllä.
  unreadable: 'tiedostoa ei voi lukea: {cause}.'
  no-files: tässä kansiossa ei ole .yaml- eikä .yml-tiedostoja.
  empty: tiedosto on tyhjä.
  too-large: tiedosto on suurempi kuin {most} Mt. Jaa se osiin.
  no-room: tiedosto ei mahdu. Selaimeen mahtuu enintään {files} tiedostoa, joissa on yhteensä {megabytes} Mt ja {items} vaihetta tai pulmaa. Poista jokin tiedosto tai käytä komentoa pore --content.
  too-deep: tiedostossa on yli {most} sisäkkäistä tasoa.
  too-much: tiedostossa on yli {values} arvoa tai {characters} merkkiä, kun viittaukset lasketaan mukaan. Jaa se osiin.
  too-many-positions: tiedoston opastetuissa jaoissa voi syntyä yhteensä yli {most} tilannetta. Tiukenna tavoitteita tai jaa tiedosto osiin.
  too-many-mistakes: virheitä on yli {most}. Korjaa nämä ja tarkista uudelleen.
  step-too-large: tässä osassa on yli {most} arvoa. Tarkista sisennykset.
  rest-unchecked: '{cause} Muu osa tiedostosta tarkistetaan, kun tämä on korjattu.'
  tab: tämä rivi on sisennetty sarkaimella. Käytä välilyöntejä.
  bullet: luettelon kohta alkaa tavallisella yhdysmerkillä (-), ei ajatusviivalla eikä luetelmamerkillä.
  space-after-dash: yhdysmerkin jäljestä puuttuu välilyönti.
  space-after-colon: kaksoispisteen jäljestä puuttuu välilyönti.
  sign-first: jos teksti alkaa erikoismerkillä, kuten lihavoinnin tähdellä, pane se lainausmerkkeihin.
  open-quote: tässä avattua lainausmerkkiä ei suljeta.
  after-quote: teksti jatkuu lainauksen jälkeen. Pane koko teksti toisenlaisiin lainausmerkkeihin.
  colon-in-text: jos tekstissä on kaksoispiste, pane koko teksti lainausmerkkeihin.
  open-bracket: tässä avattua sulkumerkkiä ei suljeta, tai sen sisällä oleva teksti tarvitsee lainausmerkit.
  not-yaml: tämä ei ole kelvollista YAMLia ({detail}). Tarkista, että rivi on sisennetty samoin kuin viereiset.
  hash-in-text: '# aloittaa kommentin, joten tekstin loppu jäisi pois. Pane teksti lainausmerkkeihin tai lisää #-merkin perään välilyönti.'
  tag: '”{tag}” luetaan YAML-tunnisteeksi. Pane huutomerkillä alkava teksti lainausmerkkeihin. Haukku kirjoitetaan kiinni korttiin: 8S!'
  alias: ”*{name}” ei viittaa mihinkään aiempaan ankkuriin. Pane tähdellä alkava teksti lainausmerkkeihin.
  merge: ”<<” kopioi avaimia, joten sen on viitattava avaimiin ja arvoihin.
  odd-key: avaimen on oltava sana. Pane lainausmerkkeihin teksti, jossa on {{ tai [.
  second-document: tästä alkaa toinen YAML-dokumentti, sillä edellä on rivi ---. Poista se tai siirrä loput omaan tiedostoonsa.
  repeated-key: avain ”{name}” on jo rivillä {line}. Poista toinen tai aloita uusi kohta yhdysmerkillä.
  repeated-id: tunnus ”{id}” on jo käytössä rivillä {line}. Anna tälle eri tunnus.
  id-in-other-file: tunnus ”{id}” on jo käytössä tiedostossa {file}, rivillä {line}. Anna tälle eri tunnus.
  bad-id: tunnuksen ”{id}” on oltava yksi sana, jossa on vain kirjaimia, numeroita ja yhdysmerkkejä.
  not-content: oppitunnissa on oltava avain ”steps” ja pulmatiedostossa ”puzzles”. Aloita valmiista pohjasta.
  missing: avain ”{name}” puuttuu.
  misspelt-key: tuntematon avain ”{name}”. Pitäisikö sen olla ”{meant}”?
  unknown-key: tuntematon avain ”{name}”. Tässä käyvät {keys}.
  comma-in-braces: tuntematon avain ”{name}”. Jos se on osa tekstiä, jossa on pilkku, pane teksti lainausmerkkeihin.
  misspelt-choice: kohtaan ”{name}” ei käy ”{value}”. Pitäisikö sen olla ”{meant}”?
  unknown-choice: 'kohtaan ”{name}” ei käy ”{value}”. Vaihtoehdot: {choices}'
  not-a-switch: kohtaan ”{name}” käy vain true (kyllä) tai false (ei).
  not-a-number: kohtaan ”{name}” käyvät vain kokonaisluvut.
  not-a-string: kohdan ”{name}” on oltava tekstiä. Pane se lainausmerkkeihin.
  not-a-list: kohdan ”{name}” on oltava luettelo. Aloita jokainen kohta yhdysmerkillä ja välilyönnillä.
  not-keys: 'tähän kuuluu avaimia ja arvoja, kuten ”id: …”. Jätä kaksoispisteen perään välilyönti ja pane sulkumerkillä alkava teksti lainausmerkkeihin.'
  not-cards: kortit kirjoitetaan yhdelle riville (7H JC) tai luetteloksi ([7H, JC]).
  too-many-cards: nämä kortit vievät yli {most} merkkiä.
  text-too-long: tässä tekstissä on yli {max_length} merkkiä.
  too-few: kohtaan ”{name}” tarvitaan vähintään {min_length}.
  too-many: kohtaan ”{name}” mahtuu enintään {max_length}.
  empty-text: teksti on tyhjä.
  void-trick: vastaukseksi on merkitty {answer}, mutta kukaan ei voita. {reason}
  wrong-winner: vastaukseksi on merkitty {answer}, mutta {winner!s} voittaa. {reason}
  stray-answer: vastaus {answer} ei ole tämän tikin lyönti. Kirjoita jokin lyönneistä tai ”ei kukaan”.
  wrong-number: vastaukseksi on merkitty {answer}, mutta sääntöjen mukaan se on {value}.
  is-allowed: 'vastaus on väärin: {play!s} on sallittu.'
  is-not-allowed: 'vastaus on väärin: {play!s} ei ole sallittu ({rule}).'
  unreadable-card: ”{text}” ei ole kortti. Kirjoita arvo ja maa, esimerkiksi JC, 7♥ tai risti 11.
  no-suit: kortista ”{text}” puuttuu maa. Kirjoita esimerkiksi JC tai risti 11.
  no-rank: kortista ”{text}” puuttuu arvo. Kirjoita esimerkiksi JC tai risti 11.
  letter-s: '”{text}” on epäselvä: S voi olla pata (spades) tai sotilas. Kirjoita ensin arvo ja sitten maa, esimerkiksi JC tai 8S.'
  letter-r: '”{text}” on epäselvä: R voi olla risti tai ruutu. Kirjoita maa kokonaan.'
  not-one-play: ”{text}” ei ole yksi lyönti. Kirjoita yksi kortti tai yhdistä kortit plusmerkillä.
  not-in-pack: '{card!s} ei kuulu Poreen pakkaan, jossa ei ole kymppejä, nelosia, kolmosia eikä kakkosia.'
  played-twice: '{card!s} lyödään kahdesti, vaikka pakassa on niitä vain yksi.'
  trick-length: Tikissä on 2–4 lyöntiä, yksi kustakin kädestä. Tässä niitä on {count}.
  chain-seats: Kuningasketju vaatii neljä kättä, mutta tässä niitä on {count}.
  mixed-set: '{play!s} ei käy aloitukseksi: yhdessä lyötävien korttien on oltava samanarvoisia.'
  set-length: '{play!s} ei käy vastaukseksi aloitukseen {lead!s}: jokainen lyö yhtä monta korttia kuin aloittaja ({count}).'
  bark-pystykorva: 'Lyönnillä {play!s} ei saa haukkua: Pystykorvalla ei haukuta.'
  bark-card: 'Lyönnillä {play!s} ei saa haukkua: haukkujan on lyötävä Pore (KH) tai Rakki (8S).'
  bark-behind: 'Lyönnillä {play!s} ei saa haukkua, koska {head!s} pysyy johdossa.'
  no-table: 'Pelimuotoa {table!r} ei ole. Vaihtoehdot: {tables}.'
  goal-unmet: mikään lyönti tästä kädestä ei täytä tavoitetta {goal}.
  not-in-hand: '{play!s} ei ole kädessä.'
  no-turn: tikki on jo täysi, joten oppijalle ei jää vuoroa.
  wrong-order: näiden korttien järjestys on {order}.
  no-relative-order: "näillä korteilla ei ole keskinäistä järjestystä pelissä {game}."
  no-order: järjestykseen voi panna vain valtteja ja tikkikortteja tai pelkkiä seiskoja.
  needs-right: 'merkitse jokin vaihtoehto oikeaksi (”right: true”), mutta älä kaikkia.'
  stray-sign: ”{sign}” kuuluu kortin perään, esimerkiksi 9C+9H tai 8S!
  ask-keys: 'kysymyksen ”ask: {ask}” kanssa käy vain avain ”{first}”.'
  move: siirto on joko lyönti, kuten 9C, tai oppijan tavoite (”goal”).
  mid-trick: siirrot loppuvat kesken tikin.
  learners-turn: tässä on oppijan vuoro.
  seats-turn: tässä on paikan {seat} vuoro.
  not-in-seat: '{card!s} ei ole paikan {seat} kädessä, jossa on {hand}.'
  no-play: mikään lyönti ei täytä tätä tavoitetta.
  relative-answer: vastaus {answer} ei ole tässä tikissä. Kirjoita kortti, lyönti tai ”ei kukaan”.
  relative-game: 'peliä ”{game}” ei ole. Vaihtoehdot: {games}.'
  needs-two-suits: '{game} tarvitsee kaksi valittua maata. Lisää esimerkiksi ”chosen: HS”.'
  needs-suit: '{game} tarvitsee valitun maan. Lisää esimerkiksi ”chosen: hertta”.'
  not-one-card: ”{text}” ei ole yksi kortti.
  open-set: Lyönnin {play!s} perässä on plusmerkki, mutta sen jälkeen ei tule korttia.
  two-barks: Lyönnissä {play!s} on kaksi huutomerkkiä, mutta haukkua voi vain kerran.
  cards-only: 'Tähän kuuluu pelkkiä kortteja: poista huutomerkki kohdasta {play!s}.'
  play-too-many: 'Lyönti {play!s} on liikaa: kustakin kädestä lyödään kerran.'
  play-too-large: Lyönnissä {play!s} on {count} korttia, mutta kerralla voi lyödä enintään kolme.
  deal-end: Jako päättyy, kun täsmälleen yhdellä puolella on viisi tikkiä.
  game-end: Peli päättyy, kun pelimerkit ovat lopussa täsmälleen yhdeltä puolelta.
  many-lines: tavoitteet sallivat niin monta tapaa pelata, ettei kaikkia voi tarkistaa.
  ask-two-keys: 'kysymyksen ”ask: {ask}” kanssa käyvät vain avaimet ”{first}” ja ”{last}”.'
  groups: 'valitse keskenään eri ryhmät näistä: {groups}.'
  sorted-twice: '{card!s} on mukana kahdesti.'
  no-group: '{card!s} ei sovi yhteenkään ryhmään. Lisää ryhmä ”other”.'
  relative-wrong: vastaukseksi on merkitty {answer}, mutta se on väärin. {reason}
  unreadable-suit: ”{text}” ei ole maa. Kirjoita risti, pata, hertta tai ruutu, tai kaksi eri maata, kuten HS.
  lab-too-large: Tikissä on enintään neljä lyöntiä ja lyönnissä enintään kolme korttia.
  pile-full: Enempää kortteja ei mahdu. Ota ensin jokin pois.
  changed-elsewhere: Tätä kohtaa on muutettu sen jälkeen, ehkä toisessa välilehdessä, joten se jätettiin ennalleen.
  bark-last: 'Lyönnillä {play!s} ei saa haukkua: kotisäännön mukaan viimeinen saa vain vastata aiempaan haukkuun.'
  invalid: kohdan ”{name}” arvo ei kelpaa ({detail}).
  game-over: 'Lyönti {play!s} ei käy: peli on päättynyt.'
  not-a-bool: Kohtaan {name} käy vain True tai False, ei {value!r}.
  game-length: Kohtaan counters käy vain kokonaisluku väliltä 1–{most}, ei {value!r}.
  no-seat: 'Paikkaa {seat!r} ei ole: paikat ovat 0–{most}.'
  not-rules: Kohtaan rules käy vain Rules, esimerkiksi Rules(table='two'), ei {value!r}.
  not-a-seed: Siemenluvun on oltava kokonaisluku, ei {value!r}.
  not-a-move: '{value!r} ei ole lyönti. Anna jokin niistä, jotka legal_moves() palauttaa, tai sen merkintä.'
  not-your-turn: Valittavaa ei ole, koska nyt ei ole paikan {seat} vuoro.
  no-bot: 'Bottia {level!r} ei ole. Vaihtoehdot: {levels}.'
  not-an-option: 'Lyönti {play!s} ei käy tässä. Vaihtoehdot: {plays}.'
  no-puzzle: 'Näistä säännöistä ei voi tehdä pulmaa: {rules}.'
  checkup-over: Kysymykset ovat loppuneet, joten vastattavaa tikkiä ei ole.
  not-an-answer: '{value!r} ei käy vastaukseksi tikkiin {trick}. Anna luku väliltä 0–{most} tai None, jos kukaan ei voita.'
  choose-a-suit: '{game} tarvitsee valitun maan: risti, pata, hertta tai ruutu.'
  needless-suit: Pelissä {game} ei ole valittua maata. Jätä ”chosen” pois.
  chosen-in-pore: '--chosen käy vain, kun mukana on --game karnoffel, knuffeln tai styrivolt. Poreessa ei ole valittua maata.'
  relative-single: 'Lyöntiä {play!s} ei voi ratkaista: pelissä {game} lyödään vain yksi kortti kerrallaan.'
  relative-set: 'Lyöntiä {play!s} ei voi ratkaista: pelissä {game} saa lyödä enintään {most} korttia kerralla.'
  relative-length: Tikissä on 1–{most} lyöntiä, ei {count}.
  no-pass: Tuossa ei voi passata pelissä {game}. Passata voi vain Bräusissä, eikä siinäkään aloittaja.
  no-risk: Lyönnillä {play!s} ei voi tässä riskeerata ({game}). Jätä huutomerkki pois.
  not-on-offer: 'Siirto {move!s} ei käy nyt. Paikan {seat} vaihtoehdot: {moves}.'
  no-playable-game: 'Peliä {game!r} ei voi pelata. Vaihtoehdot: {games}.'
  no-such-table: 'Pelin {game} pelaajamäärä on {tables}, ei {value!r}.'
  master-plays-pore: Botti master pelaa vain Poretta. Valitse beginner tai steady.
  no-game: 'Peliä {game!r} ei ole. Vaihtoehdot: {games}.'
  house-rules-elsewhere: Kotisäännöt ovat Poreen omia, eivätkä ne päde {inside}.
  chosen-option: '{game} tarvitsee valitun maan, esimerkiksi --chosen hertta.'
  position:
    hands: Pelimuotoon {table} tarvitaan {count} kolmen kortin kättä.
    hand: Peliin tarvitaan {hands} kolmen kortin kättä, mutta paikalla {seat} kortteja on {count}.
    leader: Aloittajan paikan on oltava väliltä 0–{most}, ei {given}.
    dealer: Jakajan paikan on oltava väliltä 0–{most}, ei {given}.
    tricks: kohtaan tricks tarvitaan {count} lukua väliltä {least}–{most}, yksi kullekin puolelle.
    counters: kohtaan counters tarvitaan {count} lukua väliltä {least}–{most}, yksi kullekin puolelle.
    won: kohtaan won tarvitaan {count} pinoa, yksi kullekin puolelle.
    won-too-many: Puolella {side} on enemmän voittokortteja kuin tikkejä, vaikka jokainen voittokortti on tikki.
    twice: '{card!s} on mukana kahdesti, vaikka pakassa on niitä vain yksi.'
    stock: 'Kohdassa ”stock” on liikaa kortteja: jo voitettuihin tikkeihin ei jää yhtään.'
  link:
    value: ”{name}” puuttuu, tai siitä ei saa selvää.
    long-value: Jossakin linkin arvossa on yli {most} merkkiä.
    many-tricks: Linkkiin mahtuu enintään {most} tikkiä.
    flags: Linkissä kotisäännöiksi käyvät {flags}.
    switch: Linkissä kotisäännön arvon on oltava 0 tai 1.
    long-content: Linkin sisällössä on yli {most} merkkiä.
    damaged: Linkin sisältö on vioittunut.
    cut-short: Linkin sisältö on katkennut tai liian suuri.
    demonstration: Mallijaon numeron pituus on 1–9 numeroa.
    nothing: Linkki ei kerro, mitä pitäisi näyttää.
    no-class: Tästä välilehdestä ei ohjata mitään luokkaa. Luokka on ehkä poistettu. Avoimet luokkasi näkyvät Opeta-sivulla.
    no-plan: Sellaista tuntisuunnitelmaa ei ole.
    no-lesson: Sellaista oppituntia ei ole täällä.
    no-theme: Sellaista aihetta ei ole täällä.
    no-moves: Tässä pelissä ei ole vielä lyöty yhtään korttia.
    game: Pelissä ei ole kysymyksiä, joihin vastata.
