progress:
  title: Edistymisesi
  see: Katso edistymisesi
  rating: Vahvuusluku
  lessons: Oppitunnit
  puzzles: Valmiit pulmat
  sprint: Pikakisan ennätys
  over-time: Vahvuusluvun kehitys
  no-rating: Vahvuuslukuun vaikuttaa vain ensimmäinen yrityksesi. Ratkaise muutama pulma, niin käyrä ilmestyy tähän.
  chart: Alussa {first}, nyt {last}. Takana on {count:puzzle}.
  date: '{day}.{month}.{year}'
  months: 1 2 3 4 5 6 7 8 9 10 11 12
  mastery: Sääntö säännöltä
  about-mastery: Sääntö nousee tason, kun muistat sen vielä tauon jälkeen. Jos vastaat väärin, se palaa kertaukseen nopeammin.
  due: Kerrattavana nyt
  due-in: Kertaus {when}
  learnt: "{count}/{total} opittu"
  shaky: "epävarmoja {count}"
  mending: Vahvistumassa
  level:
    '0': Aloittamatta
    '1': Epävarma
    '2': Opittu
    '3': Varma
    '4': Hallussa
keeping:
  title: Omat tiedot
  file: Ota mukaasi
  why: Käyttäjätilejä ei ole. Edistymisesi tallentuu tähän selaimeen ja näkyy vain tässä osoitteessa. Se katoaa, jos tyhjennät selaustiedot. Safari poistaa sen myös, jos käytät selainta seitsemänä päivänä käymättä täällä. Voit tallentaa yhteen tiedostoon kaiken, myös kesken olevan pelin, pistelapun ja omat oppituntisi. Tiedoston tuominen täydentää nykyisiä tietoja.
  why-copied: Käyttäjätilejä ei ole. Tietosi tallentuvat tähän selaimeen. Kun niitä on kertynyt, palvelin säilyttää niistä salatun kopion {days} päivää viime käyntisi jälkeen. Kopion saa auki vain tämän selaimen evästeellä. Jos tyhjennät selaustiedot ja evästeet, menetät molemmat, joten tiedosto on varmin. Tiedoston tuominen täydentää nykyisiä tietoja.
  holds-keys: Tiedostossa on myös luokkiesi ja pöytiesi avaimet. Sen haltija voi toimia niissä sinun nimissäsi, joten älä anna sitä muille.
  why-as-guest: Kaikki, mitä teet vieraana, katoaa, kun suljet välilehden. Saat sen talteen viemällä sen tiedostoon, jonka voit tuoda omaan selaimeesi.
  copy: Ota varmuuskopio
  risk: Edistymisesi on tallessa tässä selaimessa. Safari poistaa sen, jos käytät selainta seitsemänä päivänä käymättä täällä. Vie se tiedostoon.
  export: Vie tiedostoon
  import: Tuo tiedostosta
  set-aside: Tallenna syrjään siirretyt tiedot
  imported: Tiedoston sisältö on lisätty tietoihisi.
  stayed:
    game: Täällä on toinen peli kesken, joten se säilyy. Voit tuoda tiedoston pelin, kun tämä on pelattu.
    passed-game: Tällä laitteella on toinen yhteinen peli kesken, joten se säilyy.
    score-pad: Pistelapulla on toisen illan pisteet, joten ne säilyvät.
  not-imported: '**Tiedostoa ei tuotu,** eikä mikään muuttunut.'
  refused:
    too-large: Se on suurempi kuin {count} Mt.
    unreadable: 'Rivi {line}: {detail}'
    whole-file: 'Sitä ei voi lukea: {detail}'
    not-progress: Se ei ole Poreesta viety tiedosto. Oppituntitiedosto avataan Opeta-sivulla.
    broken: 'Rivi {line}: tiedosto on vioittunut tai katkennut kesken.'
    damaged: 'Sen kohta ”{detail}” on vioittunut.'
    twice: '”{detail}” on tiedostossa kahdesti.'
    full-shelf: Selaimessa olisi yli {most} omaa oppituntia ja pulmasarjaa. Poista ensin joitakin.
    newer: Se on Poreen uudemmasta versiosta.
    too-many: 'Rivi {line}: tietueita on yli {detail}.'
    unknown: 'Rivi {line}: avain ”{detail}” on tuntematon.'
    repeated: 'Rivi {line}: ”{detail}” on tiedostossa kahdesti.'
    value: 'Rivi {line}: ”{detail}” puuttuu, tai sen arvo on mahdoton.'
  start-over: Aloita alusta
  about-reset: Sinulta kysytään varmistus, ennen kuin mitään poistetaan.
  reset-lesson: Nollaa oppitunti
  reset-all: Nollaa kaikki
  no-lessons: Et ole vielä aloittanut yhtään oppituntia.
  about-lesson: ”{title}” palaa alkuun, kuin et olisi koskaan avannut sitä.
  about-all: Tämä poistaa selaimesta oppituntien, pulmien, vahvuusluvun, kertausten ja pelattujen pelien tiedot, eikä sitä voi perua. Asetukset, kesken oleva peli, omat oppituntitiedostosi ja luokkasi säilyvät.
  about-all-as-guest: Tämä poistaa vieraana kertyneet oppituntien, pulmien, vahvuusluvun, kertausten ja pelattujen pelien tiedot, eikä sitä voi perua. Koneelle tallennettuun edistymiseen ei kosketa.
  about-copy: Myös palvelimen kopio poistetaan, ja uusi syntyy vasta, kun teet jotain uutta, opetat tai menet tunnille.
  copy-stays: Palvelimen kopiota ei juuri nyt saatu poistettua. Se poistetaan heti, kun se onnistuu.
  keep: Säilytä
  confirm: Kyllä, poista
  was-reset: Nollattu.
guest:
  title: Yhteisellä koneella
  switch: Vierastila
  badge: Vieras
  about: Aloitat puhtaalta pöydältä, ja uudet tiedot säilyvät vain tässä välilehdessä. Koneelle tallennettuun edistymiseen ei kosketa.
  leaving: Olet vierastilassa. Kun poistut siitä, kaikki tässä välilehdessä tehty katoaa.
  stay: Jatka vieraana
  leave: Poistu ja tyhjennä
