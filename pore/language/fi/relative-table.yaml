noun:
  stick:
    one: tikku
    many: tikkua
  match:
    one: tulitikku
    many: tulitikkua
  rung:
    one: puola
    many: puolaa
  stroke:
    one: viiva
    many: viivaa
  cross:
    one: risti
    many: ristiä
  stake:
    one: panos
    many: panosta
  waiting:
    one: odottaa
    many: odottaa
  player:
    one: pelaaja
    many: pelaajaa
news:
  your-choice: Sinä päätät
  to-decide: '{name} päättää'
  automatic: Sinulla on vain yksi vaihtoehto
table:
  select-card: Valitse kortti
  refused: '{name}, ei käy nyt'
  known: 'Tiedossa olevat kortit: {name}'
mistake:
  link:
    players: Linkissä pelaajamäärä on ”{value}”. Siihen kuuluu luku, esimerkiksi players=4.
    length: Linkissä pelin pituus on ”{value}”. Siihen käy deal tai full.
record:
  fault:
    not-on-offer: 'Siirtoa {move} ({text}) ei voi tehdä. Mahdolliset siirrot: {moves}.'
    game: '{cause}'
    players: '{cause}'
  wanted:
    game: pelin tunnus, esimerkiksi alkort
    players: kokonaisluku, esimerkiksi 4
relative:
  passed: Passasit, koska mikään korttisi ei voittanut.
  leads-passed: 'Aloitus siirtyi eteenpäin. Ilman aloituskorttia: {names}.'
  points-wait: Pisteet kirjataan, kun tikki hävitään tai jako päättyy.
  you: sinä
  about: '{name}: säännöt ja historia'
  wins: '{cards} voitti.'
  draw: Tasapeli
  shared: 'Jaettu voitto: {names}'
  left: '{figures} jäljellä'
  with-risk: '{cards} riskeeraten'
  exposed: 'Näkyvillä: {cards}'
  counts-as: 'Neljä samaa: {cards} = {best}'
  chosen:
    one: 'Valittu maa: {suits}'
    many: 'Valitut maat: {suits}'
  setup:
    games: Pelit
    more: "{count} muuta peliä"
    about: Pelaa Poretta tai jotakin sen kymmenestä sukulaisesta.
  bet:
    bark: Riskeeraa!
    bark-too: Riskeeraa!
    barks: Riskeeraan!
    barks-too: Minäkin riskeeraan!
  gain:
    up: '{name}: +{amount}.'
    down: '{name}: {amount} pois.'
  risk:
    brus: 'Voit riskeerata valitsemalla kortin K♥ tai 8♠: tikin voittava puoli panee pois tikun.'
    icelandic-brus: Voit riskeerata kortin K♥. Jos se voittaa, saatte 1 puolan. Jos vastustajan J♣ kaataa sen, he saavat 2. Aloittajana 2 ja 3.
  offer:
    set-lead: 'Valitse yksi kortti tai monta samanarvoista: jokainen on tikki.'
    set-answer: Valitse yhtä monta korttia kuin aloittaja. Saat tikit vain, jos voitat ne kaikki.
    turn: 'Lyö kortti tai käännä se nurin: vastustajat joko luovuttavat ja maksavat panoksen tai katsovat, jolloin jaon arvo nousee yhdellä.'
    trade: 'Vitosesi on kauppias: osta sillä saman maan kortti napauttamalla alta.'
    take: Koska sinulla ei ole huippukortteja, saat vaihtaa kätesi sokkona pakkaan.
  ask:
    no-choice: Sinulla ei ole nyt valittavaa. Kaikilta kysytään, jotta ei paljastu, kenellä on.
    will-seize: Jos sinulla on tässä jaossa kolme samaa ennen aloitusta, kaappaatko niillä aloituksen? Muut eivät näe vastaustasi.
    must-keep: Ottamissasikaan korteissa ei ole huippukortteja. Olet jo ostanut sellaisen kauppiaalla, joten sinun on pidettävä nämä.
    exchange: Mikään korttisi ei voita edes aloituskasia. Voit näyttää kätesi, pitää yhden kortin ja ottaa pakan kahdeksan korttia. Valitse kortti, jonka pidät.
    show: Pelikaverit näyttävät toisilleen korkeimman korttinsa. Valitse yksi korkeimmistasi.
    claim-lead: Sinulla on kolme samaa. Aloitatko niillä kolmen tikin toivossa? Jos odotat, toinen pelaaja voi kaapata aloituksen omilla kolmellaan.
    seize-lead: Sinulla on kolme samaa, joten voit kaapata niillä aloituksen. Ne tuovat kolme tikkiä, ellei joku voita niitä kaikkia.
    buy-old-one: Voit ostaa kortilla {given} yhden viidestä parhaasta kortista. Napauta sitä alta.
    trade-ten: Kortilla {given} voit ostaa käännetyn kortin samasta, valitusta maasta. Napauta korttia alta.
    look-or-run: Aloituskortti on nurin. Jos katsot, jaon arvo nousee panoksella. Jos luovutat, maksatte panoksen ja aiemmat korotukset.
    march: 'Viisi ensimmäistä tikkiä eli Jann! Lopeta ja ota 10 panosta, tai marssi: kaikista yhdeksästä tikistä saatte 30, muuten maksatte 30.'
    vol: 'Viisi ensimmäistä tikkiä eli vol! Lopeta ja pyyhi 2 viivaa, tai jatka: kaikista yhdeksästä tikistä 3, muuten vain 1.'
    lone-vol: 'Otit volin yksin! Lopeta ja ota 2 ristiä, tai jatka: yhdeksästä tikistä yksin 4 ristiä, pelikaverin avulla 3 viivaa, muuten 1 viiva.'
    last-chance: Yksi näkyvä kortti lähtee pakan mukana. Napauta korttia alta, niin ostat sen ensin kortilla {given}.
    pick: Saat pakan mukana toisen näistä näkyvistä korteista. Napauta haluamaasi.
    no-stikkar: Ottamissasikaan korteissa ei ole huippukortteja. Millä korteilla pelaat?
    demand: Paavina voit vaatia toiselta pelaajalta seiskan ja toiselta korkeimman kortin. Annat tilalle mitkä kortit haluat. Kumpi antaa seiskan?
    give-seven: Paavi vaatii sinulta seiskan. Valitse yksi. Saat tilalle toisen kortin.
    give-highest: Paavi vaatii korkeimman korttisi. Valitse yksi korkeimmistasi. Saat tilalle toisen kortin.
    give-back: Valitse kortti, jonka annat saamasi tilalle.
  call:
    pass: Passaa
    seize: Kaappaa aloitus
    exchange: Pidä {card}
    show: Näytä {card}
    demand: 'Seiska: {name}'
    give: Anna {card}
    trade: Osta {card}
    turn: Käännä {card}
    look: Katso
    run: Luovuta
    play-on: Jatka
    stop: Lopeta
    take: Ota pakka
    pick: Ota {card}
    keep: Pidä nämä
    swap-back: Vaihda takaisin
    keep-both: Pidä molemmat
    ready: Jatka
    claim: Kaappaan
  answer:
    will-seize:
      pass: En kaappaa
    claim-lead:
      seize: Aloita kolmella
      pass: Ei nyt
    seize-lead:
      pass: Ei nyt
    exchange:
      pass: Pelaa näillä
    buy-old-one:
      pass: Älä osta
    trade-ten:
      pass: Älä osta
    last-chance:
      pass: Älä osta
    demand:
      pass: Älä vaadi
    march:
      play-on: Marssi
  refusal:
    first-seven: Tällä seiskalla ei saa aloittaa jaon ensimmäistä tikkiä.
    outcome-card: Tätä korttia ei koskaan lyödä. Se ratkaisee jaon, jos kummallekin puolelle jää viisi tikkiä.
    never-played: Tämä kortti ei kuulu arvojärjestykseen, joten sitä ei koskaan lyödä.
    sevens-first: Aloittaja lyö ensin seiskansa.
    seven-on-lead: Seiskan saa lyödä vain aloittaja. Silloin se on yksinään tikki.
    must-beat: Saat lyödä vain kortin, joka voittaa pöydän parhaan.
    trade-first: Kauppiaalla ei saa aloittaa, kun sillä voi vielä ostaa kortin.
    play-twice: Lyöt joka tikkiin kahdesti, eivätkä korttisi riittäisi.
    jack-must-fall: Vastustajan K♥ johtaa, joten sinun on lyötävä J♣.
  reminder:
    peeked: 'Jakaja näki: {cards}'
    muk: 'Múk: {side}'
    carried: Jaon voittajalta lähtee lisäksi {count:stick}
    raised: 'Korotus: {count:stake}'
    march: 'Marssilla: {side}'
    playing-on: 'Yhdeksää tikkiä yrittää: {side}'
    pope: 'Paavi: {name}'
    owed: 'Kortin saaja: {name}'
    exactly: Voittoon tasan {count:point}
  why:
    deal: Jaon voittoon riittää {count:trick}.
    clean-deal: Jako voitettiin tikkiäkään häviämättä, joten se on kahden arvoinen.
    run: Múk tuo pisteen jokaisesta peräkkäin voitetusta tikistä.
    outcome-card: Kun tikit ovat tasan 5–5, K♣ voittaa jaon.
    risk-stood: Riski kannatti.
    smacked: 'Riski ei kannattanut: tikki meni toiselle puolelle.'
    two-risks: Kaksi korttia riskeerattiin, ja tikin voittaja hyötyy molemmista.
    carried: Myös edeltävät tasajaot lasketaan.
    dare-stood: K♥ tai 8♠ lyötiin riskillä, kun sitä ylempi kortti oli vielä piilossa, eikä vastustaja kaatanut sitä.
    struck: Riskillä lyödyn kortin kaatoi sitä lähinnä ylempi kortti.
    two-dares-stood: Sama puoli riskeerasi kortit 8♠ ja K♥, ja se kannatti.
    two-dares-struck: Sama puoli riskeerasi kortit 8♠ ja K♥, mutta J♣ kaatoi ne.
    daring-strike: K♥ kaatoi riskillä lyödyn kortin 8♠ ja selvisi omastakin riskistään.
    counterstrike: K♥ kaatoi riskillä lyödyn kortin 8♠, mutta J♣ iski takaisin.
    cut: Siitä hyötyy jakajan puoli.
    round-stood: K♥ riskeerattiin aloituksessa, ja se kesti koko kierroksen.
    round-beaten: K♥ riskeerattiin aloituksessa, mutta J♣ kaatoi sen.
    risk-beaten: J♣ kaatoi riskeeratun kortin K♥.
    jann: Jann eli viisi ensimmäistä tikkiä.
    ran: Luovuttaja häviää jaon.
    march: Marssi toi kaikki yhdeksän tikkiä.
    march-broken: Marssi katkesi.
    raises: Jokainen katsominen korotti jaon arvoa.
    vol: Vol eli viisi ensimmäistä tikkiä.
    vol-lost: Jatkajat hävisivät tikin, joten volista tuli tavallinen voitto.
    nine: Kaikki yhdeksän tikkiä!
    lone-vol: Yksi pelaaja otti yksin viisi ensimmäistä tikkiä.
    lone-nine: Yksi pelaaja otti yksin kaikki yhdeksän tikkiä.
    cross: Kaikki kolme viivaa on pyyhitty, ja kumpikin puoli aloittaa alusta.
    monks-cross: 'Munkinristi: kolme viivaa pyyhittiin ennen kuin vastapuoli ehti pyyhkiä yhtään.'
    tricks: Jokaisesta tikistä saa pisteen.
    king-stood: K♥ lyötiin, vaikka J♣ oli vielä piilossa, ja se voitti.
    three-over-jack: K♥ kaatui, ja sitten 3♦ vei tikin.
    jack-over-king: J♣ kaatoi vastapuolen kortin K♥.
    three-over-king: 3♦ kaatoi kortin K♥.
    fifth-trick: Viides tikki tuo pisteen.
    further: Jokainen tikki viidennen jälkeen tuo pisteen.
    first-five: Viisi ensimmäistä tikkiä tuovat lisäpisteen.
  noted:
    declined:
      you: Jätit tilaisuuden käyttämättä.
      other: '{name} jätti tilaisuuden käyttämättä.'
    traded:
      you: Ostit kortin {last} kortilla {first}.
      other: '{name} osti kortin {last} kortilla {first}.'
    showed:
      you: Näytit pelikaverillesi korkeimman korttisi {cards}.
      other: '{name} näytti kortin {cards}.'
    showed-hidden:
      you: Näytit kortin.
      other: '{name} näytti kortin.'
    exchanged:
      you: Näytit kortit {cards}, pidit yhden ja otit pakan.
      other: '{name} näytti toivottoman kätensä {cards}, piti yhden kortin ja otti pakan.'
    lead-passed:
      you: Sinulla ei ollut aloituskorttia, joten aloitus siirtyi seuraavalle.
      other: '{name} ei voinut aloittaa, joten aloitus siirtyi seuraavalle.'
    outcome-card:
      you: Lyötävää ei enää ole, ja sinulla on {cards}.
      other: Lyötävää ei enää ole, ja {name} näyttää kortin {cards}.
    seized:
      you: Kaappasit aloituksen korteilla {cards}.
      other: '{name} kaappasi aloituksen korteilla {cards}.'
    cut:
      you: Katkaisit pakan kortin {cards} kohdalta, joten se sekoitettiin uudelleen.
      other: '{name} katkaisi pakan kortin {cards} kohdalta, joten se sekoitettiin uudelleen.'
    turned:
      you: Käänsit kortin {cards} nurin.
      other: '{name} käänsi kortin {cards} nurin.'
    turned-hidden:
      you: Käänsit aloituskortin nurin.
      other: '{name} käänsi aloituskortin nurin.'
    ran:
      you: Luovutit.
      other: '{name} luovutti.'
    looked:
      you: 'Katsoit: kortti on {cards}. Jaon arvo nousi panoksella.'
      other: '{name} katsoi: kortti on {cards}. Jaon arvo nousi panoksella.'
    four-of-a-rank:
      you: 'Ilmoitit neljä samaa: jokainen vastaa korttia {last}.'
      other: '{name} ilmoitti neljä samaa: jokainen vastaa korttia {last}.'
    took-stock:
      you: Otit pakan.
      other: '{name} jäi ilman huippukortteja ja otti pakan.'
    took-hand:
      you: Otit hylätyn käden.
      other: '{name} jäi ilman huippukortteja ja otti hylätyn käden.'
    swapped-back:
      you: Vaihdoit takaisin.
      other: '{name} vaihtoi takaisin.'
    kept-both:
      you: Pidit molemmat kädet.
      other: '{name} piti molemmat kädet.'
    picked:
      you: Saat pakan mukana kortin {cards}.
      other: '{name} saa pakan mukana kortin {cards}.'
    no-tax:
      you: Et vaatinut mitään.
      other: '{name} ei vaatinut paavina mitään.'
    demanded:
      you: 'Vaadit seiskaa (antaja: {other}).'
      other: '{name} vaati paavina seiskaa (antaja: {other}).'
      to-you: '{name} vaati paavina sinulta seiskaa.'
    no-seven:
      you: Sinulla ei ollut seiskaa.
      other: '{name} ilmoitti, ettei seiskaa ole.'
    gave:
      you: 'Annoit kortin {cards} (saaja: {other}).'
      other: '{name} antoi kortin {cards} (saaja: {other}).'
      to-you: '{name} antoi sinulle kortin {cards}.'
    gave-hidden:
      you: 'Annoit kortin (saaja: {other}).'
      other: '{name} antoi kortin (saaja: {other}).'
    deposed:
      you: Et ole enää paavi.
      other: '{name} ei ole enää paavi.'
    elected:
      you: 'Olet paavi: {count:trick} kolmessa jaossa.'
      other: '{name} on paavi: {count:trick} kolmessa jaossa.'
    own-king:
      you: Kaadoit oman puolesi kortin K♥ kortilla J♣, ja siitä häviää koko pelin.
      other: '{name} kaatoi oman puolensa kortin K♥ kortilla J♣, ja siitä häviää koko pelin.'
    muk: '{side}: múk eli viisi ensimmäistä tikkiä! Peli jatkuu, kunnes putki katkeaa.'
    undecided: Lyötävää ei enää ole, eikä kukaan voittanut. Sama jakaja jakaa uudelleen.
    drawn: Kukaan ei saanut viittä tikkiä. Seuraavan jaon voittajalta lähtee lisäksi {count:stick}.
    scratched: '{side}: ei puolaakaan, joten voittajat saavat raapia häviäjien päätä.'
    hanged: '{side}: ”hirteen” eli tappio 4–0-johdosta.'
    upturned: 'Ensimmäiset kortit jaettiin näkyviin: {cards}. Valittu maa on niistä pienimmän mukaan {suits}.'
    one-suit: Käännetyt kortit {cards} olivat samaa maata, joten jaettiin uudelleen.
    turned-up: Pakasta kääntyi {cards}, joten valitut maat ovat {suits}.
    march: '{side}: marssi eli kaikki yhdeksän tikkiä, pelissä 30 panosta.'
    bottom-card: Pakan pohjalla oli {cards}.
    playing-on: '{side}: peli jatkuu, tavoitteena kaikki yhdeksän tikkiä.'
    cancelled: '{side}: {count:cross} kumoutui.'
    annulled: '{side}: kaikki tikit, joten jako mitätöidään pisteineen.'
    entered: '{side}: kirjattiin {count:point}.'
    bounced: Se meni yli, joten pisteet kimpoavat takaisin lukuun {count}.
  final:
    single-deal: Yhden jaon pelissä lasketaan vain tämän jaon pisteet.
    brus: Häviäjät maksavat pisteen jokaisesta jäljelle jääneestä tikusta.
    karnoffel: Jokaisesta jaosta saa pisteen, ja viidellä voittaa pelin.
    bruus: Kahdellatoista tulitikulla voittaa pelin.
    braus: Kuudella viivalla voittaa pelin.
    alkort: Eniten pisteitä kahdeksassa jaossa kerännyt voittaa. Tasatilanteessa jatketaan.
    icelandic-brus: Voittajat saavat pisteen jokaisesta häviäjille jääneestä puolasta ja lisäpisteen 5–0-voitosta tai hirttämisestä.
    voormsi: Voittoon tarvitaan tasan yhdeksän pistettä, kolminpelissä kaksitoista.
    treikort: Pelataan yhdeksän jakoa, ja jokaisesta tikistä saa pisteen. Tasatilanteessa paavi voittaa.
    knuffeln: Tulos on kahdeksassa jaossa voitettujen ja hävittyjen panosten erotus. Tasatilanteessa jatketaan.
    styrivolt: Kahdentoista jaon jälkeen risti on kolme pistettä ja pyyhitty viiva yksi. Tasatilanteessa jatketaan.
