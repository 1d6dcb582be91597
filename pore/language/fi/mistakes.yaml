mistake:
  not-text: tämä ei ole tekstitiedosto. Tallenna se pelkkänä tekstinä (UTF-8).
  control: tällä rivillä on näkymätön ohjausmerkki ({code}). Kirjoita rivi uudelleen.
  mixed-encodings: tällä rivillä on eri merkistö kuin muualla tiedostossa. Kirjoita sen ääkköset uudelleen ja tallenna UTF-8-merkistöllä.
  unreadable: 'tiedostoa ei voi lukea: {cause}.'
  no-files: tässä kansiossa ei ole .yaml- eikä .yml-tiedostoja.
  empty: tiedosto on tyhjä.
  too-large: tiedosto on suurempi kuin {most} Mt. Jaa se osiin.
  no-room: tiedosto ei mahdu. Selaimeen mahtuu enintään {files} tiedostoa, joissa on yhteensä {megabytes} Mt ja {items} vaihetta tai pulmaa. Poista jokin tiedosto tai käytä komentoa pore --content.
  too-deep: tiedostossa on yli {most} sisäkkäistä tasoa.
  too-much: tiedostossa on yli {values} arvoa tai {characters} merkkiä, kun viittaukset lasketaan mukaan. Jaa se osiin.
  too-many-positions: tiedoston valmiissa jaoissa voi syntyä yhteensä yli {most} tilannetta. Tiukenna tavoitteita tai jaa tiedosto osiin.
  too-many-mistakes: virheitä on yli {most}. Korjaa nämä ja tarkista uudelleen.
  step-too-large: tässä osassa on yli {most} arvoa. Tarkista sisennykset.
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
  second-document: tästä alkaa toinen asiakirja, sillä edellä on rivi ---. Poista se tai siirrä loput omaan tiedostoonsa.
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
  void-trick: vastaukseksi on merkitty {answer}, mutta kukaan ei voita.
  wrong-winner: vastaukseksi on merkitty {answer}, mutta {winner} voittaa.
  stray-answer: vastaus {answer} ei ole tämän tikin lyönti. Kirjoita jokin lyönneistä tai ”ei kukaan”.
  wrong-number: vastaukseksi on merkitty {answer}, mutta sääntöjen mukaan se on {value}.
  is-allowed: 'vastaus on väärin: {play} on sallittu.'
  is-not-allowed: 'vastaus on väärin: {play} ei ole sallittu ({rule}).'
  unreadable-card: ”{text}” ei ole kortti. Kirjoita arvo ja maa, esimerkiksi JC, 7♥ tai risti 11.
  no-suit: kortista ”{text}” puuttuu maa. Kirjoita esimerkiksi JC tai risti 11.
  no-rank: kortista ”{text}” puuttuu arvo. Kirjoita esimerkiksi JC tai risti 11.
  letter-s: '”{text}” on epäselvä: S voi olla pata (spades) tai sotilas. Kirjoita ensin arvo ja sitten maa, esimerkiksi JC tai 8S.'
  letter-r: '”{text}” on epäselvä: R voi olla risti tai ruutu. Kirjoita maa kokonaan.'
  not-one-play: ”{text}” ei ole yksi lyönti. Kirjoita yksi kortti tai yhdistä kortit plusmerkillä.
  not-in-pack: '{card} ei kuulu Poreen pakkaan, jossa ei ole kymppejä, nelosia, kolmosia eikä kakkosia.'
  played-twice: '{card} lyödään kahdesti, vaikka pakassa on niitä vain yksi.'
  there-twice: '{card} on mukana kahdesti, vaikka pakassa on niitä vain yksi.'
  trick-length: Tikissä on 2–4 lyöntiä, yksi kustakin kädestä. Tässä niitä on {count}.
  chain-seats: Kuningasketju vaatii neljä kättä, mutta tässä niitä on {count}.
  mixed-set: '{play} ei käy aloitukseksi: yhdessä lyötävien korttien on oltava samanarvoisia.'
  set-length: '{play} ei käy vastaukseksi aloitukseen {lead}: jokainen lyö yhtä monta korttia kuin aloittaja ({count}).'
  bark-pystykorva: 'Lyönnillä {play} ei saa haukkua: Pystykorvalla ei haukuta.'
  bark-card: 'Lyönnillä {play} ei saa haukkua: haukkujan on lyötävä Pore (KH) tai Rakki (8S).'
  bark-behind: 'Lyönnillä {play} ei saa haukkua, koska {head} pysyy johdossa.'
  no-table: 'Pelimuotoa {table} ei ole. Vaihtoehdot: {tables}.'
  goal-unmet: mikään lyönti tästä kädestä ei täytä tavoitetta {goal}.
  not-in-hand: '{play} ei ole kädessä.'
  no-turn: tikki on jo täysi, joten oppijalle ei jää vuoroa.
  needs-cards: 'selitys tarvitsee kortteja: lisää ”show” tai ”trick”.'
  wrong-order: näiden korttien järjestys on {order}.
  no-order: järjestykseen voi panna vain valtteja ja tikkikortteja tai pelkkiä seiskoja.
  needs-why: väärä vaihtoehto tarvitsee kohdan ”why”, joka selittää oppijalle syyn.
  needs-right: 'merkitse jokin vaihtoehto oikeaksi (”right: true”), mutta älä kaikkia.'
  stray-sign: ”{sign}” kuuluu kortin perään, esimerkiksi 9C+9H tai 8S!
  by-side: kohtaan {name} tarvitaan {count} lukua väliltä {least}–{most}, yksi kullekin puolelle.
  ask-keys: 'kysymyksen ”ask: {ask}” kanssa käy vain avain ”{name}”.'
  hands: Pelimuotoon {table} tarvitaan {count} kolmen kortin kättä.
  move: siirto on joko lyönti, kuten 9C, tai oppijan tavoite (”goal”).
  mid-trick: siirrot loppuvat kesken tikin.
  learners-turn: tässä on oppijan vuoro.
  seats-turn: tässä on paikan {seat} vuoro.
  not-in-seat: '{card} ei ole paikan {seat} kädessä. Siinä on {hand}.'
  no-play: mikään lyönti ei täytä tätä tavoitetta.
  relative-answer: vastaus {answer} ei ole tässä tikissä. Kirjoita kortti, ”ei kukaan” tai ”ei tiedetä”.
  relative-game: 'peliä ”{game}” ei ole. Vaihtoehdot: {games}.'
  needs-suit: '{game} tarvitsee valitun maan. Lisää esimerkiksi ”chosen: hertta”.'
  not-one-card: ”{text}” ei ole yksi kortti.
  open-set: Lyönnin {play} perässä on plusmerkki, mutta sen jälkeen ei tule korttia.
  two-barks: Lyönnissä {play} on kaksi huutomerkkiä, mutta haukkua voi vain kerran.
  cards-only: 'Tähän kuuluu pelkkiä kortteja: poista huutomerkki kohdasta {play}.'
  play-too-many: 'Lyönti {play} on liikaa: kustakin kädestä lyödään kerran.'
  play-too-large: Lyönnissä {play} on {count} korttia, mutta kerralla voi lyödä enintään kolme.
  deal-end: Jako päättyy, kun täsmälleen yhdellä puolella on viisi tikkiä.
  game-end: Peli päättyy, kun täsmälleen yhdeltä puolelta ovat pelimerkit lopussa.
  leader: Aloittajan paikan on oltava väliltä 0–{most}, ei {given}.
  long-stock: 'Kohdassa ”stock” on liikaa kortteja: jo voitettuihin tikkeihin ei jää yhtään.'
  many-lines: tavoitteet sallivat niin monta tapaa pelata, ettei kaikkia voi tarkistaa.
  ask-two-keys: 'kysymyksen ”ask: {ask}” kanssa käyvät vain avaimet ”{first}” ja ”{second}”.'
  groups: 'valitse keskenään eri ryhmät näistä: {groups}.'
  sorted-twice: '{card} on mukana kahdesti.'
  no-group: '{card} ei sovi yhteenkään ryhmään. Lisää ryhmä ”other”.'
  relative-wrong: vastaukseksi on merkitty {answer}, mutta se on väärin.
  relative-single: 'Lyöntiä {play} ei voi ratkaista: sukulaispeleihin käyvät vain yksittäiset kortit ilman haukkuja.'
  unreadable-suit: ”{text}” ei ole maa. Kirjoita risti, pata, hertta tai ruutu.
  needless-suit: Pelissä {game} ei ole yhtä valittua maata. Jätä ”chosen” pois.
