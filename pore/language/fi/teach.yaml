teach:
  no-such-view: Linkin takaa ei löydy mitään. Tässä ovat opettajan työkalut.
  title: Opeta Poretta
  lead: Tarvitset vain tietokoneen ja projektorin. Valitse tuntisuunnitelma ja etene painamalla →.
  lab: {title: Tikkipaja, about: "Vastaa jokaiseen ”entä jos” -kysymykseen saman tien ja kerää tikeistä pulmasarja."}
  print: {title: Tulosteet, about: "Säännöt yhdellä sivulla, apulaput taskuun ja tehtävämonisteet vastauksineen."}
  edit: {title: Tee oma, about: "Kokoa oppitunti tai pulmasarja kortteja napauttamalla."}
  pick: {title: Esitä tai jaa, about: "Mikä tahansa oppitunti, pulmasarja, peli tai oma tiedosto."}
  class: {title: Yhteistunti, about: "Oppilaat liittyvät koodilla ja vastaavat puhelimilla. Sinä saat tulokset."}
  choose: Valitse, mitä opetat. Oma edistymisesi ei muutu.
  shelves: Aineiston lajit
  shelf: {lessons: Oppitunnit, puzzles: Pulmat, family: Sukulaiset, games: Pelit, own: Omat}
  nothing-own: Itse tehdyt ja tuodut aineistot näkyvät täällä.
  gone: Sitä ei enää ole tässä selaimessa.
  way:
    present: Projektorilla kortti kerrallaan.
    live: Oppilaat seuraavat ja vastaavat puhelimillaan, ja sinä saat tulokset.
    share: Oppilaat avaavat koodin tai linkin ja tekevät tehtävät itsekseen. Et saa nimiä etkä tuloksia.
  phones-ready: Sovellukseen pääsee puhelimilla.
  your-game: Nykyinen pelisi
plan:
  read: Suunnitelma ja ohjeet
  start: Aloita tunti
  start-now: Aloita heti
  return: Takaisin tunnille
  resume: Palaa tähän vaiheeseen
  min: min
  minutes: "{span} min"
  timing: "Vaihe {count}/{total} · minuutit {span}"
  prepare: Ennen tuntia
  how: Pääset koko tunnin läpi **→**-näppäimellä tai esitysohjaimella. Ohjeet näkyvät vasta pyynnöstä, ettei luokka näe vastauksia. Lue ne tästä, tulosta tämä sivu tai avaa ne erilliseen ikkunaan omalle näytöllesi.
  window:
    open: Avaa ohjeet toiseen ikkunaan
    why: Luokka näkee tämän näytön, joten ohjeet avautuvat omaan ikkunaansa.
    move: Vedä tämä ikkuna näytölle, jota luokka ei näe. Ohjeet vaihtuvat diojen mukana. Jos projektori näyttää kaiken, minkä itse näet, tulosta suunnitelma.
    show: Näytä ohjeet
  hide-notes: Piilota ohjeet
  say: Sano
  do: Tee
  watch: Huomaa
  open: Avaa
  notes: Ohjeet
  next: Seuraava vaihe
  previous: Edellinen vaihe
  back: Takaisin suunnitelmaan
  coming: "Seuraavaksi: {title}"
  over: Tunti päättyy tähän. Hyvin pelattu!
  ranks: "{ranks}"
  suits: "{suits}"
present:
  who-wins: Kuka voittaa?
  puzzle: Pulma
  game: Erä Poretta
  demo: Mallijako
  about-demo: Botit pelaavat yhden jaon avoimin kortein.
  start: Aloita
  next: Seuraava
  skip: Ohita
  reveal: Paljasta
  leave: Lopeta esitys
  fullscreen: Koko näyttö
  what-if: Entä jos…?
  place: "{count}/{total}"
  keys: {moving: "**→** eteen · **←** taakse", hands: "**H** äänestys", others: "**R** arvojärjestys · **F** koko näyttö"}
  answer: "Vastaus: {answer}"
  finished: Valmista!
  again: Alusta
  another-deal: Uusi jako
  broken: Tämä linkki ei toimi
  about-broken: Se on ehkä katkennut, tai se vie tiedostoon, jota tällä palvelimella ei ole. Pyydä linkki uudelleen.
  hand-of: "Käsi: {name}"
  dealt: "{name} jakoi kaikille kolme korttia."
  drawn: Kaikilla on taas kolme korttia.
  reshuffled: Poistopino sekoitettiin uudeksi pakaksi, ja kaikilla on taas kolme korttia.
  to-lead: "**{name}** aloittaa."
  to-play: "Vuorossa on **{name}**."
  bark: "**Haukku** on veto. Tämän tikin voittaja panee pois {count:counter-gen}."
  set: "**{count:card} kerralla.** Kaikki lyövät yhtä monta. Tikit saa vain voittamalla jokaisen kortin."
  ask-winner: "**Kuka voittaa tämän tikin?**"
  takes: "**{name}** voittaa."
  void: "**Tyhjä tikki.**"
  deal-won: "**{name}** voitti jaon."
  forest: "{name} jäi ilman tikkejä eli meni metsään."
  puts-away: Voittaja panee pois {count:counter-gen}.
  game-won: "**{name} voitti pelin!**"
what-if:
  ask: "**Muuta yhtä asiaa niin, että toinen kortti voittaa.**"
  way: "Tapa {count}/{total} muuttaa tikkiä {cards}"
hands:
  title: Äänestys
  how-many: Montako ääntä?
  next: Seuraava vastaus
  right: oikein
  score: "Oikein vastasi {count}/{total}"
  popular: "Yleisin virhe: {answer}"
  belief: Näin vastanneet ehkä luulevat, että {belief}.
share:
  tool: Jaa
  present: Esitä
  open-here: Avaa tässä
  scan: Osoita koodia puhelimen kameralla.
  code: Linkki QR-koodina
  copy: Kopioi linkki
  copied: Kopioitu
  about-task: Nimeä tai tunnusta ei tarvita. Näytä lopuksi tuloksesi.
  about-game: Käy peli läpi omalla näytölläsi.
  table: Pelaa jako
  about-table: Valitse pelimuoto ja pelaa botteja vastaan.
  checkup: Taitotesti
  about-checkup: Muutama tikki näyttää, oletko ymmärtänyt jotakin väärin.
  family: Karnöffelin suku
  about-family: Tutki karttaa, aikajanaa ja pelejä.
  rankings: Arvojärjestykset rinnakkain
  about-rankings: Katso, mitkä kortit ovat vahvoja missäkin pelissä.
  compare: Kokeile itse
  about-compare: Vaihda kortteja ja katso, mikä voittaa.
  same-network: Puhelimen on oltava samassa verkossa kuin tämä tietokone. Jos mitään ei aukea, palomuuri tai koulun verkko voi estää yhteyden.
  dense: Koodi on tiheä, joten skannaa se läheltä.
  no-code: Linkki on liian pitkä QR-koodiksi. Kopioi se ja lähetä oppilaille.
  local: Sovellukseen ei vielä pääse puhelimilla
  about-local: "Tämä selain ei ole suoraan yhteydessä Poreeseen, joten se ei voi ottaa puhelimia mukaan. Paina painiketta tietokoneella, jolla Pore on käynnissä, tai käynnistä Pore tällä komennolla:"
  show-command: Näytä komento (ei projektorille)
  then: Salli yhteys, jos palomuuri kysyy. Kun palaat tälle sivulle, koodi on tässä. Puhelinten on oltava samassa verkossa. Tietosi pysyvät tallessa.
  unpublished: Tästä jaetut linkit aukeavat vain tällä koneella. Julkaise kansio verkossa ja avaa Pore sieltä.
  no-network: Tällä tietokoneella ei ole verkko-osoitetta
  about-no-network: Sovellus sallii yhteydet verkosta, mutta tietokone ei näytä olevan verkossa. Liitä se samaan verkkoon tai jaettuun yhteyteen kuin puhelimet. Internetiä ei tarvita.
  look-again: Etsi uudelleen
  still-no-network: Verkkoa ei vieläkään löydy.
  other-address: Toinen osoite
  about-addresses: Tämä tietokone on useassa verkossa. Jos koodi ei avaa mitään, valitse sen verkon osoite, jossa puhelimet ovat.
  too-long: Tiedostosi ei mahdu linkkiin
  about-too-long: "Tiedosto on vain tässä selaimessa, joten oppilaiden puhelimet eivät saa sitä. Siirrä se kansioon ja anna tämä komento (KANSIO on kansion nimi):"
  without-phones: Eikö ole aikaa? Näytä sisältö projektorilla ja järjestä käsiäänestys.
  in-groups: "Pelatkaa oikeilla korteilla neljän ryhmissä tai yhdessä botteja vastaan."
  on-paper: "Numeroi paperi ja kirjoita siihen jokaisen tikin voittaja."
  shut-phones-out: Estä puhelimet
  about-letting-in: Kun otat puhelimet mukaan, saat linkin ja QR-koodin. Kuka tahansa tässä verkossa voi silloin avata Poreen, kunnes estät puhelimet tai sammutat Poreen. Salli yhteys, jos palomuuri kysyy.
  not-here: Puhelimet voi ottaa mukaan tai estää vain siltä tietokoneelta, jolla Pore on käynnissä.
  join-a-network: Tietokone ei ole verkossa. Liitä se samaan verkkoon tai jaettuun yhteyteen kuin puhelimet ja yritä uudelleen. Internetiä ei tarvita.
  cannot-listen: Pore ei saanut avattua porttiaan verkkoon. Portti voi olla toisen ohjelman käytössä, tai tietokone ei salli sen avaamista.
  let-phones-in: "Ota puhelimet mukaan"
task:
  back: Takaisin tehtävään
  back-to-result: Takaisin tulokseen
  others: Muut tehtäväsi
  unfinished: Kesken
  see-result: Katso tulos
  first-try: oikein ensi yrittämällä
  show: Näytä tämä opettajalle.
  right: Heti oikein
  missed: Väärin
  round: "{count}. yritys"
  again: Yritä uudelleen
  learn: Opettele koko peli
room:
  title: Luokka pelaa jaon
  about: Pelaatte yhdessä Etelän kättä, ja muilla paikoilla pelaavat botit.
  turn: "**Teidän vuoronne, Etelä.** Mitä pelataan?"
  moves: Vaihtoehdot
  keys: "**←** vaihtaa valintaa · **→** pelaa sen"
  play: Pelaa
  other: Vaihda
