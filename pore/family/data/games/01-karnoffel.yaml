id: karnoffel
name: Karnöffel
inside: {en: in Karnöffel, fi: Karnöffelissä}
also: [Karnoeffel]
branch: one
summary:
  en: The oldest of them all. In one chosen suit, a jack beats the Devil, the Pope and the Kaiser.
  fi: Suvun vanhin. Valitussa maassa sotilas voittaa paholaisen, paavin ja keisarin.
cover: JH 7H 6H
has_german_suits: true
place: {en: "Nördlingen, Germany", fi: "Nördlingen, Saksa", at: [48.9, 10.5], label: [87, 91]}
records:
  - {when: 1426, years: [1426, 1426], en: first recorded, fi: ensimmäinen maininta, from: wiki-karnoffel parlett-karnoffel}
players: {en: "Four, in pairs", fi: "Neljä, pareittain", from: wiki-karnoffel guardcaptain}
pack: {en: "48 German-suited cards, without aces", fi: 48 kortin saksalainen pakka ilman ässiä, from: wiki-karnoffel guardcaptain}
hand: {en: Five cards, fi: Viisi korttia, from: guardcaptain}
ranking_sources: period-games wiki-karnoffel
names:
  - {of: chosen J, en: Karnöffel, fi: Karnöffel, from: parlett-karnoffel}
  - {of: chosen 7, en: Devil, fi: Paholainen, from: parlett-karnoffel}
  - {of: chosen 6, en: Pope, fi: Paavi, from: parlett-karnoffel}
  - {of: chosen 2, en: Kaiser, fi: Keisari, from: parlett-karnoffel}
  - {of: chosen 3, en: Over-taker, fi: Oberin kaataja, from: period-games}
  - {of: chosen 4, en: Under-taker, fi: Unterin kaataja, from: period-games}
  - {of: chosen 5, en: Suit-taker, fi: Maan kaataja, from: period-games}
play:
  - en: No detailed early rules survive. Von Leyden and Dummett reconstructed today's from the Swiss Kaiserspiel.
    fi: Tarkkoja varhaisia sääntöjä ei ole säilynyt. Von Leyden ja Dummett kokosivat nykyiset sveitsiläisen Kaiserspielin pohjalta.
    from: wiki-karnoffel
  - en: Early witnesses are a poem by Meissner, from about 1450, and a sermon that Geiler gave in 1496.
    fi: Pelistä kertovat jo Meissnerin runo noin vuodelta 1450 ja Geilerin saarna vuodelta 1496.
    from: parlett-karnoffel
  - en: Each player's first card is dealt face up. The lowest of these names the chosen suit, and the earliest breaks a tie.
    fi: Jokaisen ensimmäinen kortti jaetaan kuvapuoli ylöspäin. Niistä pienin määrää valitun maan, ja tasatilanteessa ratkaisee ensin jaettu.
    from: guardcaptain
  - en: Nobody has to follow suit, and partners may confer. Three of the five tricks win the deal.
    fi: Maata ei tarvitse tunnustaa, ja pelikaverit saavat neuvotella. Jaon voittaa kolmella tikillä viidestä.
    from: guardcaptain
  - en: The Devil has power only when it is led, and it may not open the first trick.
    fi: Paholaisella on voimaa vain aloituskorttina, eikä sillä saa aloittaa ensimmäistä tikkiä.
    from: guardcaptain
conflicts:
  - {en: "Britannica dates the game to 1428, not 1426.", fi: Britannican mukaan vuosi on 1428 eikä 1426., from: britannica}
  - en: Wikipedia calls all the lesser beating cards Kaisers, not only the two.
    fi: Wikipedia kutsuu keisareiksi kaikkia pienempiä kaatokortteja eikä vain kakkosta.
    from: wiki-karnoffel
  - en: In the reconstruction the Karnöffel beats even the seven. A passage in Grimm's dictionary, traced to a book of 1517, says that it beat everything except the seven.
    fi: Nykysäännöissä Karnöffel voittaa seiskankin. Grimmin sanakirjan kohta, joka on jäljitetty vuoden 1517 kirjaan, sanoo sen voittaneen kaiken muun paitsi seiskan.
    from: timarit
gaps:
  - en: Whether it had anything like barking, or leads of several cards. We have seen neither.
    fi: Oliko pelissä mitään haukkumisen tapaista tai monen kortin aloituksia. Emme ole nähneet kumpaakaan.
example: QD 3H KD 6H
