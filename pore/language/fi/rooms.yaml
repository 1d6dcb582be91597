rooms:
  title: Liity luokkaan tai pöytään
  about-code: Kirjoita yhdeksän numeron koodi, jonka sait opettajalta tai kaverilta.
  code: Koodi
  with-code: Koodi {code}
  kind: {class: Liity luokkaan, table: Liity kaveripöytään}
  name: Nimesi
  about-name: Mikä tahansa lempinimi käy. Jos jätät kentän tyhjäksi, nimeksesi tulee {name}.
  join: Liity
  given-names: Saukko, Ilves, Jänis, Hirvi, Joutsen, Kurki, Pöllö, Kettu, Mäyrä, Majava, Norppa, Hauki, Ahven, Korppi, Harakka, Peippo, Näätä, Kärppä, Karhu, Susi, Siili, Orava, Poro, Metso, Haikara, Kuikka, Pääsky, Tiainen, Lohi, Kimalainen
  elsewhere: Yhteistunnit ja kaveripöydät ovat toisessa osoitteessa.
  go-there: Siirry sinne
  with-people: Pelaa muiden kanssa
  refused:
    off: Yhteistunnit ja kaveripöydät eivät ole käytössä tässä osoitteessa, mutta kaikki muu toimii.
    unreachable: Luokkien ja pöytien tietokantaan ei juuri nyt saada yhteyttä. Kaikki muu toimii.
    disk-full: Palvelimen levy on täynnä, joten tämä jäi tallentamatta. Aiemmin tallennettua voi yhä katsella. Palvelimen ylläpitäjän pitää vapauttaa tilaa.
    file-gone: Tiedosto, jossa luokat ja pöydät olivat, on poistettu tai siirretty. Palvelimen ylläpitäjä voi palauttaa sen tai aloittaa tyhjästä käynnistämällä ohjelman uudelleen.
    damaged: Tämän luokan tai pöydän tiedot ovat vioittuneet, joten sitä ei voi enää käyttää. Avaa uusi.
    bad-location: Luokkien ja pöytien tallennuspaikka (--rooms tai PORE_ROOMS) ei ole tiedoston polku eikä PostgreSQL-osoite. Osoitteen alussa pitää olla postgresql://, eikä sen edellä saa olla edes välilyöntiä.
    bad-url: Luokkien ja pöytien PostgreSQL-osoitetta (--rooms tai PORE_ROOMS) ei voi lukea. Kirjoita se muodossa postgresql://käyttäjä:salasana@palvelin:portti/tietokanta ilman välilyöntiä lopussa. Salasanan @-merkin tilalle tulee %40.
    newer: Luokkien ja pöytien tietokanta on tehty Poreen uudemmalla versiolla. Palvelimen ylläpitäjän pitää päivittää ohjelma.
    not-a-code: Koodissa pitää olla {digits} numeroa. Tarkista se ja kirjoita uudelleen.
    no-room: Tällä koodilla ei löydy luokkaa eikä pöytää. Tarkista koodi. Pöytä poistetaan, kun se on ollut käyttämättä {days} päivää, ja luokka puolen vuoden jälkeen tai kun opettaja poistaa sen.
    guessing: Vääriä koodeja on kokeiltu liian monta. Odota {minutes} minuuttia ja yritä uudelleen.
    closed: Uusia ei juuri nyt oteta mukaan. Pyydä opettajaa päästämään sinut sisään.
    full: Täällä on jo täyttä. Mukaan voi liittyä enintään {most} osallistujaa.
    removed: Sinut on poistettu tästä luokasta tai pöydästä.
    not-a-member: Et ole liittynyt tähän luokkaan tai pöytään.
    not-the-host: Sen voi tehdä vain se, joka avasi tämän luokan tai pöydän.
    no-name: Kirjoita nimi.
    long-name: Nimessä saa olla enintään {most} merkkiä.
    too-fast: Napautuksia tuli minuutissa liian monta. Odota hetki.
    long-log: Tätä luokkaa tai pöytää on käytetty niin paljon, ettei siihen mahdu enempää tietoja. Avaa uusi.
    server-full: Palvelimella on jo {most} luokkaa ja pöytää. Yritä myöhemmin uudelleen.
    too-many-opened: Sinulla on auki {most} luokkaa ja pöytää. Poista jokin luokka tai odota, kunnes vanha pöytä on ollut käyttämättä {days} päivää.
    seat-taken: Joku ehti juuri istua sille paikalle.
    no-seat: Sen voi tehdä vain pelaaja, jolla on paikka.
    still-here: Tuo pelaaja on yhä paikalla.
