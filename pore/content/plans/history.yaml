minutes: 45
title:
  en: The long journey of a card game
  fi: Korttipelin pitkä matka
summary:
  en: The class follows the game from Karnöffel to Pore. Pupils guess, watch one deal and play another. All you need is a clicker.
  fi: Luokka seuraa peliä Karnöffelistä Poreeseen. Oppilaat arvaavat, katsovat yhden jaon ja pelaavat toisen. Tarvitset vain esitysohjaimen.
prepare:
  - en: Connect the projector. Nobody needs cards or a phone, and nobody has to know the games.
    fi: Kytke projektori. Kortteja tai puhelimia ei tarvita, eikä pelejä tarvitse osata etukäteen.
  - en: Try step 4 beforehand. In it you choose the class's card with the back key, and play it with the forward key.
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
      en: Today we follow one card game on its long journey from a German town to Finland. You cannot know these answers, so guess!
      fi: Tänään seuraamme yhden korttipelin pitkää matkaa saksalaisesta kaupungista Suomeen. Näitä vastauksia ette voi tietää, joten arvatkaa!
    do:
      en: Read out the choices, take a show of hands, and press → to show the answer. Write 1426 at the left end of the board.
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
      fi: Neljä pelaajaa lyö kukin yhden kortin. Niistä syntyy tikki, ja ensimmäinen kortti on aloituskortti. Paras kortti voittaa, ja sen lyöjä aloittaa seuraavan tikin.
    do:
      en: For each trick, first ask which suit is chosen and which was led. Then vote on the winner. The ranking of the cards is shown above the trick.
      fi: Kysy joka tikissä ensin, mikä maa on valittu ja millä aloitettiin. Äänestäkää sitten. Korttien järjestys näkyy tikin yläpuolella.
    watch:
      en: No rules survive from 1426. These were pieced together by Rudolf von Leyden and Michael Dummett. The cards have German suits, but the text uses the familiar ones, which are shown in each card's corner.
      fi: Vuoden 1426 sääntöjä ei ole säilynyt. Nämä ovat Rudolf von Leydenin ja Michael Dummettin kokoamat. Korteissa on saksalaiset maat, mutta teksteissä käytetään tuttuja maita, jotka näkyvät korttien kulmissa.
  - title:
      en: Watch a deal
      fi: Katsotaan yksi jako
    minutes: 7
    params: {view: present, demo: "1053", relative: karnoffel}
    say:
      en: Players who sit opposite each other are a team. Everyone has five cards, and three tricks win the deal. Can you find the Karnöffel, the Devil and the Pope?
      fi: Vastakkain istuvat ovat joukkue. Kullakin on viisi korttia, ja jaon voittaa kolmella tikillä. Löydättekö Karnöffelin, paholaisen ja paavin?
    do:
      en: The small cards are the players' hands. Press → to play each card, and let the class say who wins each trick.
      fi: Pienet kortit ovat pelaajien kädet. Tuo kortit pöytään painamalla → ja pyydä luokkaa nimeämään jokaisen tikin voittaja.
    watch:
      en: The chosen suit is leaves (♠). In trick 1 the Karnöffel beats a king. In trick 2 the Devil is led, and wins. The Pope takes trick 5, which wins the deal.
      fi: Valittu maa on lehti (♠). Tikissä 1 Karnöffel voittaa kuninkaan. Tikissä 2 paholainen aloittaa ja voittaa. Paavi vie tikin 5 ja samalla jaon.
  - title:
      en: The class plays
      fi: Luokka pelaa
    minutes: 8
    params: {view: present, demo: "365", relative: karnoffel, room: "1"}
    say:
      en: Now we all share one hand of cards, and our partner is a bot. In Karnöffel partners may talk freely, so tell us which card you would play, and why.
      fi: Nyt meillä on yhteiset kortit, ja pelikaverimme on botti. Karnöffelissä saa neuvotella vapaasti, joten kertokaa, minkä kortin löisitte ja miksi.
    do:
      en: On your turn, take two suggestions and vote. Press ← to mark the next card, and → to play the marked one. If you press ← after the last card, the game goes back, so you can try another way.
      fi: Pyydä omalla vuorollanne kaksi ehdotusta ja äänestäkää. Siirrä merkki seuraavaan korttiin painamalla ← ja lyö merkitty kortti painamalla →. Jos painat ← viimeisen kortin kohdalla, peli palaa taaksepäin ja voitte kokeilla toista tapaa.
    watch:
      en: The chosen suit is acorns (♣), and you hold the Pope and the Devil. The Devil is wasted unless you lead it, so win a trick first. North is your partner, so do not beat North's card. It is possible to win this deal.
      fi: Valittu maa on terho (♣), ja teillä on paavi ja paholainen. Paholainen menee hukkaan, ellei sillä aloita, joten voittakaa ensin tikki. Pohjoinen on pelikaverinne, joten älkää lyökö hänen korttinsa yli. Jaon voi voittaa.
  - title:
      en: The game travels
      fi: Peli lähtee matkalle
    minutes: 4
    say:
      en: The game spread, and changed on the way. Its relatives are known from Switzerland to Greenland.
      fi: Peli levisi ja muuttui matkalla. Sen sukulaisia tunnetaan Sveitsistä Grönlantiin.
    do:
      en: Each press of → adds games to the map. When it is full, ask what most of the places have in common. The timeline comes next, one game at a time. Add the years 1648, 1804 and 1973 to the board.
      fi: Jokainen →-painallus tuo kartalle lisää pelejä. Kun kartta on täynnä, kysy, mitä yhteistä useimmilla paikoilla on. Sitten tulee aikajana peli kerrallaan. Lisää taululle vuodet 1648, 1804 ja 1973.
    watch:
      en: Most of the places are on coasts and islands. Each date is only the first mention that we know of. Two games can be alike without one coming from the other.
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
      en: Vote on each trick. After each answer, ask what has stayed the same and what is new, and list both on the board.
      fi: Äänestäkää jokaisesta tikistä. Kysy vastauksen jälkeen, mikä on säilynyt ja mikä on uutta, ja kokoa molemmat taululle.
    watch:
      en: At the end, keep three things apart. It is a fact that the book came out in 1973. It is Anthony Smith's opinion that its text on the game was translated from Danish. It is our own inference that Pore reached Finland in a book.
      fi: Pidä lopussa kolme asiaa erillään. Vuoden 1973 kirja on tosiasia. Se, että teksti on käännetty tanskasta, on Anthony Smithin arvio. Se, että Pore tuli kirjan mukana, on oma päätelmämme.
  - title:
      en: And so to Pore
      fi: Ja viimein Pore
    minutes: 4
    params: {view: present, set: KH-AS-JC-8S~7D-KH-9C-AS~7H-JC-KC-8S}
    say:
      en: This is Pore (PO-reh), the Finnish game of the family. I will not tell you its rules. You have met so many of its relatives that you hardly need them.
      fi: Tämä on Pore, suvun suomalainen jäsen. En kerro sen sääntöjä. Olette nähneet jo niin monta sen sukulaista, että tuskin tarvitsette niitä.
    do:
      en: Vote on all three tricks, and ask each time which older game gave the answer away.
      fi: Äänestäkää kaikista kolmesta tikistä. Kysy joka kerta, mistä vanhemmasta pelistä vastauksen saattoi päätellä.
    watch:
      en: In the first trick the jack wins, as in Bruus. In the second the led seven wins, like the Devil. In the last K♣ beats the seven, as in Danish Brus.
      fi: Ensimmäisessä tikissä voittaa sotilas kuten Bruusissa. Toisessa voittaa aloitusseiska paholaisen tapaan. Viimeisessä K♣ kaataa seiskan kuten Tanskan Brusissa.
  - title:
      en: What has lasted?
      fi: Mikä on säilynyt?
    minutes: 3
    say:
      en: Suits, names and packs have changed. What would a player from 1426 still recognise?
      fi: Maat, nimet ja pakat ovat vaihtuneet. Minkä vuoden 1426 pelaaja yhä tunnistaisi?
    do:
      en: Take answers, and then press →. The slide shows a trick in which a seven was led, and the names of the games. Have the class guess in which game the seven loses, and press → for the answers.
      fi: Kerää vastaukset ja paina →. Dialla on seiskalla aloitettu tikki ja pelien nimet. Anna luokan arvata, missä pelissä seiska häviää, ja paljasta vastaukset painamalla →.
    watch:
      en: Two things have lasted. Some low cards still rank above the kings, and a seven is still strong when it is led. Icelandic Brús is the only game here whose sevens have no power.
      fi: "Kaksi asiaa on säilynyt: osa pienistä korteista on yhä kuninkaiden yläpuolella, ja seiska on yhä vahva aloituskorttina. Näistä peleistä vain Islannin Brúsissa seiskoilla ei ole voimaa."
    links:
      - label: {en: One trick in every game, fi: Sama tikki joka pelissä}
        params: {view: family, slide: compare, trick: 7H-JC-8S, chosen: H}
