noun:
  pupil: {one: oppilas, many: oppilasta}
rooms:
  refused:
    too-late: Kysymys ei ole enää auki, joten vastaustasi ei laskettu.
    much-content: Yhdelle luokalle mahtuu enintään {most} Mt omia tiedostoja. Avaa uusi luokka tai käytä pienempää tiedostoa.
    no-pupils: Kukaan ei ole vielä liittynyt.
    no-pupil: Tämä oppilas ei ole enää luokassa.
live:
  open: Yhteistunti
  have-code: Saitko koodin? Liity luokkaan tai pöytään
  teacher: Opettaja
  tool: Luokka
  yours: Omat luokkasi
  summary: "{day} · koodi {code} · {count:pupil}"
  is-led: Puhelimet seuraavat kaikkea, mitä esität tai jaat tässä välilehdessä.
  stop-leading: Lopeta ohjaaminen
  desk: Oppilaat ja tulokset
  to-desk: Takaisin luokkaan
  unnamed: Oma luokka
  name-class: Nimeä luokka
  about-name: Myös oppilaat näkevät nimen. Nimi ja koodi pysyvät samoina koko lukukauden.
  save-name: Tallenna
  example: Esimerkiksi 7B
  which: Mille luokalle pidät tämän tunnin?
  size: "{count:pupil}"
  new-name: Tai nimeä uusi luokka
  new: Avaa uusi luokka
  next-lesson: Aloita uusi tunti
  no-lesson: Nyt ei ole tuntia. Seuraava tunti näkyy tässä.
  sign-out: Kirjaa ulos kaikista selaimista
  about-sign-out: "Selaimia, joilla tämä oppilas on mukana: {count}. Vastaukset säilyvät, ja oppilas pääsee takaisin valitsemalla nimensä."
  without: Jatka ilman puhelimia
  not-following: Puhelimet eivät seuraa esitystä.
  cut-off: Oppilaiden puhelimet eivät saa yhteyttä luokkaan.
  about-cut-off: Kun Pore käynnistyy, siihen ei pääse puhelimilla. Jos otat ne mukaan, kuka tahansa tässä verkossa voi avata Poreen, kunnes estät puhelimet tai sammutat Poreen.
  scan: Skannaa koodi tai syötä numerot osoitteessa
  joined: "Mukana {count:pupil}"
  door-closed: Uusia ei oteta mukaan.
  own-pace: Omaan tahtiin
  together: Käydään läpi yhdessä
  set-again: Aloita kaikilla alusta
  about-again: Kaikki palaavat alkuun, myös ne, joilla tehtävä on kesken. Ensimmäiset vastaukset säilyvät tuloksissa.
  finished: "Valmiita: {count}/{total}"
  answered: "Vastanneita: {count}/{total}"
  ask-again: Kysy uudelleen
  seat: Jaa pöytiin
  seat-again: Jaa uusiin pöytiin
  seated: "Pöytiä: {count}"
  look-up: Olet mukana. Katso isoa näyttöä. Kysymykset tulevat tähän.
  yours-is: "Vastauksesi: {answer}"
  right-is: "**Oikea vastaus: {answer}**"
  wait-for-reveal: Vastaus tuli perille. Odota opettajaa.
  is-closed: Oikea vastaus on jo näytetty.
  handed-in: Opettaja on saanut tuloksesi.
  table-ready: Pöytäsi on valmis.
  to-table: Siirry pöytääsi
  no-table: Muut ovat jo pöydissään. Voit pelata sillä välin botteja vastaan.
  back: Takaisin tunnille
  project: Projektorille
  grid: Tulokset oppilaittain
  hide-grid: Piilota tulokset
  about-grid: Luvut kertovat, moneenko kysymykseen oppilas vastasi heti oikein. Älä näytä tätä luokalle.
  save: Lataa CSV
  file: pore-luokka
  set-checkup: Teetä taitotesti
  commonest: Yleisimmät väärinkäsitykset
  no-beliefs: Tähänastiset vastaukset eivät viittaa väärinkäsityksiin.
  held-by: Näin luulevia näyttää olevan {count}/{total}
  drill: "Täsmäharjoitus: {rule}"
  drill-together: Harjoitelkaa yhdessä
  drill-alone: Harjoitelkaa omaan tahtiin
  pupils: Oppilaat
  pupil: Oppilas
  name: Nimi
  total: Yhteensä
  beliefs: Näyttää luulevan
  csv: {right: "{title}: oikein", asked: "{title}: kysytty"}
  about-pupils: Valitse nimi, jos haluat muuttaa sitä tai poistaa oppilaan.
  nobody: Kukaan ei ole vielä liittynyt.
  away: poissa
  rename: Vaihda nimi
  remove: Poista luokasta
  about-remove: Poistetun oppilaan vastauksia ei enää lasketa, eikä samalla selaimella voi liittyä uudelleen. Jos et halua ketään uutta mukaan, ota pois valinta ”Uudet oppilaat voivat liittyä”.
  door: Uudet oppilaat voivat liittyä
  kept: Jos luokkaa ei enää käytetä, se poistetaan {day}. Voit ohjata sitä toiselta koneelta, kun valitset edistymissivulta Jatka toisella laitteella.
  lost-events: Osa tämän luokan tiedoista on vioittunut, joten tuloksista voi puuttua vastauksia.
  stopped: Tämän luokan tiedot ovat vioittuneet, joten sitä ei voi enää käyttää. Tässä ovat tulokset, jotka säilyivät. Lataa ne ja avaa uusi luokka.
  delete: Poista luokka
  about-delete: Nimet, vastaukset, läksyt ja pöydät poistetaan palvelimelta, eikä niitä saa takaisin.
  keep: Säilytä
  delete-now: Poista lopullisesti
