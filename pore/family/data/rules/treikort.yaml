from: pagat-treikort
chapters:
  cards:
    rules:
      - en: "Three play, each alone. The pack has 27 cards: all aces, jacks, eights, sevens and sixes, with Q♣, 2♠, K♦, 2♥, 4♣, 9♥ and 9♦."
        fi: "Kolme pelaa kukin yksin. Pakassa on 27 korttia: kaikki ässät, sotilaat, kasit, seiskat ja kutoset sekä Q♣, 2♠, K♦, 2♥, 4♣, 9♥ ja 9♦."
      - en: "From the top: Q♣, 2♠, K♦, 2♥, 4♣, 8♠, 9♥, 9♦, any ace, any jack, any six, any other eight. Of equal cards the earlier wins."
        fi: Järjestys on ylhäältä alkaen Q♣, 2♠, K♦, 2♥, 4♣, 8♠, 9♥, 9♦, ässät, sotilaat, kutoset ja muut kasit. Samanarvoisista voittaa aiemmin lyöty.
  deal:
    rules:
      - en: Everyone gets nine cards, in threes, and there is no stock. The dealer's left-hand neighbour leads.
        fi: Jokainen saa yhdeksän korttia kolme kerrallaan, eikä pakkaa jää. Jakajasta vasemmalla istuva aloittaa.
  trick:
    rules:
      - en: Each plays one card, clockwise. The highest wins, and its player leads next. There are no sets, risks or bets.
        fi: Kukin lyö myötäpäivään yhden kortin. Korkein voittaa, ja sen lyöjä aloittaa seuraavan tikin. Monen kortin lyöntejä, riskejä tai panoksia ei ole.
      - en: "**Nothing beats a led seven.** Otherwise sevens beat nothing. You may lead one only after winning a trick, so never to the first trick."
        fi: "**Aloitusseiskaa ei voita mikään.** Muuten seiskat eivät voita mitään. Seiskalla saa aloittaa vasta voitettuaan tikin, joten ensimmäiseen tikkiin se ei käy."
    rulings:
      - en: Nobody has to follow suit, as in Alkort.
        fi: Maata ei tarvitse tunnustaa, kuten ei Alkortissakaan.
  pope:
    rules:
      - en: Whoever takes 13 tricks in three deals becomes **Pope**, and stays Pope until they fail to make 13 in some three deals running.
        fi: Kolmessa jaossa 13 tikkiä saaneesta tulee **paavi**. Arvo säilyy, kunnes hän jää kolmessa peräkkäisessä jaossa alle 13 tikin.
      - en: At the start of a deal the Pope names one opponent, who must hand over a seven if they have one, and takes the other's highest card. The Pope gives unwanted cards in return.
        fi: Jaon alussa paavi nimeää vastustajan, jonka on annettava seiska, jos hänellä on sellainen. Toiselta paavi saa tämän korkeimman kortin. Tilalle hän antaa kortteja, joita ei tarvitse.
    rulings:
      - en: From the third deal on, the latest three are counted after every deal, and more than 13 will do.
        fi: Kolmannesta jaosta alkaen joka jaon jälkeen lasketaan kolme viimeisintä. Yli 13 tikkiäkin kelpaa.
      - en: If two reach 13, a reigning Pope among them stays. Otherwise the higher total is Pope, and on a tie nobody is.
        fi: Jos kaksi yltää 13 tikkiin ja toinen heistä on paavi, hän jatkaa. Muuten paaviksi tulee enemmän saanut, tasatilanteessa ei kumpikaan.
      - en: The exchange is optional. The Pope sees their hand, names an opponent, receives, and returns one card to each giver, perhaps the same one. Only those two see each card.
        fi: Vaihto on vapaaehtoinen. Paavi katsoo kätensä, nimeää vastustajan, saa kortit ja palauttaa kummallekin antajalle yhden, vaikka saman. Kortin näkevät vain antaja ja saaja.
      - en: The highest card is never a seven. The giver chooses among equals, and among sevens. The title gives no right to lead.
        fi: Korkein kortti ei ole koskaan seiska. Antaja valitsee samanarvoisista korteista ja seiskoista itse. Paavin arvo ei tuo aloitusvuoroa.
  score:
    rules:
      - en: Everyone tries to take as many of the nine tricks as they can.
        fi: Jokainen yrittää saada yhdeksästä tikistä mahdollisimman monta.
    rulings:
      - en: The game is nine deals, with a point for each trick, and the highest total wins. If the reigning Pope is among those tied for it, the Pope wins. Otherwise they share the win.
        fi: Pelissä on yhdeksän jakoa, joka tikistä saa pisteen, ja suurin summa voittaa. Jos paavi on kärjessä tasoissa, hän voittaa. Muuten tasapisteissä olevat jakavat voiton.
variants:
  - en: Parlett makes the aces, jacks, sixes and low eights all equal. We follow pagat.com, which is the older description.
    fi: Parlettin mukaan ässät, sotilaat, kutoset ja pienet kasit ovat kaikki samanarvoisia. Me noudatamme pagat.comin vanhempaa kuvausta.
    from: parlett
