language: Suomi
back: Takaisin
close: Sulje
continue: Jatka
nav:
  pages: Sivut
  home: Etusivu
  learn: Opettele
  puzzles: Pulmat
  table: Pelaa
  rules: Säännöt
  family: Suku
  teach: Opeta
  progress: Edistyminen
  join: Yhdessä
  cards: Oikeat kortit
ranking:
  button: Arvojärjestys
  title: Korttien arvojärjestys
settings:
  title: Asetukset
  indices: Korttien kulmat
  letters: A K Q J
  numbers: 1 13 12 11
  about-indices: Suomalaisissa pakoissa on yleensä numerot kirjainten tilalla.
  four_colours: Nelivärinen pakka
  about-four_colours: Vihreä risti ja sininen ruutu erottuvat paremmin padasta ja hertasta.
  french_suits: Ranskalaiset maat Karnöffelissä
  about-french_suits: Risti, pata ja ruutu pelin omien terhojen, lehtien ja kulkusten tilalla.
notice:
  failed: Jokin meni vikaan tällä sivulla. Tietosi ovat kuitenkin tallessa.
  slow: Lataus kestää tavallista kauemmin. Tarkista, että yhteys toimii ja JavaScript on sallittu, ja lataa sitten sivu uudelleen.
  offline: Yhdistetään uudelleen… Pidä välilehti auki, niin pelisi pysyy tallessa.
  ignored: Viimeisin napautuksesi ei mennyt perille, koska edellistä käsiteltiin vielä.
  refused: Selaimen tallennustila on täynnä, tai selain estää tallentamisen. Voit jatkaa, mutta se, mitä nyt teet, voi kadota, kun lataat sivun uudelleen tai suljet välilehden.
  no-such-page: Tässä osoitteessa ei ole sivua, joten sinut ohjattiin etusivulle.
  damaged: Osa tallennetuista tiedoista oli vioittunut. Ne on siirretty sellaisinaan syrjään, ja kaikki muu on ennallaan.
  newer: Osa tallennetuista tiedoista on Poreen uudemmasta versiosta. Ne on siirretty sellaisinaan syrjään.
refusal:
  many-tabs: Palvelin on täynnä, sillä sille mahtuu kerralla {most} välilehteä. Pidä tämä sivu auki, niin pääset mukaan, kun tilaa vapautuu.
  no-memory: Palvelin on täynnä, sillä kävijöiden tiedoille varatut {most} Mt on käytetty. Pidä tämä sivu auki, niin pääset mukaan, kun tilaa vapautuu.
  large-message: Selain yritti lähettää kerralla yli {most} Mt, ja se on palvelimelle liikaa. Tallentamasi tiedot ovat ennallaan. Jatka lataamalla sivu uudelleen.
  large-storage: Tässä selaimessa on yli {most} Mt Poreen tietoja, ja se on palvelimelle liikaa. Tallentamasi tiedot ovat ennallaan.
  unknown-host: Poretta ei voi avata osoitteessa {name}. Käytä sen sijaan tietokoneen IP-osoitetta. Jos ylläpidät tätä palvelinta, voit sallia nimen asetuksella STREAMLIT_SERVER_ALLOWED_HOSTS.
home:
  welcome: Tervetuloa takaisin
  title: Korttipeli, jossa kutonen voittaa kuninkaan
  lead: Pore on peräisin suomalaisesta kirjasta ja kuuluu Euroopan vanhimpaan korttipelisukuun. Opit sen pelaamalla kymmenessä minuutissa.
  play: Pelaamaan
  today: Tänään
  passed-game: Takaisin yhden puhelimen peliin
rules:
  title: Poreen säännöt
  in-short: Kädessä on kolme korttia, ja tikkiin lyödään niistä yksi. Jaon voittaa viidellä tikillä, ja voittaja panee pois pelimerkin. Pelin voittaa se, joka pääsee ensin eroon kaikista 12 merkistään.
  sources: Poreen ainoa tunnettu kuvaus on Kurki-Suonion korttipelikirjassa, jonka tunnemme yhden blogikirjoituksen kautta. Sieltä peräisin olevissa säännöissä on merkintä **Lähteestä**. Puuttuvat ja epäselvät kohdat olemme ratkaisseet itse. Niissä on merkintä **Oma tulkintamme**, eivätkä ne kuulu pelin perinteeseen.
  overview: Lyhyesti
  read: Lue säännöt
  chapters: Luvut
  no-such-chapter: Säännöissä ei ole sellaista lukua.
  search: Hae säännöistä
  try: seiska, haukku…
  find: Hae
  found: "Sääntöjä löytyi: {count}"
  none-found: Haulla ei löytynyt sääntöjä
  search-help: Kokeile yhtä sanaa, kuten seiska, haukku tai pelimerkki, tai korttia, kuten ristikuningas.
  in-lab: Kokeile tikkipajassa
  return: Takaisin sääntöön
  account: Lähteestä
  ruling: Oma tulkintamme
  house-rule: Kotisääntö
  why: "**Miksi:** {why}"
  example: "**Esimerkki:** {example}"
  finnish: Sovelluksen suomenkielisen tekstin on kirjoittanut kielimalli, eikä kukaan äidinkieleltään suomenkielinen ole lukenut sitä.
