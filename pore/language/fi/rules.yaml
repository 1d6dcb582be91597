danish:
  differs: "**Tanskan Brusissa on toisin:** {how}"
  link: Tanskan Brus, Poreen todennäköinen esikuva
chapter:
  cards: Kortit
  trick: Tikki
  sevens: Seiskat
  sets: Kaksi tai kolme samaa
  deal: Jako
  barking: Haukkuminen
  game: Pelimerkit ja pisteet
  tables: Neljä pelimuotoa
rule:
  pack:
    title: 36 kortin pakka
    text: Ota tavallisesta pakasta pois kympit, neloset, kolmoset ja kakkoset. Kutakin maata jää yhdeksän korttia.
    example: Kaikki hertat.
  free-play:
    title: Minkä tahansa kortin saa lyödä
    text: Valttimaata ei ole. Maata ei tarvitse tunnustaa, eikä valttia ole pakko lyödä.
    example: Tikki aloitetaan hertalla. Siihen saa lyödä minkä tahansa näistä kolmesta.
  trump-order:
    title: Kolme valttia
    text: "Valtteja eli valttiarvokortteja on vain kolme. Korkeimmasta alkaen: {trumps}."
  trumps-on-top:
    title: Valtti voittaa tikkikortin
    text: Matalinkin valtti voittaa korkeimman tikkikortin.
  rank-order:
    title: Tikkikorttien järjestys
    text: "Valttien jälkeen tulevat tikkikortit: {ranks}. Arvo ratkaisee ennen maata."
  suit-order:
    title: Maa ratkaisee tasatilanteen
    text: Kahdesta samanarvoisesta tikkikortista voittaa se, jonka maa on korkeampi. Maiden järjestys on {suits}.
  worthless:
    title: Arvottomat kortit
    text: Vitoset, rouvat ja kaikki kasit paitsi Rakki ovat arvottomia. Ne eivät voita mitään, eivät edes toisiaan.
  plain-kings:
    title: K♠ ja K♦ ovat arvottomia
    text: Nämä kaksi kuningasta eivät voita mitään. Ainoa poikkeus on K♠ kuningasketju-muunnelmassa.
    why: Lähde ei anna niille mitään voimaa, ja sen esimerkissä mustat kuninkaat lasketaan arvottomiksi.
  highest-wins:
    title: Korkein kortti voittaa
    text: Jokaisesta kädestä lyödään tikkiin kerran. Ellei tikkiä aloiteta seiskalla, sen vie korkein valtti tai tikkikortti.
  clockwise:
    title: Vuoro kiertää myötäpäivään
    text: Aloituksen jälkeen vuoro siirtyy vasemmalle.
    why: Lähteessä kortit jaetaan myötäpäivään, eikä muuta suuntaa mainita.
    example: Aloitat nelinpelissä. Seuraavana lyö vasemmalla istuva vastustaja, sitten pelikaverisi ja viimeisenä oikealla istuva vastustaja.
  void-trick:
    title: Tyhjä tikki
    text: Jos tikissä on pelkkiä arvottomia kortteja, se on tyhjä. Se menee poistopinoon, eikä kukaan saa sitä.
  seven-led:
    title: Aloitusseiska
    text: Tikin aloittaneen seiskan voittaa vain korkeampi seiska tai K♣. Valteistakaan ei ole sitä vastaan apua.
  higher-seven:
    title: Seiska seiskaa vastaan
    text: Aloitusseiska häviää korkeamman maan seiskalle. Maiden järjestys on {suits}.
  seven-not-led:
    title: Myöhästynyt seiska
    text: Seiskat ovat arvottomia, jos tikki aloitettiin millä tahansa muulla kortilla, vaikka arvottomalla.
  seven-feller:
    title: Seikankaataja
    text: K♣ kaataa aloitusseiskan. Siitä se on saanut nimensä.
  idle-feller:
    title: Ei mitään kaadettavaa
    text: Muuta voimaa ristikuninkaalla ei ole. Ellei tikkiä aloitettu seiskalla, se on arvoton.
  feller-holds:
    title: Seikankaataja pysyy johdossa
    text: K♣ kaataa sen seiskan, joka on johdossa. Sen jälkeen mikään seiska ei voita sitä, ja valtit ja tikkikortit pysyvät voimattomina.
    why: K♣ voittaa ristiseiskankin, ja sukulaispeleissä Tanskan Brusissa ja Voormsissa pelataan näin.
  king-chain:
    title: Kuningasketju
    text: Tässä valinnaisessa neljän käden muunnelmassa K♠ voittaa seiskan kaataneen ristikuninkaan, ja patakuninkaan puolestaan voittaa mikä tahansa valtti. Seiskaa K♠ ei voita koskaan.
  chain-order:
    title: Ketju etenee järjestyksessä
    text: Kortti ei tehoa, jos se lyödään ennen sitä korttia, jonka se voittaisi. Väliin lyödyt muut kortit eivät katkaise ketjua.
    why: Lähde kuvaa ketjun niin, että kortti vastaa aina edelliseen.
  set-lead:
    title: Monta korttia kerralla
    text: Kaksi tai kolme samanarvoista korttia saa lyödä yhdessä. Sitä sanotaan monen kortin lyönniksi.
  set-beat-all:
    title: Kaikki on voitettava
    text: Vastustaja saa tikit vain voittamalla kaikki lyödyt kortit.
  set-tricks:
    title: Jokainen kortti on tikki
    text: Voittaneen lyönnin jokainen kortti lasketaan tikiksi, arvotonkin.
  set-printed-rank:
    title: Aloittaja päättää määrän
    text: Sama arvo tarkoittaa korttiin painettua arvoa, joten Rakki käy minkä tahansa kasin pariksi. Vain aloittaja voi päättää, että lyödään monta korttia, eikä hänen ole koskaan pakko tehdä niin.
    why: Voormsissa ja Saksan Bruusissa saa lyödä samoin, ja noudatamme niiden sääntöä.
    example: Näillä ei saa aloittaa yhdessä. Molemmat ovat valtteja, mutta toinen on sotilas ja toinen kuningas.
  set-follow:
    title: Vastaa yhtä monella
    text: Muut lyövät yhtä monta korttia kuin aloittaja. Niiden ei tarvitse olla samanarvoisia.
    why: Voormsissa ja Saksan Bruusissa saa lyödä samoin, ja noudatamme niiden sääntöä.
    example: Näin ei saa lyödä. Kahteen korttiin on vastattava kahdella.
  set-pairing:
    title: Kortti korttia vastaan
    text: Vastaus menee johtoon vain, jos sen jokainen kortti voittaa eri kortin johtavasta lyönnistä. Kahden käden kortteja ei koskaan lasketa yhteen.
    why: Voormsissa jokainen aloituskortti on voitettava eri kortilla.
  set-of-sevens:
    title: Monta seiskaa kerralla
    text: Jokainen niistä on aloitusseiska, ja jokaiseen tarvitaan oma korkeampi seiska tai K♣. Kuningasketju toimii kortti kerrallaan.
    why: Lähde ei mainitse tilannetta. Näin sekä seiskoja että monen kortin lyöntiä koskevat säännöt pysyvät voimassa.
  worthless-set:
    title: Arvottomillakin saa tikit
    text: Yhdessä lyödyt kortit tuovat tikit, vaikka ne kaikki olisivat arvottomia, kunhan niitä ei voiteta. Jos tämä kotisääntö ei ole käytössä, tikki on tyhjä.
    why: Lähteen mukaan arvottomillakin saa näin tikkejä, mutta sen ainoassa esimerkissä on mukana valtti.
  dealing:
    title: Kolme korttia kullekin
    asked: Kuka jakaa, ja montako korttia?
    text: Jakaja antaa jokaiselle kolme korttia myötäpäivään itsestään alkaen. Jakovuoro siirtyy samaan suuntaan.
    example: Neljään käteen menee 12 korttia. Loput 24 jäävät pakkaan.
  who-leads:
    title: Kuka aloittaa
    text: Ensimmäinen jakaja arvotaan. Jakajan vasemmalla puolella istuva aloittaa. Sen jälkeen aloittaa aina tikin voittaja, ja tyhjän tikin jälkeen sama pelaaja uudelleen.
    why: Lähde ei kerro aloittajaa, joten teemme kuten useimmissa sukulaispeleissä.
    danish: Pagat.comin mukaan jakaja aloittaa. Wikipedian versio on samalla kannalla kuin me.
    example: Oikealla istuva vastustaja jakaa, joten sinä aloitat. Tikki jää tyhjäksi, joten aloitat uudelleen.
  keep-and-draw:
    title: Tikin jälkeen nostetaan
    text: Voittaja jättää omat voittokorttinsa eteensä, ja muut menevät poistopinoon. Sitten kaikki täydentävät kätensä kolmeen korttiin, voittaja ensin.
    example: Voitat ysillä. Se jää eteesi tikin merkiksi, ja nostat ensimmäisenä.
  reshuffle:
    title: Uusi pakka
    text: Kun pakka loppuu, poistopino sekoitetaan uudeksi pakaksi.
    example: Nelinpelissä pakka loppuu kuuden tikin jälkeen, jos kortit lyödään yksitellen. Sitten poistopinoon joutunut valtti voi tulla taas vastaan.
  draw-order:
    title: Näin kädet täydennetään
    text: Ensin tikki siirretään poistopinoon. Sitten kukin nostaa myötäpäivään kätensä täyteen, tyhjän tikin jälkeen aloittaja ensin. Poistopino sekoitetaan vasta, kun jonkun pitäisi nostaa tyhjästä pakasta. Voittokortit pysyvät sivussa jaon loppuun.
    why: Lähde kertoo vain, että voittaja nostaa ensin.
    example: Voitat kahdella kortilla. Nostat molemmat uudet korttisi, ennen kuin seuraava nostaa yhtään.
  five-tricks:
    title: Jaon voittaa viidellä tikillä
    text: Jaon voittaa pelaaja tai joukkue, joka saa ensimmäisenä viisi tikkiä.
  past-five:
    title: Yli viisi tikkiä
    text: Monella kortilla saa aloittaa, oli tikkejä jo montako tahansa. Viiden tikin ylittämisestä ei saa mitään lisää.
    why: Lähde ei mainitse rajoitusta eikä palkintoa.
  bark:
    title: Minä haukun!
    text: "Jos sinulla on Pore tai Rakki, voit aloittaa vuorosi sanomalla ”Minä haukun”. Se on veto: jos voitat tikin, saat panna pois pelimerkin. Jos häviät, merkin panee pois tikin voittaja."
  silent-pystykorva:
    title: Pystykorva ei hauku
    text: Korkeimmalla valtilla ei saa haukkua.
    example: Näin ei saa haukkua.
  bark-too:
    title: Minäkin haukun!
    text: Kun Rakilla on haukuttu, Poreella voi vastata ”Minäkin haukun”. Silloin pelissä on kaksi pelimerkkiä.
  bark-with-card:
    title: Hauku samalla, kun lyöt
    text: Haukkujan on lyötävä Pore tai Rakki heti, yksin tai muiden korttien kanssa. Koskaan ei ole pakko haukkua, eikä kädessä oleva Pystykorva estä sitä.
    why: Lähde puhuu vain siitä, että kortti on kädessä. Meillä se on myös lyötävä, jotta kaikki näkevät, että haukku oli sallittu.
    danish: Riskeerata saa vain, jos jokin korkeampi valtti on lyömättä eikä ole omassa kädessä. Herttakuningasta ei siis voi riskeerata, jos J♣ on kädessä tai jo lyöty.
    example: Näin ei saa haukkua, vaikka Pore olisi kädessä.
  bark-must-head:
    title: Vain johtava saa haukkua
    text: Haukkua saa vain lyönnillä, joka menee johtoon eli on tikin siihen asti paras.
    why: Sääntö on tiukempi kuin lähteessä. Haukkuja lyö vetoa oman lyöntinsä voitosta. Ilman rajoitusta jo hävinnyt kortti voisi tuoda pelimerkin pelikaverin voiton siivellä.
    example: Poreella ei saa tässä haukkua, koska Pystykorva on jo pöydässä.
  bark-stake:
    title: Pelimerkki joka haukusta
    text: Jokainen haukku on yhden pelimerkin arvoinen, ja yhdellä lyönnillä voi haukkua kerran. Tikin voittanut puoli saa panna pois yhtä monta pelimerkkiä kuin haukkuja oli.
    why: Tämä yksi sääntö sopii kaikkiin lähteen mainitsemiin lukuihin.
  last-seat-barks:
    title: Viimeinenkin saa haukkua
    text: Kuka tahansa saa haukkua, vaikka viimeisenä lyövä ei ota mitään riskiä. Jos tämä kotisääntö ei ole käytössä, viimeinen saa haukkua vain, jos joku muu on jo haukkunut.
    why: Lähteen mukaan kuka tahansa voi haukkua oman vuoronsa alussa.
    danish: Viimeisenä lyövä ei saa riskeerata koskaan, ei edes vastauksena toisen riskiin.
  deal-counter:
    title: Jaosta yksi pelimerkki
    text: Kullakin puolella on aluksi 12 pelimerkkiä, ja pelin voittaa se, joka pääsee niistä ensin eroon. Voitetusta jaosta saa panna pois yhden.
  forest:
    title: Metsään meni
    text: Ilman tikkejä jäänyt vastustaja ”meni metsään”. Silloin jaon voittaja saa panna pois kaksi pelimerkkiä.
  forest-of-three:
    title: Metsä kolminpelissä
    text: Riittää, että toinen vastustaja jää ilman tikkejä. Kahta pelimerkkiä enempää metsästä ei saa koskaan.
    why: Lähde puhuu vain yhdestä vastustajasta.
    danish: Jako on kahden arvoinen vain, jos voittaja vie viisi ensimmäistä tikkiä. Kummankin vastustajan on siis jäätävä ilman.
  final-score:
    title: Loppupisteet
    text: Voittaja saa pisteen jokaisesta muille jääneestä pelimerkistä. Häviäjä saa miinuspisteen jokaisesta omastaan, paitsi kaksinpelissä.
  put-away:
    title: Ansaittu pelimerkki pannaan pois
    text: Kun ansaitset pelimerkin, panet pois yhden omista kahdestatoista merkistäsi.
    why: Lähde puhuu välillä merkin ottamisesta ja välillä pois laittamisesta. Koska merkkien loppuminen tuo voiton, molempien on tarkoitettava samaa.
    example: Sinulla on 12 pelimerkkiä ja voitat jaon. Nyt niitä on 11.
  sudden-end:
    title: Viimeinen pelimerkki päättää pelin
    text: Peli päättyy heti, kun joltakulta loppuvat pelimerkit, vaikka kesken jaon. Ylimääräisistä ei ole hyötyä.
    why: Lähteen mukaan voittaa se, jolta merkit loppuvat. Jaon pelaamisesta loppuun ei puhuta.
    example: Sinulla on yksi pelimerkki, ja voitat tikin, jossa haukuttiin kahdesti. Olet voittanut pelin, ja toinen merkki jää käyttämättä.
  short-games:
    title: Lyhyemmät pelit
    text: Voit aloittaa pienemmällä merkkimäärällä tai pelata vain yhden jaon. Yhden jaon pelissä saa pisteen jokaisesta pois pannusta merkistä.
    why: Nämä ovat omia lisäyksiämme aloittelijoille. Täydessä pelissä on noin 60 tikkiä.
    example: Neljän pelimerkin pelissä riittää kaksi jakoa, joissa vastustaja menee metsään.
  tables:
    title: Kaksi, kolme tai neljä
    text: Tavallisimmat muodot ovat nelinpeli joukkueittain ja kolminpeli, jossa kukin pelaa omaan lukuunsa. Kaksinpelissä kummallakin on yksi käsi tai nelinpelin tapaan kaksi.
    example: Pelikaverillasi on kolme tikkiä ja sinulla kaksi. Joukkueesi on voittanut jaon.
  seating:
    title: Istumajärjestys ja näkyvät kortit
    text: Pelikaverit istuvat vastakkain. Heillä on yhteiset tikit ja pelimerkit, mutta he eivät näe toistensa kortteja. Kahdella kädellä pelaava näkee molemmat kätensä ja lyö kummastakin sen omalla vuorolla.
    why: Lähde nimeää neljä pelimuotoa mutta ei kerro yksityiskohtia.
    example: Kahdella kädellä pelattaessa järjestys on sinä, vastustaja, toinen kätesi ja vastustajan toinen käsi.
