from: wiki-karnoffel
chapters:
  cards:
    rules:
      - en: No early rules survive. This is the reconstruction by Rudolf von Leyden and Michael Dummett.
        fi: Varhaisia sääntöjä ei ole säilynyt. Nämä ovat Rudolf von Leydenin ja Michael Dummettin kokoamat.
      - en: Four play in pairs, partners opposite, with 48 German-suited cards and no aces. Q stands for the Ober, J for the Unter and 10 for the Banner. Plain suits rank from the king down to the two.
        fi: Neljä pelaa pareittain, pelikaverit vastakkain. Saksalaisessa pakassa on 48 korttia ilman ässiä. Ober vastaa rouvaa, Unter sotilasta ja lippu kymppiä. Tavallisten maiden järjestys on kuninkaasta kakkoseen.
      - en: "In the chosen suit, the jack is the **Karnöffel** and beats everything. The seven is the **Devil**: when led it beats all but the Karnöffel, and otherwise it is a plain seven. Next come the six, the **Pope**, and the two, the **Kaiser**."
        fi: "Valitun maan sotilas on **Karnöffel**, joka voittaa kaiken. Seiska on **paholainen**: aloituskorttina se häviää vain Karnöffelille, muuten se on tavallinen seiska. Seuraavina tulevat kutonen eli **paavi** ja kakkonen eli **keisari**."
      - en: The chosen three beats the rest except kings, the four except kings and queens, and the five except kings, queens and jacks. The chosen K, Q, 10, 9 and 8 are no trumps.
        fi: Valitun maan kolmonen voittaa loput paitsi kuninkaat, nelonen paitsi kuninkaat ja rouvat ja vitonen paitsi kuninkaat, rouvat ja sotilaat. Valitun maan kuningas, rouva, kymppi, ysi ja kasi eivät ole valtteja.
  deal:
    rules:
      - en: Everyone gets five cards, one at a time, the first face up. The lowest of these names the **chosen suit**, and the earliest dealt breaks a tie. All then pick up their five. The other 28 are not used.
        fi: Jokainen saa viisi korttia yksitellen, ensimmäisen kuvapuoli ylöspäin. Avokorteista pienin määrää **valitun maan**, tasatilanteessa ensin jaettu. Sitten kaikki ottavat viisi korttiaan käteen. Muita 28 korttia ei käytetä.
        from: wiki-karnoffel guardcaptain
      - en: The dealer's left-hand neighbour leads, and deals next time.
        fi: Jakajasta vasemmalla istuva aloittaa ja jakaa seuraavaksi.
    rulings:
      - en: “Lowest” goes by the plain order, with the two lowest of all.
        fi: Pienin kortti määräytyy tavallisesta järjestyksestä, jossa kakkonen on alin.
  trick:
    rules:
      - en: Each plays any one card, clockwise, and the winner leads next. Partners may talk freely and advise each other.
        fi: Kukin lyö myötäpäivään minkä tahansa yhden kortin, ja voittaja aloittaa seuraavan tikin. Pelikaverit saavat puhua vapaasti ja neuvoa toisiaan.
      - en: When a plain suit is led, only that suit and the chosen J, 6, 2, 3, 4 and 5 can win.
        fi: Jos tikki aloitetaan tavallisella maalla, sen voi voittaa vain aloitusmaan kortti tai valitun maan sotilas, 6, 2, 3, 4 tai 5.
      - en: When the chosen suit is led, it ranks J, 7 (as the lead), 6, 2, K, 3, Q, 4, 5, 10, 9, 8, 7 (otherwise). No other suit can win.
        fi: Jos tikki aloitetaan valitulla maalla, järjestys on sotilas, 7 (aloituskorttina), 6, 2, kuningas, 3, rouva, 4, 5, 10, 9, 8 ja 7 (muuten). Muut maat eivät voi voittaa.
        from: period-games
      - en: The Devil may not be led to the first trick.
        fi: Paholaisella ei saa aloittaa ensimmäistä tikkiä.
        from: wiki-karnoffel guardcaptain
    rulings:
      - en: A king overtakes a chosen three only if it is of the suit led. The same goes for queens and jacks against the lower chosen cards.
        fi: Kuningas voittaa valitun maan kolmosen vain, jos se on aloitusmaata. Sama koskee rouvia ja sotilaita valitun maan pienempiä kortteja vastaan.
      - en: Wikipedia bars the Devil from the first trick altogether. We bar only the lead, as Overby does.
        fi: Wikipedia kieltää paholaisen ensimmäisestä tikistä kokonaan. Me kiellämme Overbyn tavoin vain sillä aloittamisen.
  score:
    rules:
      - en: The first side to take three tricks wins the deal.
        fi: Jaon voittaa puoli, joka saa ensin kolme tikkiä.
    rulings:
      - en: A deal earns a point, and five points win the game. There is no betting.
        fi: Jaosta saa pisteen, ja pelin voittaa viidellä pisteellä. Panoksia ei ole.
variants:
  - en: Overby plays all five tricks, with the same result.
    fi: Overbyn säännöissä pelataan kaikki viisi tikkiä, mikä ei muuta tulosta.
    from: guardcaptain
