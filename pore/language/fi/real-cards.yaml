pad:
  title: Pistelappu
  players: Pelaajat
  player: Pelaaja {count}
  dealer: "Jakaja: {name}"
  left: "Jäljellä {count:counter}"
  how: Napauta, mitä kukin voitti. Jaosta pääsee eroon yhdestä merkistä, tai kahdesta, jos vastustaja jäi ilman tikkejä (Metsä). Haukku on yhden arvoinen.
  earn: {deal: Jaon voitto, forest: Metsä, bark: Haukku}
  told:
    deal: "Jaon voitto: {name}. Pois pantiin {count:counter}."
    forest: "Jaon voitto: {name}. Vastustaja meni metsään. Pois pantiin {count:counter}."
    bark: "Haukun voitto: {name}. Pois pantiin {count:counter}."
  won: Samalla ratkesi koko peli.
  this-game: "Tämä peli: {points}"
  evening: "Yhteensä {count}. pelin jälkeen: {points}"
  next-game: Seuraava peli
  judge: Kuka voittaa?
  back: Takaisin pistelappuun
  seating:
    teams: Nimeä pelaajat myötäpäivään. Pelaajat 1 ja 3 ovat yksi joukkue, 2 ja 4 toinen.
    alone: Nimeä pelaajat myötäpäivään. Kukin pelaa omaan lukuunsa.
  who-deals: Kuka jakaa nyt
  save: Tallenna
  done: Valmis
  long-name: Nimessä saa olla enintään {most} merkkiä.
  new-evening: Uusi peli-ilta
  clears: Tämä pyyhkii kesken olevan pelin ja illan pisteet. Nimet säilyvät.
  keep: Säilytä pisteet
  clear: Pyyhi
  full: Lappu on täynnä. Aloita uusi peli-ilta kohdasta Pelaajat.
script:
  title: Opeta kavereille
  heading: Pore viidessä minuutissa
  lead: Tarvitset kolme kaveria ja tavallisen korttipakan. Kukin osa vie minuutin. Lue teksti ääneen ja pane kuvan kortit pöytään.
  pack:
    title: Pakka ja tavoite
    say: Ota pakasta pois kympit, neloset, kolmoset ja kakkoset. Pelikaverit istuvat vastakkain. Kädessä on kolme korttia, ja niistä saa lyödä minkä tahansa, koska maata ei tarvitse tunnustaa. Jaon voittaa se, joka saa ensin **viisi tikkiä**.
  ranking:
    title: Mikä voittaa
    say: "Ylimpänä on kolme korttia: **{trumps}**. Niiden jälkeen järjestys on **{ranks}**, ja samanarvoisista ratkaisee maa: {suits}. Muut kortit ovat seuraavaa sääntöä lukuun ottamatta arvottomia, ja jos tikissä on vain niitä, se heitetään pois."
  sevens:
    title: Seiskat
    say: Seiska on arvoton, **paitsi aloituskorttina**. Silloin sen voittaa vain korkeamman maan seiska tai K♣. Edes kolme ylintä korttia eivät voita sitä.
  deal:
    title: Pelatkaa yksi jako avoimin kortein
    say: Jaa kolme korttia myötäpäivään jakajasta alkaen. Tulkintamme mukaan jakajan vasemmalla puolella istuva aloittaa. Tikin voittaja panee oman korttinsa eteensä, nostaa ensimmäisenä ja aloittaa seuraavan tikin. Muut kortit menevät poistopinoon, joka sekoitetaan, kun pakka loppuu.
  extras:
    title: Pelimerkit, haukut ja monen kortin lyönnit
    say: Kummallakin puolella on 12 pelimerkkiä, ja pelin voittaa se, joka pääsee niistä eroon. Jaon voittaja panee pois yhden, tai kaksi, jos toiset jäivät ilman tikkejä. Kun lyöt Poreen tai Rakin, voit sanoa **”Minä haukun”**, jolloin tikin voittaja panee pois yhden. Aloittaa saa myös kahdella tai kolmella samanarvoisella. Kukin niistä on tikki, ellei joku voita kaikkia.
  begin: Laske pisteet
  cribs: Tulosta apulaput
