family:
  title: Karnöffelin suku
  lead: Tässä on Pore sukulaisineen, {count} peliä Alpeilta Grönlantiin. Muutama nimetty kortti on **nostettu tavallista paikkaansa korkeammalle**, ja lähes kaikkialla **aloitusseiskalla on erityistä voimaa**, ei kuitenkaan Islannin Brúsissa.
  playable:
    title: "{count} pelattavaa sukulaista"
    lead: Pelaa kokonaisia pelejä botteja vastaan samassa pöydässä kuin Poretta. Jokaiseen peliin on säännöt, lyhyt oppitunti ja tulostettava apulappu.
    go: Pelaa {count} sukulaispeliä
  start:
    rules: Säännöt
    play: Pelaa
    watch: Katso jako
    learn: Opettele
    crib: Apulappu (PDF)
  rules:
    title: Säännöt
    lead: Säännöt on kerrottu omin sanoin, ja numerot viittaavat lähteisiin. Puuttuvat ja epäselvät kohdat olemme ratkaisseet itse. Nämä tulkinnat on merkitty, eivätkä ne kuulu pelin perinteeseen.
    rulings: Omat tulkintamme
    shared: Kaikissa sukulaispeleissä
    variants: Muunnelmia, joita täällä ei pelata
    chapter:
      cards: Pelaajat ja kortit
      deal: Jako
      exchange: Vaihdot
      trick: Tikki
      sets: Monen kortin lyönnit
      risks: Riskit
      turning: Kortti nurin
      pope: Paavi
      score: Pisteet
  crib:
    file: apulappu
    order: Vahvin ensin
    sources: "Lähteet: {sources}. Merkki = tarkoittaa samanarvoisia. Punaisista maista näkyvät vain ääriviivat. Suomenkielisen tekstin on kirjoittanut kielimalli."
  origin:
    title: Mistä Pore on peräisin
    facts: Tosiasiat
    judgement: Anthony Smithin arvio
    inferences: Oma päätelmämme
  lesson: Aloita oppitunti
  gap: ei tiedossa
  inferred-branch: Oma päätelmämme
  inferred-member: Sijoitimme tähän itse
  in-copy: luettu kokonaan tai osin kopiosta
  others: Kaksi muuta serkkua
  no-such-game: Linkin peliä ei löydy. Tässä ovat kaikki tuntemamme pelit.
  no-such-view: Linkin näkymää ei löydy. Tässä on koko suku.
  view:
    label: Suvun sivut
    overview: Pelit
    rankings: Järjestykset
    compare: Samat kortit
  map:
    label: Missä pelejä pelataan
    of: "Kartta: {place}"
    credit: "Nimestä pääset tutustumaan peliin. Paikat ovat likimääräisiä ja rajat nykyiset. Ääriviivat: Natural Earth (public domain)."
  branches:
    short: Haarat
    title: Suvun neljä haaraa
    lead: Pelit eroavat siinä, montako maata on ”valittu” eli monessako on erikoiskortteja. Lähteistä näkee, mitkä pelit muistuttavat toisiaan, mutta ei sitä, mikä on syntynyt mistäkin.
  branch:
    one:
      name: Yksi valittu maa
      text: Erikoiskortit ovat yhdessä maassa.
    two:
      name: Kaksi valittua maata
      text: Erikoiskortteja on kahdessa maassa, ja niiden yläpuolella on viisi pysyvää huippukorttia.
    fixed:
      name: Kiinteä järjestys
      text: Maata ei valita. Samat kortit ovat aina ylimpinä.
    four:
      name: Kaikki neljä maata
      text: Erikoiskortteja on joka maassa. J♣ ja K♥ ovat huipulla kaikissa peleissä, joiden huippukortit tunnemme.
  timeline:
    short: Aikajana
    title: Kuusi vuosisataa kortinpeluuta
    lead: Ensimmäiset tuntemamme maininnat. Peli voi olla paljon ensimmäistä mainintaansa vanhempi.
    not-known: ensimmäinen maininta ei tiedossa
  slides:
    top: Vahvimmat kortit vasemmalta oikealle
    left-out: Heikommat kortit eivät näy. Aloitusseiskalla on useimmissa peleissä omat sääntönsä.
    ask: Mikä kortti voittaa missäkin pelissä?
    suits: "Vasemmanpuoleinen kortti aloitti. Jos pelissä valitaan maa, se on {first}. Jos valitaan kaksi, toinen on {second}."
  method:
    title: Mistä tiedot ovat peräisin
    text: Pelattavien pelien säännöt ovat pagat.comin ja Wikipedian sivuilta, jotka luimme kokonaan. Muista sivuista ja David Parlettin teoksesta The Penguin Book of Card Games olemme nähneet vain osia. ”Ei tiedossa” tarkoittaa siis, ettemme ole nähneet tietoa. Jossakin lähteessä se voi silti olla. Jokaisen pelin sivulla on lähteet, niiden ristiriidat ja omat päätelmämme. Saksalaisen ja sveitsiläisen pakan Ober on tässä rouva ja Unter sotilas.
  entry:
    place: Paikka
    first: Ensimaininta
    branch: Haara
    players: Pelaajat
    pack: Pakka
    hand: Käsi
    no-ranking: Emme ole nähneet pelin koko arvojärjestystä, joten emme osaa sanoa, kuka sen tikit voittaa.
    try: Kokeile samaa tikkiä kaikissa peleissä
    play: Näin sitä pelataan
    background: Taustaa
    notes: Muistiinpanoja lähteistä
    our-gloss: "{gloss} (oma käännös)"
    names: Nimiä
    barking: Haukkuminen
    chosen: Valitun maan {rank}
    conflicts: Lähteiden ristiriidat
    ours: Omat päätelmämme
    gaps: Tätä emme tiedä
    sources: Lähteet
    more: Peli ja sen lähteet
  rankings:
    title: Arvojärjestykset rinnakkain
    lead: "Vahvin kortti on vasemmalla. Myös limittäiset kortit ovat järjestyksessä, ellei niissä lue ”tasan”. Näiden pelien koko arvojärjestystä emme ole nähneet: {games}."
    chosen-led: "valittu {chosen}, aloitus {led}"
    other-led: "valittu {chosen}, aloitus {led}"
    two-chosen: "valitut {chosen} ja {other}"
    equal: tasan
    beyond: Seiskat ja muut erikoissäännöt
    names: Sama kortti, monta nimeä
  result:
    void: ei kukaan
    unknown: ei tiedetä
    unplayable: ei tikkiä
