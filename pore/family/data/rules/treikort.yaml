from: pagat-treikort
chapters:
  cards:
    rules:
      - en: "Three people play, each for themselves. The pack has 27 cards: all the aces, jacks, eights, sevens and sixes, and also Q♣, 2♠, K♦, 2♥, 4♣, 9♥ and 9♦."
        fi: "Pelaajia on kolme, ja kukin pelaa omaan lukuunsa. Pakassa on 27 korttia: kaikki ässät, sotilaat, kasit, seiskat ja kutoset sekä Q♣, 2♠, K♦, 2♥, 4♣, 9♥ ja 9♦."
      - en: The top cards are Q♣, 2♠, K♦, 2♥, 4♣, 8♠, 9♥ and 9♦, in that order. Then come the aces, the jacks, the sixes and the three other eights. Among these the suit does not matter. If two cards are equal, the one played first wins.
        fi: Ylimmät kortit ovat järjestyksessä Q♣, 2♠, K♦, 2♥, 4♣, 8♠, 9♥ ja 9♦. Sitten tulevat ässät, sotilaat, kutoset ja kolme muuta kasia. Niiden maalla ei ole väliä, ja samanarvoisista voittaa aiemmin lyöty.
  deal:
    rules:
      - en: Everyone is dealt nine cards, three at a time, so no cards are left over. The player on the dealer's left leads first.
        fi: Jokaiselle jaetaan yhdeksän korttia kolme kerrallaan, joten yli ei jää yhtään. Jakajasta vasemmalla istuva aloittaa.
  trick:
    rules:
      - en: Play goes clockwise, and everyone plays one card. The highest card wins, and its player leads next. Cards are never played together, and there are no risks or bets.
        fi: Kukin lyö myötäpäivään yhden kortin. Korkein voittaa, ja sen lyöjä aloittaa seuraavan tikin. Monen kortin lyöntejä, riskejä tai panoksia ei ole.
      - en: "**Nothing beats a led seven.** A seven that was not led beats nothing. You may lead a seven only after you have won a trick, so never to the first trick."
        fi: "**Aloitusseiskaa ei voita mikään.** Muuten seiskat eivät voita mitään. Seiskalla saa aloittaa vasta, kun on voittanut tikin, joten ensimmäistä tikkiä sillä ei saa aloittaa."
    rulings:
      - en: You never have to follow suit. We take this from the related game Alkort.
        fi: Maata ei tarvitse tunnustaa. Sääntö on otettu sukulaispeli Alkortista.
  pope:
    rules:
      - en: If you take 13 tricks in three deals, you become **Pope**. You stay Pope until you take fewer than 13 tricks in any three deals in a row.
        fi: Jos saat kolmessa jaossa yhteensä 13 tikkiä, sinusta tulee **paavi**. Pysyt paavina, kunnes saat kolmessa peräkkäisessä jaossa yhteensä alle 13 tikkiä.
      - en: At the start of a deal, the Pope picks one opponent, who must hand over a seven if they have one. The other opponent must hand over their highest card. The Pope gives back any unwanted cards in exchange.
        fi: Jaon alussa paavi valitsee vastustajan, jonka on annettava seiska, jos hänellä on sellainen. Toisen vastustajan on annettava korkein korttinsa. Paavi antaa tilalle kortteja, joita ei tarvitse.
    rulings:
      - en: After the third deal and each later one, we count the tricks of the last three deals. A total above 13 also makes you Pope.
        fi: Kolmannesta jaosta alkaen joka jaon jälkeen lasketaan kolmen viimeisimmän jaon tikit. Paaviksi pääsee myös, jos niitä on yli 13.
      - en: If two players reach 13 and one of them is already Pope, that player stays Pope. Otherwise the one with more tricks becomes Pope. If they are tied, nobody does.
        fi: Jos kaksi yltää 13 tikkiin ja toinen heistä on paavi, hän jatkaa. Muuten paaviksi tulee enemmän saanut, tasatilanteessa ei kumpikaan.
      - en: The Pope does not have to exchange cards, and may look at their hand before picking an opponent. After receiving the cards, the Pope gives one back for each, and it may be the same card. Only the giver and the receiver see each card.
        fi: Paavin ei ole pakko vaihtaa kortteja, ja hän saa katsoa kätensä ennen kuin valitsee vastustajan. Kortit saatuaan hän palauttaa kummallekin antajalle yhden, vaikka saman kortin. Kortin näkevät vain antaja ja saaja.
      - en: A seven never counts as your highest card. If you have several equal cards or several sevens, you choose which to give. Being Pope does not give you the lead.
        fi: Seiskaa ei koskaan lasketa korkeimmaksi kortiksi. Jos antajalla on monta samanarvoista korttia tai monta seiskaa, hän saa valita. Paavius ei tuo aloitusvuoroa.
  score:
    rules:
      - en: Everyone tries to take as many of the nine tricks as they can.
        fi: Jokainen yrittää saada yhdeksästä tikistä mahdollisimman monta.
    rulings:
      - en: A game lasts nine deals. Each trick scores a point, and the highest total wins. If the Pope is one of the players tied for first place, the Pope wins. Otherwise tied players share the win.
        fi: Pelissä on yhdeksän jakoa, joka tikistä saa pisteen, ja suurin summa voittaa. Jos paavi on kärjessä tasoissa, hän voittaa. Muuten tasapisteissä olevat jakavat voiton.
variants:
  - en: In David Parlett's rules, the aces, jacks, sixes and low eights are all equal. We follow pagat.com, whose description is older.
    fi: Parlettin mukaan ässät, sotilaat, kutoset ja pienet kasit ovat kaikki samanarvoisia. Me noudatamme pagat.comin vanhempaa kuvausta.
    from: parlett
