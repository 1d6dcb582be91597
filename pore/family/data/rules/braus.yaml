from: pagat-braus
chapters:
  cards:
    rules:
      - en: Four play in pairs, or six in two teams of three, seated alternately. The pack has 36 cards from six to ace.
        fi: Pelaajia on neljä pareittain tai kuusi kahtena kolmen joukkueena, ja joukkueet istuvat vuorotellen. Pakassa on 36 korttia kutosesta ässään.
      - en: Eighteen cards are playable (spelbara). The matadors (makdorar) are J♣, 8♠ and K♥, so **8♠ is above K♥**. Then come the nines, aces, other jacks and sixes, each rank in the order ♣ ♠ ♥ ♦.
        fi: Pelattavia kortteja (spelbara) on 18. Matadorit (makdorar) ovat J♣, 8♠ ja K♥, eli **8♠ voittaa herttakuninkaan**. Sitten tulevat ysit, ässät, muut sotilaat ja kutoset, kukin järjestyksessä ♣ ♠ ♥ ♦.
      - en: "Sevens have no rank: they beat nothing, and nothing beats them."
        fi: "Seiskoilla ei ole arvoa: ne eivät voita mitään, eikä mikään voita niitä."
      - en: The other 14 can never be played. They stay in the hand, and hide how many real cards it holds. One of them, K♣, is the outcome card.
        fi: Muita 14 korttia ei saa lyödä koskaan. Ne jäävät käteen ja kätkevät, montako oikeaa korttia siinä on. Yksi niistä, K♣, on ratkaisukortti.
  deal:
    rules:
      - en: "The player on the dealer's right cuts. All the cards are dealt: nine each, or six each with six players. The dealer's left-hand neighbour leads."
        fi: Jakajasta oikealla istuva katkaisee pakan. Kaikki kortit jaetaan, jokaiselle yhdeksän tai kuuden pelissä kuusi. Jakajasta vasemmalla istuva aloittaa.
  trick:
    rules:
      - en: On lead, first lay down all your sevens. **Each is a trick by itself,** and nobody plays to it. Then lead one playable card. If you have none, the lead passes to the left.
        fi: Aloittaja lyö ensin pöytään kaikki seiskansa. **Jokainen niistä on oma tikkinsä,** eikä niihin vastata. Sitten hän aloittaa yhdellä pelattavalla kortilla. Jos sellaista ei ole, aloitus siirtyy vasemmalle.
      - en: A trick goes round once, clockwise. You **must beat** the highest card so far if you can, even your partner's. Otherwise you pass, and play nothing.
        fi: Tikki kiertää pöydän kerran myötäpäivään. Korkeimman kortin **yli on pakko lyödä,** jos voi, vaikka kortti olisi pelikaverin. Muuten passataan eikä lyödä mitään.
      - en: So the last card played wins, and its player leads next. Hands shrink unevenly. There are no sets and no risks.
        fi: Viimeksi lyöty kortti siis voittaa, ja sen lyöjä aloittaa seuraavan tikin. Kädet hupenevat eri tahtiin. Monen kortin lyöntejä tai riskejä ei ole.
    rulings:
      - en: Sevens cannot be held back. They are laid automatically, one by one, up to the sixth trick, even by a player who was merely passed the lead.
        fi: Seiskoja ei saa säästää. Ne lyödään automaattisesti yksitellen kuudenteen tikkiin asti, myös silloin, kun aloitus on vain siirtynyt pelaajalle.
      - en: "Any higher card may be chosen. A pass is never a bluff: the app passes for a player who cannot beat the card."
        fi: "Yli saa lyödä millä tahansa korkeammalla kortilla. Passaamalla ei voi hämätä: sovellus passaa sen puolesta, joka ei pääse yli."
  score:
    rules:
      - en: The deal stops when a side has six tricks, sevens included. It earns 1 stroke, or 2 (Jan) if they were the first six.
        fi: Jako päättyy, kun toisella puolella on kuusi tikkiä seiskat mukaan lukien. Se saa viivan tai kaksi (Jan), jos tikit olivat kuusi ensimmäistä.
      - en: If the playable cards run out first, a side with five tricks and K♣ in one of its hands earns 1. Failing that nobody scores, and the same player deals again.
        fi: Jos pelattavat kortit loppuvat sitä ennen, viivan saa puoli, jolla on viisi tikkiä ja K♣ jonkun kädessä. Muuten kukaan ei saa mitään, ja sama jakaja jakaa uudelleen.
      - en: Six strokes win the game.
        fi: Pelin voittaa kuudella viivalla.
        from: parlett
    rulings:
      - en: When the last playable card has gone, the winner of that trick lays down their sevens and the deal ends. The others' sevens are lost.
        fi: Kun viimeinen pelattava kortti on lyöty, tikin voittaja lyö vielä seiskansa ja jako päättyy. Muiden seiskat jäävät käyttämättä.
variants:
  - en: In Parlett's rules, after the first trick the leader may lay down sevens, but need not.
    fi: Parlettin säännöissä aloittaja saa ensimmäisen tikin jälkeen lyödä seiskansa, mutta pakko ei ole.
    from: parlett
