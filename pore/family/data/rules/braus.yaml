from: pagat-braus
chapters:
  cards:
    rules:
      - en: Four people play in pairs, or six play in two teams of three. Everyone sits between two opponents. The pack has 36 cards, from six to ace.
        fi: Pelaajia on neljä pareittain tai kuusi kahtena kolmen hengen joukkueena. Jokainen istuu kahden vastustajan välissä. Pakassa on 36 korttia kutosesta ässään.
      - en: Only 18 cards can be played to a trick, and they are called playable (spelbara). The top three, or matadors (makdorar), are J♣, 8♠ and K♥, so **8♠ is above K♥**. Then come the nines, aces, other jacks and sixes. Within a rank, the suits go ♣ ♠ ♥ ♦ from high to low.
        fi: Tikkeihin saa lyödä vain 18:aa korttia, ja niitä sanotaan pelattaviksi (spelbara). Kolme ylintä eli matadorit (makdorar) ovat J♣, 8♠ ja K♥, joten **8♠ voittaa herttakuninkaan**. Sitten tulevat ysit, ässät, muut sotilaat ja kutoset. Jos arvo on sama, maiden järjestys on ylimmästä alkaen ♣ ♠ ♥ ♦.
      - en: Sevens are outside the ranking. They beat nothing, and nothing beats them.
        fi: Seiskat eivät kuulu arvojärjestykseen. Ne eivät voita mitään, eikä mikään voita niitä.
      - en: The other 14 cards can never be played. They stay in your hand, so nobody can tell how many useful cards you hold. One of them, K♣, is called the outcome card, because it can decide a close deal.
        fi: Muita 14 korttia ei saa lyödä koskaan. Ne jäävät käteen, joten muut eivät näe, montako käyttökelpoista korttia sinulla on. Yksi niistä, K♣, on nimeltään ratkaisukortti, koska se voi ratkaista tiukan jaon.
  deal:
    rules:
      - en: The player on the dealer's right cuts. All the cards are dealt, so four players get nine each, and six players get six each. The player on the dealer's left leads first.
        fi: Jakajasta oikealla istuva katkaisee pakan. Kaikki kortit jaetaan, joten neljä pelaajaa saa kukin yhdeksän ja kuusi pelaajaa kukin kuusi. Jakajasta vasemmalla istuva aloittaa.
  trick:
    rules:
      - en: When it is your turn to lead, first lay down all your sevens. **Each seven is a trick by itself,** and nobody plays to it. Then lead one playable card. If you have none, the player on your left leads instead.
        fi: Aloittaja lyö ensin pöytään kaikki seiskansa. **Jokainen niistä on oma tikkinsä,** eikä niihin vastata. Sitten hän aloittaa yhdellä pelattavalla kortilla. Jos sellaista ei ole, aloitus siirtyy vasemmalle.
      - en: Everyone has one turn in a trick, going clockwise, and suit need not be followed. You **must beat** the highest card so far if you can, even if it is your partner's. If you cannot, you pass and play nothing.
        fi: Vuoro kiertää pöydän kerran myötäpäivään, eikä maata tarvitse tunnustaa. Korkeimman kortin **yli on pakko lyödä,** jos voi, vaikka kortti olisi pelikaverin. Jos ei voi, passataan eikä lyödä mitään.
      - en: So the last card played always wins, and its player leads next. Some players will have more cards left than others. Cards are played one at a time, and there are no bets.
        fi: Viimeksi lyöty kortti voittaa siis aina, ja sen lyöjä aloittaa seuraavan tikin. Toisille jää enemmän kortteja kuin toisille. Kortit lyödään yksitellen, eikä riskeeraamista ole.
    rulings:
      - en: You may not save your sevens for later. The app lays them down one by one, and stops if your side reaches six tricks. It does so even if you have the lead only because the player before you could not lead.
        fi: Seiskoja ei saa säästää. Sovellus lyö ne yksitellen ja lopettaa, jos puolesi saa kuudennen tikin. Näin käy myös silloin, kun aloitus on siirtynyt sinulle siksi, ettei edellinen voinut aloittaa.
      - en: You may beat a card with any higher one. You cannot pass as a bluff. The app passes for you when you have no higher card.
        fi: "Yli saa lyödä millä tahansa korkeammalla kortilla. Passaamalla ei voi hämätä: sovellus passaa sen puolesta, joka ei pääse yli."
  score:
    rules:
      - en: The deal ends when a side has six tricks, counting its sevens. That side scores 1 point, called a stroke. If the opponents have taken no trick (Jan), it scores 2.
        fi: Jako päättyy, kun jompikumpi puoli saa kuusi tikkiä seiskat mukaan lukien. Voitosta saa yhden pisteen eli viivan. Jos vastustajat jäivät ilman tikkejä (Jan), viivoja saa kaksi.
      - en: If the playable cards run out before that, a side scores 1 stroke if it has five tricks and one of its players holds K♣. Otherwise nobody scores, and the same player deals again.
        fi: Jos pelattavat kortit loppuvat sitä ennen, viivan saa puoli, jolla on viisi tikkiä ja jonka pelaajalla on kädessään K♣. Muuten kukaan ei saa mitään, ja sama jakaja jakaa uudelleen.
      - en: Six strokes win the game.
        fi: Pelin voittaa kuudella viivalla.
        from: parlett
    rulings:
      - en: When the last playable card has been played, the winner of that trick lays down their sevens, and the deal ends. The other players' sevens do not count.
        fi: Kun viimeinen pelattava kortti on lyöty, tikin voittaja lyö vielä seiskansa ja jako päättyy. Muiden seiskat jäävät käyttämättä.
variants:
  - en: In Parlett's rules, after the first trick the leader may lay down sevens, but need not.
    fi: Parlettin säännöissä aloittaja saa ensimmäisen tikin jälkeen lyödä seiskansa, mutta pakko ei ole.
    from: parlett
