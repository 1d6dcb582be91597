preview:
  learn: Opi suomalainen korttipeli Pore lyhyillä oppitunneilla.
  puzzles: Kuka voittaa tikin? Pulmia Pore-korttipelistä perusteluineen.
  table: Pelaa Poretta ja kymmentä sen sukulaispeliä botteja vastaan valmentajan avulla.
  rules: Poreen kaikki säännöt. Tässä suomalaisessa korttipelissä seiska voi voittaa parhaan valtin.
  family: Poreen sukulaiset kartalla. Vanhin niistä, Karnöffel, mainitaan ensi kerran vuonna 1426.
  teach: Tuntisuunnitelmia, dioja ja monisteita Pore-korttipelin opettamiseen ryhmälle.
  progress: Mitä olet oppinut Pore-korttipelistä ja mitä kannattaa harjoitella seuraavaksi.
  join: Liity luokkaasi tai kavereidesi Pore-pöytään.
  cards: Pistelappu oikeilla korteilla pelattavaan Poreeseen.
opening:
  loading: Pore latautuu…
  kept: Pore latautuu. Ei tarvitse napauttaa uudelleen.
  stalled: Odotetaan verkkoyhteyttä. Lataus jatkuu siitä, mihin se jäi.
  cannot-run: Pore ei toimi tässä selaimessa, koska WebAssembly on pois päältä tai liian vanha. Päivitä selain tai kokeile toista. iPhonessa sulkutila kytkee sen pois.
  stopped: Pore pysähtyi. Jatka lataamalla sivu uudelleen. Tietosi ovat tallessa.
  too-old: Tämä selain on Poreelle liian vanha. Tarvitset vähintään Safarin version 16.4, Chromen version 111 tai Firefoxin version 121. Päivitä selain tai avaa osoite toisella laitteella.
device:
  works-offline: Toimii ilman verkkoyhteyttä.
  install: Asenna sovellus
  add: Lisää Koti-valikkoon
  why: Safari poistaa sivuston tallentamat tiedot, jos et käy sivustolla seitsemään päivään. Koti-valikon sovelluksessa ne säilyvät.
  step-save: "**1.** Sovellus on aluksi tyhjä, joten tallenna ensin tiedosto. Siinä ovat edistymisesi, kesken oleva peli ja omat oppituntisi."
  step-add: "**{number}.** Napauta Safarin **Jaa**-painiketta ja sitten **Lisää Koti-valikkoon**."
  step-open: "**{number}.** Avaa Pore uudesta kuvakkeesta."
  step-import: "**3.** Avaa Pore uudesta kuvakkeesta, napauta **Tuo edistymisesi Safarista** ja tuo tiedosto."
  save: Tallenna edistymiseni
  bring: Tuo edistymisesi Safarista
