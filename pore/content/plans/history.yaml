minutes: 45
title:
  en: Six hundred years of one card game
  fi: Yhden korttipelin kuusisataa vuotta
summary:
  en: "From Karnöffel in 1426 to Pore: the room guesses, watches a deal and plays one. A clicker is all you need."
  fi: "Vuoden 1426 Karnöffelistä Poreeseen: luokka arvaa, katsoo yhden jaon ja pelaa toisen. Tarvitset vain esitysohjaimen."
prepare:
  - en: Connect the projector. Nobody needs cards or a phone, or to know any of the games.
    fi: Kytke projektori. Kortteja tai puhelimia ei tarvita, eikä pelejä tarvitse osata etukäteen.
  - en: Try step 4 once. There the back key chooses the room's card, and the forward key plays it.
    fi: Kokeile vaihetta 4 etukäteen. Siinä luokan kortti valitaan taakse-näppäimellä ja lyödään eteen-näppäimellä.
links:
  - {label: {en: Print the map and timeline, fi: Tulosta kartta ja aikajana}, params: {view: print}}
steps:
  - title:
      en: Three guesses
      fi: Kolme arvausta
    minutes: 4
    params: {view: present, lesson: three-guesses}
    say:
      en: Today we follow one card game through six hundred years, from a German town to Finland. You cannot know these answers, so guess!
      fi: Tänään seuraamme yhtä korttipeliä kuudensadan vuoden ajan saksalaisesta kaupungista Suomeen. Näitä vastauksia ette voi tietää, joten arvatkaa!
    do:
      en: Read out the choices and ask for hands, then press → to reveal. Write 1426 at the left end of the board.
      fi: Lue vaihtoehdot, pyydä viittaamaan ja paljasta vastaus painamalla →. Kirjoita taulun vasempaan reunaan 1426.
    watch:
      en: Most will pick the king. Ask why people who lived under kings might enjoy a game in which a foot soldier beats one.
      fi: Useimmat valitsevat kuninkaan. Kysy, miksi kuninkaiden alamaiset saattoivat pitää pelistä, jossa rivisotilas voittaa kuninkaan.
  - title:
      en: How Karnöffel is played
      fi: Näin Karnöffeliä pelataan
    minutes: 7
    params: {view: present, lesson: family-karnoffel}
    say:
      en: Four players put down one card each. That is a trick, and its first card is the lead. The best card wins, and its player leads next.
      fi: Neljä pelaajaa lyö kukin yhden kortin. Se on tikki, ja sen ensimmäinen kortti on aloitus. Paras kortti voittaa, ja sen lyöjä aloittaa seuraavan tikin.
    do:
      en: At each trick, ask first which suit is chosen and which was led. Then vote. The order of the cards is above the trick.
      fi: Kysy joka tikissä ensin, mikä maa on valittu ja millä aloitettiin. Äänestäkää sitten. Korttien järjestys näkyy tikin yläpuolella.
    watch:
      en: No rules of 1426 survive. These were reconstructed by Rudolf von Leyden and Michael Dummett. The sentences use the familiar suits, which are in each card's corner.
      fi: Vuoden 1426 sääntöjä ei ole säilynyt. Nämä ovat Rudolf von Leydenin ja Michael Dummettin kokoamat. Teksteissä käytetään tuttuja maita, jotka näkyvät korttien kulmissa.
  - title:
      en: Watch a deal
      fi: Katsotaan yksi jako
    minutes: 7
    params: {view: present, demo: "1053", relative: karnoffel}
    say:
      en: Those who sit opposite are a team. Everyone has five cards, and three tricks win the deal. Can you find the Karnöffel, the Devil and the Pope?
      fi: Vastakkain istuvat ovat joukkue. Kullakin on viisi korttia, ja jaon voittaa kolmella tikillä. Löydättekö Karnöffelin, paholaisen ja paavin?
    do:
      en: The small cards are the hands. Press → for each card, and let the room call the winner of each trick.
      fi: Pienet kortit ovat pelaajien kädet. Tuo kortit pöytään painamalla → ja pyydä luokkaa nimeämään jokaisen tikin voittaja.
    watch:
      en: Leaves (♠) are chosen. In trick 1 the Karnöffel beats a king. In trick 2 the Devil is led, and wins. The Pope takes trick 5, and with it the deal.
      fi: Valittu maa on lehti (♠). Tikissä 1 Karnöffel voittaa kuninkaan. Tikissä 2 paholainen aloittaa ja voittaa. Paavi vie tikin 5 ja samalla jaon.
  - title:
      en: The room plays
      fi: Luokka pelaa
    minutes: 8
    params: {view: present, demo: "365", relative: karnoffel, room: "1"}
    say:
      en: Now we play one hand together, with a bot as our partner. Karnöffel lets partners talk freely, so argue for your card.
      fi: Nyt pelaamme yhtä kättä yhdessä, ja pelikaverimme on botti. Karnöffelissä saa neuvotella vapaasti, joten perustelkaa korttinne.
    do:
      en: On your turn, take two suggestions and vote. ← moves to the next card, and → plays the marked one. Past the last card, ← goes back, so you can try another way.
      fi: Pyydä omalla vuorollanne kaksi ehdotusta ja äänestäkää. ← siirtää merkin seuraavaan korttiin, ja → lyö merkityn kortin. Viimeisen kortin jälkeen ← palaa taaksepäin, joten voitte kokeilla toistakin tapaa.
    watch:
      en: Acorns (♣) are chosen, and you hold the Pope and the Devil. The Devil is wasted unless you lead it, so win a trick first. Do not beat your own partner, North. The deal can be won.
      fi: Valittu maa on terho (♣), ja teillä on paavi ja paholainen. Paholainen menee hukkaan, ellei sillä aloita, joten voittakaa ensin tikki. Älkää lyökö pelikaverinne pohjoisen yli. Jaon voi voittaa.
  - title:
      en: The game travels
      fi: Peli lähtee matkalle
    minutes: 4
    say:
      en: The game spread, and changed on the way. Its relatives are known from Switzerland to Greenland.
      fi: Peli levisi ja muuttui matkalla. Sen sukulaisia tunnetaan Sveitsistä Grönlantiin.
    do:
      en: Each press of → adds games to the map. When it is full, ask what most of the places have in common. The timeline comes next, a game at a time. Add 1648, 1804 and 1973 to the board.
      fi: Jokainen →-painallus tuo kartalle lisää pelejä. Kun kartta on täynnä, kysy, mitä yhteistä useimmilla paikoilla on. Sitten tulee aikajana peli kerrallaan. Lisää taululle vuodet 1648, 1804 ja 1973.
    watch:
      en: Most are coasts and islands. A date is only the first record that we know of, and two games can be alike without one coming from the other.
      fi: Useimmat ovat rannikoita ja saaria. Vuosiluku on vain ensimmäinen tuntemamme maininta, eikä samankaltaisuus todista, että peli olisi syntynyt toisesta.
    links:
      - {label: {en: The map, fi: Kartta}, params: {view: family, slide: map}}
      - {label: {en: The timeline, fi: Aikajana}, params: {view: family, slide: timeline}}
  - title:
      en: The journey north
      fi: Matka pohjoiseen
    minutes: 8
    params: {view: present, lesson: journey-north}
    say:
      en: Here are five games that you have never seen. You know Karnöffel, and that will take you surprisingly far.
      fi: Tässä on viisi peliä, joita ette ole koskaan nähneet. Osaatte Karnöffeliä, ja sillä pääsee yllättävän pitkälle.
    do:
      en: Vote on each trick. After each answer, ask what has stayed and what is new, and list both on the board.
      fi: Äänestäkää jokaisesta tikistä. Kysy vastauksen jälkeen, mikä on säilynyt ja mikä on uutta, ja kokoa molemmat taululle.
    watch:
      en: Keep three things apart at the end. The book of 1973 is a fact. Anthony Smith judges that it was translated from Danish. From that we infer that Pore reached Finland in a book.
      fi: Pidä lopussa kolme asiaa erillään. Vuoden 1973 kirja on tosiasia. Se, että teksti on käännetty tanskasta, on Anthony Smithin arvio. Se, että Pore tuli kirjan mukana, on oma päätelmämme.
  - title:
      en: And so to Pore
      fi: Ja viimein Pore
    minutes: 4
    params: {view: present, set: KH-AS-JC-8S~7D-KH-9C-AS~7H-JC-KC-8S}
    say:
      en: This is Pore (PO-reh), the Finnish one. I will not tell you its rules. After six hundred years, you hardly need them.
      fi: Tämä on Pore, suvun suomalainen jäsen. En kerro sen sääntöjä. Kuudensadan vuoden jälkeen tuskin tarvitsette niitä.
    do:
      en: Vote on all three tricks, and ask each time which older game gave the answer away.
      fi: Äänestäkää kaikista kolmesta tikistä. Kysy joka kerta, mistä vanhemmasta pelistä vastauksen saattoi päätellä.
    watch:
      en: First the jack wins, as in Bruus. Then the led seven, like the Devil. Last K♣ fells the seven, as in Danish Brus.
      fi: Ensin voittaa sotilas kuten Bruusissa. Sitten voittaa aloitusseiska kuten paholainen. Lopuksi K♣ kaataa seiskan kuten Tanskan Brusissa.
  - title:
      en: What has lasted?
      fi: Mikä on säilynyt?
    minutes: 3
    say:
      en: Suits, names and packs have changed. What would a player from 1426 still recognise?
      fi: Maat, nimet ja pakat ovat vaihtuneet. Minkä vuoden 1426 pelaaja yhä tunnistaisi?
    do:
      en: Take answers, then press → to see one trick, led with a seven, and the names of the games. Have the room guess in which game the seven loses, and press → for the answers.
      fi: Kerää vastaukset ja paina →. Dialla on seiskalla aloitettu tikki ja pelien nimet. Anna luokan arvata, missä pelissä seiska häviää, ja paljasta vastaukset painamalla →.
    watch:
      en: "Two things have lasted: low cards lifted above the kings, and a seven that is strong when led. Icelandic Brús is the one without that seven."
      fi: "Kaksi asiaa on säilynyt: kuninkaiden yli nostetut pienet kortit ja aloituskorttina vahva seiska. Islannin Brúsista tuo seiska puuttuu."
    links:
      - label: {en: One trick in every game, fi: Sama tikki joka pelissä}
        params: {view: family, slide: compare, trick: 7H-JC-8S, chosen: H}
