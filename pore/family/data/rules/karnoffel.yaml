from: wiki-karnoffel
chapters:
  cards:
    rules:
      - en: No early rules survive. These were pieced together in modern times by Rudolf von Leyden and Michael Dummett.
        fi: Varhaisia sääntöjä ei ole säilynyt. Rudolf von Leyden ja Michael Dummett ovat koonneet nämä säännöt nykyaikana.
      - en: Four people play in pairs, with partners sitting opposite. The pack has German suits and 48 cards, with no aces. Here we call its Ober the queen, its Unter the jack and its Banner the ten.
        fi: Neljä pelaajaa pelaa pareittain, ja pelikaverit istuvat vastakkain. Pakka on saksalainen, ja siinä on 48 korttia ilman ässiä. Sen Ober vastaa rouvaa, Unter sotilasta ja lippu kymppiä.
      - en: In each deal one suit is the **chosen suit**, and some of its cards have special power. The other three are plain suits, which rank from the king down to the two.
        fi: Joka jaossa yksi maa on **valittu maa**, ja osalla sen korteista on erityistä voimaa. Muut kolme ovat tavallisia maita, joissa kuningas on ylin ja kakkonen alin.
      - en: The jack of the chosen suit is the **Karnöffel**, and beats everything. The seven is the **Devil**. When it is led, only the Karnöffel beats it, but otherwise it is an ordinary seven. Next comes the six, called the **Pope**, and then the two, called the **Kaiser**.
        fi: "Valitun maan sotilas on **Karnöffel**, joka voittaa kaiken. Seiska on **paholainen**: aloituskorttina se häviää vain Karnöffelille, muuten se on tavallinen seiska. Seuraavina tulevat kutonen eli **paavi** ja kakkonen eli **keisari**."
      - en: Below them come the chosen three, four and five. The three beats all the remaining cards except kings. The four also loses to queens, and the five also loses to queens and jacks. The chosen K, Q, 10, 9 and 8 are not trumps.
        fi: Niiden jälkeen tulevat valitun maan kolmonen, nelonen ja vitonen. Kolmonen voittaa kaikki loput kortit paitsi kuninkaat. Nelonen häviää lisäksi rouville ja vitonen sekä rouville että sotilaille. Valitun maan kuningas, rouva, kymppi, ysi ja kasi eivät ole valtteja.
  deal:
    rules:
      - en: Everyone is dealt five cards, one at a time. Each player's first card is dealt face up, and **the lowest of these decides the chosen suit**. If there is a tie, the card that was dealt first counts. Everyone then picks up all five cards. The other 28 are not used.
        fi: Jokaiselle jaetaan viisi korttia yksitellen. Kunkin ensimmäinen kortti jaetaan kuvapuoli ylöspäin, ja **niistä pienin määrää valitun maan**. Tasatilanteessa ratkaisee ensin jaettu. Sitten kaikki ottavat viisi korttiaan käteen. Muita 28 korttia ei käytetä.
        from: wiki-karnoffel guardcaptain
      - en: The player on the dealer's left leads to the first trick, and deals next time.
        fi: Jakajasta vasemmalla istuva aloittaa ensimmäisen tikin ja on seuraava jakaja.
    rulings:
      - en: The face-up cards are compared in the order of a plain suit, so the two is the lowest.
        fi: Avokortteja verrataan tavallisen maan järjestyksessä, joten kakkonen on pienin.
  trick:
    rules:
      - en: Play goes clockwise, and everyone plays one card. You never have to follow suit. The winner of a trick leads next. Partners may talk freely and advise each other.
        fi: Vuoro kiertää myötäpäivään, ja kukin lyö yhden kortin. Maata ei tarvitse tunnustaa. Tikin voittaja aloittaa seuraavan. Pelikaverit saavat puhua vapaasti ja neuvoa toisiaan.
      - en: When a plain suit is led, the highest card of that suit wins, unless the chosen J, 6, 2, 3, 4 or 5 beats it. No other card can win.
        fi: Jos tikki aloitetaan tavallisella maalla, sen maan korkein kortti voittaa, ellei valitun maan sotilas, 6, 2, 3, 4 tai 5 voita sitä. Muut kortit eivät voi voittaa.
      - en: When the chosen suit is led, no other suit can win. From high to low, its order is J, 7 (if it was led), 6, 2, K, 3, Q, 4, 5, 10, 9, 8. A seven that was not led is the lowest.
        fi: Jos tikki aloitetaan valitulla maalla, muut maat eivät voi voittaa. Järjestys on ylimmästä alkaen sotilas, 7 (jos sillä aloitettiin), 6, 2, kuningas, 3, rouva, 4, 5, 10, 9 ja 8. Jos seiskalla ei aloitettu, se on alin.
        from: period-games
      - en: The Devil may not be led to the first trick.
        fi: Paholaisella ei saa aloittaa ensimmäistä tikkiä.
        from: wiki-karnoffel guardcaptain
    rulings:
      - en: A king beats the chosen three only if the king is of the suit that was led. The same goes for queens and jacks against the lower chosen cards.
        fi: Kuningas voittaa valitun maan kolmosen vain, jos se on aloitusmaata. Sama koskee rouvia ja sotilaita valitun maan pienempiä kortteja vastaan.
      - en: Wikipedia does not allow the Devil in the first trick at all. We follow Glenn Overby's rules, which only forbid leading it.
        fi: Wikipedian mukaan paholaista ei saa lyödä ensimmäiseen tikkiin lainkaan. Me noudatamme Glenn Overbyn sääntöjä, joissa vain sillä aloittaminen on kielletty.
  score:
    rules:
      - en: The first side to take three tricks wins the deal.
        fi: Jaon voittaa puoli, joka saa ensin kolme tikkiä.
    rulings:
      - en: Winning a deal scores 1 point, and five points win the game. There is no betting.
        fi: Jaon voitosta saa pisteen, ja pelin voittaa viidellä pisteellä. Panoksia ei ole.
variants:
  - en: In Overby's rules all five tricks are played, which does not change the result.
    fi: Overbyn säännöissä pelataan kaikki viisi tikkiä, mikä ei muuta tulosta.
    from: guardcaptain
