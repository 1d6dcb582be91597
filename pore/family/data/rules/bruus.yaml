from: pagat-bruus
chapters:
  cards:
    rules:
      - en: These are the rules played in Schwesing, Germany. Four people play in pairs, with partners sitting opposite. The pack has 36 cards, from six to ace.
        fi: Näillä säännöillä pelataan Saksan Schwesingissä. Neljä pelaajaa pelaa pareittain, ja pelikaverit istuvat vastakkain. Pakassa on 36 korttia kutosesta ässään.
      - en: The top three cards, J♣, K♥ and 8♠ in that order, are called matadors. Then come the beaters (Stecher), which are the nines, aces, other jacks and sixes. Within a rank, the suits go ♣ ♠ ♥ ♦ from high to low.
        fi: "Kolme ylintä korttia eli matadorit ovat järjestyksessä J♣, K♥ ja 8♠. Niiden jälkeen tulevat kaatokortit (Stecher): ysit, ässät, muut sotilaat ja kutoset. Jos arvo on sama, maiden järjestys on ylimmästä alkaen ♣ ♠ ♥ ♦."
      - en: Sevens have power only when a seven is led, and then they rank by suit. The other 14 cards, including the black kings, are worthless (Luschen) and beat nothing.
        fi: Seiskoilla on voimaa vain, jos tikki aloitetaan seiskalla, ja silloin maa ratkaisee niiden järjestyksen. Muut 14 korttia, myös mustat kuninkaat, ovat arvottomia (Luschen) eivätkä voita mitään.
  deal:
    rules:
      - en: When the pack is cut, the cutter and the dealer each look at a bottom card and show it to an opponent. If either is a matador, the pack is shuffled again.
        fi: Kun pakka katkaistaan, katkaisija ja jakaja katsovat kumpikin yhden pohjakortin ja näyttävät sen vastustajalle. Jos se on matadori, pakka sekoitetaan uudelleen.
      - en: Everyone is dealt three cards at once, and the rest of the pack is the stock (bunk). The player on the dealer's left gets the first cards, and leads to the first trick.
        fi: Jokaiselle jaetaan kolme korttia kerralla, ja loput jäävät pakaksi (bunk). Jakajasta vasemmalla istuva saa korttinsa ensin ja aloittaa ensimmäisen tikin.
      - en: After each trick everyone draws as many cards as they played, all at once, starting with the winner. If the stock has too few, they are shared equally. Once it is empty, you play on with the cards in your hand.
        fi: Tikin jälkeen kukin nostaa kerralla yhtä monta korttia kuin löi, voittaja ensin. Jos pakka ei riitä, loput kortit jaetaan tasan. Sen jälkeen jatketaan käteen jääneillä korteilla.
    rulings:
      - en: The app shuffles until the bottom card is not a matador, and shows no cards.
        fi: Sovellus sekoittaa, kunnes pohjakortti ei ole matadori, eikä näytä kortteja.
  trick:
    rules:
      - en: Play goes clockwise. You may play any card, and never have to follow suit. The winner of a trick leads next.
        fi: Vuoro kiertää myötäpäivään. Minkä tahansa kortin saa lyödä, eikä maata tarvitse tunnustaa. Tikin voittaja aloittaa seuraavan.
      - en: "**If a seven is led,** the highest seven wins, and no other card has any power. Otherwise the highest matador or beater wins. If nobody plays one, the card that was led wins."
        fi: "**Jos tikki aloitetaan seiskalla,** korkein seiska voittaa eikä muilla korteilla ole voimaa. Muuten voittaa korkein matadori tai kaatokortti. Jos sellaista ei ole, aloituskortti voittaa."
  sets:
    rules:
      - en: The leader may play a **set**, which is two or three cards of the same rank. Everyone else then plays the same number of cards, of any ranks. To beat the best play so far, each of your cards must beat a different one of its cards. The winner gets one trick for each card that was led.
        fi: Aloittaja saa lyödä kaksi tai kolme samanarvoista korttia yhtä aikaa. Muut lyövät yhtä monta vapaasti valittua korttia. Tähän mennessä parhaan lyönnin voittaa vain, jos jokainen oma kortti voittaa siitä eri kortin. Voittaja saa yhtä monta tikkiä kuin aloituksessa oli kortteja.
      - en: If you hold three cards of the same rank, you may **seize the lead**, which means that you lead them out of turn. If two players want to, the one who would have played earlier gets the lead.
        fi: Jos sinulla on kolme samanarvoista korttia, saat **kaapata aloituksen** eli aloittaa niillä, vaikka ei olisi vuorosi. Jos halukkaita on kaksi, aloituksen saa se, jonka vuoro olisi tullut aiemmin.
    rulings:
      - en: You may seize the lead before any trick, even the first, once everyone has drawn. Players are asked in turn, starting with the one who was due to lead, and may say no. Play goes on clockwise from whoever seizes it.
        fi: Aloituksen saa kaapata ennen mitä tahansa tikkiä, ensimmäistäkin, kun kaikki ovat nostaneet. Pelaajilta kysytään vuorotellen varsinaisesta aloittajasta alkaen, eikä ole pakko kaapata. Vuoro jatkuu kaappaajasta myötäpäivään.
      - en: In a game with friends, everyone is asked once, at the start of the deal, and that answer holds for the whole deal. Waiting for one player to decide would give their cards away.
        fi: Kaverien kanssa pelattaessa asiaa kysytään kaikilta kerran jaon alussa, ja vastaus pätee koko jaon. Jos yhden pelaajan päätöstä odotettaisiin, hänen korttinsa paljastuisivat.
  risks:
    rules:
      - en: You can score by **daring** (wagen) to play a high card while the card just above it may still beat it. For 8♠ that card is K♥, and for K♥ it is J♣.
        fi: Pisteitä saa myös **riskeeraamalla** (wagen) eli lyömällä korkean kortin, vaikka sitä lähinnä ylempi kortti voi vielä tulla. Patakasia uhkaa K♥ ja herttakuningasta J♣.
      - en: "**You do not announce a dare.** Playing 8♠ or K♥ always counts as one if the card just above it has not been played and is not in your hand. It does not count if you play last, or if the stock is empty."
        fi: "**Riskiä ei ilmoiteta.** Patakasin tai herttakuninkaan lyöminen on aina riski, jos uhkaava kortti on vielä lyömättä eikä ole omassa kädessäsi. Riskiä ei kuitenkaan synny, jos lyöt viimeisenä tai pakka on tyhjä."
      - en: A dare fails only if an opponent **strikes** it (schlagen) by playing the card just above it to the same trick. So J♣ cannot strike 8♠. It does not matter who wins the trick, so a dare also counts when a seven was led, or in a play that loses.
        fi: Riski **kaatuu** (schlagen) vain, jos vastustaja lyö samaan tikkiin juuri uhkaavan kortin. J♣ ei siis kaada patakasin riskiä. Tikin voittajalla ei ole väliä, joten riski lasketaan myös seiskalla aloitetussa tikissä ja hävinneessä lyönnissä.
      - en: Only one side scores in a trick. If your dare is not struck, you score **1** point, and show your other cards to an opponent. If it is struck, the opponents score **2**.
        fi: Yhdestä tikistä saa pisteitä vain toinen puoli. Jos riskisi onnistuu, saatte **1** pisteen ja näytät muut korttisi vastustajalle. Jos se kaatuu, vastustajat saavat **2**.
      - en: If K♥ strikes 8♠ and is itself a dare, the side that played K♥ scores **3**. But if J♣ then strikes that K♥ (Generalschlag), the side that played J♣ scores **4** instead.
        fi: Jos patakasin kaatava K♥ on itsekin riski, sen lyönyt puoli saa **3** pistettä. Jos J♣ kaataa vielä senkin (Generalschlag), pisteet saa ristisotilaan lyönyt puoli, ja niitä on **4**.
      - en: If partners dare both 8♠ and K♥, they score **2**. But if J♣ strikes that K♥, the opponents score **3** instead.
        fi: Jos pelikaverit riskeeraavat sekä patakasin että herttakuninkaan, he saavat **2** pistettä. Jos J♣ kuitenkin kaataa herttakuninkaan, pisteet saavat vastustajat, ja niitä on **3**.
    rulings:
      - en: A card that is already in this trick counts as played. If you play a card together with the one just above it, the higher one counts as being in your hand.
        fi: Meneillään olevan tikin kortit katsotaan jo lyödyiksi. Jos lyöt samalla kertaa myös uhkaavan kortin, sen katsotaan olevan kädessäsi.
      - en: The others learn of a dare at the end of the trick. The app checks it, so nobody has to show their cards.
        fi: Riski paljastuu muille tikin lopussa. Sovellus tarkistaa sen, joten kortteja ei tarvitse näyttää.
  score:
    rules:
      - en: The deal ends when a side has five tricks. That side scores 1 point, or 2 if the opponents have taken no trick. Points for dares are counted first.
        fi: Jako päättyy, kun jompikumpi puoli saa viisi tikkiä. Voitosta saa yhden pisteen, tai kaksi, jos vastustajat jäivät ilman tikkejä. Riskien pisteet lasketaan ensin.
      - en: You take a matchstick for each point. The first side to collect 12 matches wins the game, even in the middle of a deal.
        fi: Joka pisteestä saa tulitikun. Ensimmäisenä 12 tulitikkua kerännyt puoli voittaa, vaikka kesken jaon.
variants:
  - en: In Treia the sixes are left out, and the game is played to 10 points. If a deal ends with four tricks each (Bock), its point is carried over to the next deal.
    fi: Treiassa pelataan ilman kutosia 10 pisteeseen, ja 4–4 päättyneen jaon (Bock) piste siirtyy seuraavaan.
  - en: Daring used to be optional. The game can also be played by two. A version for six is mentioned, but its rules are not given.
    fi: Riskeeraaminen oli ennen vapaaehtoista. Peliä voi pelata myös kahdestaan. Kuuden pelaajan pelikin mainitaan, mutta sen sääntöjä ei kerrota.
