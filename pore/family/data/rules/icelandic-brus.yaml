from: pagat-icelandic-brus
chapters:
  cards:
    rules:
      - en: Four people play in pairs, with partners sitting opposite. The pack has 36 cards, from six to ace.
        fi: Neljä pelaajaa pelaa pareittain, ja pelikaverit istuvat vastakkain. Pakassa on 36 korttia kutosesta ässään.
      - en: The 18 strong cards are called beaters. The top three are J♣, K♥ and 8♠, in that order. Then come the nines, aces, other jacks and sixes. Within a rank, the suits go ♣ ♠ ♥ ♦ from high to low.
        fi: Vahvoja kortteja on 18, ja niitä sanotaan kaatokorteiksi. Kolme ylintä ovat järjestyksessä J♣, K♥ ja 8♠. Sitten tulevat ysit, ässät, muut sotilaat ja kutoset. Jos arvo on sama, maiden järjestys on ylimmästä alkaen ♣ ♠ ♥ ♦.
      - en: The other 18 cards are all equally worthless, and beat nothing. **Sevens and black kings have no power at all.**
        fi: Muut 18 korttia ovat kaikki yhtä arvottomia eivätkä voita mitään. **Seiskoilla ja mustilla kuninkailla ei ole lainkaan voimaa.**
  deal:
    rules:
      - en: The player on the dealer's right must cut, and the card that is cut goes to the bottom. If it is J♣ or K♥ (beiðsli), the dealer's side scores 1 point at once. The pack is then shuffled and cut again, and the same rule applies.
        fi: Jakajasta oikealla istuvan on katkaistava pakka, ja katkaisukortti jää pohjalle. Jos se on J♣ tai K♥ (beiðsli), jakajan puoli saa heti pisteen. Sitten pakka sekoitetaan ja katkaistaan uudelleen, ja sama sääntö pätee taas.
      - en: Everyone is dealt three cards at once, and the rest of the pack is the stock. The player on the dealer's left leads first.
        fi: Jokainen saa kolme korttia kerralla, ja loput jäävät pakaksi. Jakajasta vasemmalla istuva aloittaa.
    rulings:
      - en: The app cuts the pack at random. A point from the cut can win the game.
        fi: Sovellus arpoo katkaisukortin. Siitä saadulla pisteellä voi voittaa pelin.
  trick:
    rules:
      - en: Play goes clockwise, and everyone plays one card. You never have to follow suit. The highest beater wins. If nobody plays a beater, the card that was led wins. The winner leads next.
        fi: Vuoro kiertää myötäpäivään, ja kukin lyö yhden kortin. Maata ei tarvitse tunnustaa. Korkein kaatokortti voittaa. Jos sellaista ei ole, aloituskortti voittaa. Voittaja aloittaa seuraavan tikin.
      - en: After each trick everyone draws a card, starting with the winner. Once the stock is empty, you play on with the cards in your hand.
        fi: Tikin jälkeen kaikki nostavat kortin, voittaja ensin. Kun pakka on loppunut, jatketaan käteen jääneillä korteilla.
  risks:
    rules:
      - en: As you play K♥, you may **risk** it (voga), which is a bet that J♣ will not beat it. You never have to, and no other card can be risked. You may do so only if J♣ has not been played and is not in your own hand.
        fi: Kun lyöt herttakuninkaan, saat **riskeerata** (voga) eli lyödä vetoa, ettei J♣ voita sitä. Pakko ei ole, eikä muita kortteja voi riskeerata. Ehtona on, että J♣ on vielä lyömättä eikä ole omassa kädessäsi.
      - en: You may not risk in the first trick of a deal, when you play last, or when your side has four points.
        fi: Riskeerata ei saa jaon ensimmäisessä tikissä, viimeisenä lyöjänä eikä silloin, kun omalla puolella on neljä pistettä.
      - en: If you risk K♥ as you lead it, you say “voga rúntinn” (risk the round). If it wins, your side scores **2** points. If an opponent's J♣ beats it, they score **3**.
        fi: Jos riskeeraat aloittaessasi, sanot ”voga rúntinn” (riskeeraan kierroksen). Jos K♥ voittaa, saatte **2** pistettä. Jos vastustajan J♣ voittaa sen, vastustajat saavat **3**.
      - en: If you play second or third, you say “undir'ðig” (under you). Then your side scores **1** point if K♥ wins, and the opponents score **2** if they beat it.
        fi: Jos lyöt toisena tai kolmantena, sanot ”undir'ðig” (sinun allesi). Silloin onnistuneesta riskistä saa **1** pisteen, ja epäonnistuneesta vastustajat saavat **2**.
      - en: If your risk succeeds, you must show your other cards to one opponent, or you score nothing. A risk that was against the rules counts as lost.
        fi: Jos riski onnistuu, muut kortit on näytettävä toiselle vastustajalle, tai pisteet jäävät saamatta. Sääntöjen vastainen riski lasketaan hävityksi.
    rulings:
      - en: The championship's rules also forbid a risk in “the last round”. We take that to mean the ninth trick.
        fi: Mestaruuskisoissa ei saa riskeerata myöskään ”viimeisellä kierroksella”. Tulkitsemme sen yhdeksänneksi tikiksi.
      - en: An opponent who holds J♣ does not have to play it. If your own partner plays it, nobody scores for your risk.
        fi: Vastustajan ei ole pakko lyödä ristisotilasta. Jos sen lyö riskeeraajan pelikaveri, riskistä ei saa pisteitä kukaan.
      - en: The app checks each risk, so nobody has to show their cards.
        fi: Sovellus tarkistaa riskin, joten kortteja ei tarvitse näyttää.
  score:
    rules:
      - en: The deal ends when a side has five tricks. That side scores 1 point, or 2 if the opponents have taken no trick (jana, jönun).
        fi: Jako päättyy, kun jompikumpi puoli saa viisi tikkiä. Voitosta saa yhden pisteen, tai kaksi, jos vastustajat jäivät ilman tikkejä (jana, jönun).
      - en: The score is kept on a drawing of a comb, with five lines, or rungs, for each side. You rub out one rung for each point. The first side to rub out all five wins the game.
        fi: Pisteitä varten piirretään kampa, jossa kummallakin puolella on viisi viivaa eli puolaa. Joka pisteestä pyyhitään yksi. Pelin voittaa se, joka saa ensin pyyhittyä kaikki viisi.
      - en: If you play several games, a win is worth a point for each rung that the losers have left. But a 5–0 win is worth 6, and the winners may scratch the losers' heads. A side that leads 4–0 and still loses is “hanged”, and that win is worth 2.
        fi: Jos pelataan monta peliä, voittajat saavat pisteen jokaisesta häviäjille jääneestä puolasta. Voitto 5–0 tuo kuitenkin 6 pistettä ja oikeuden raapia häviäjien päätä. Jos 4–0 johtanut puoli häviää, se ”hirtetään”, ja voitosta saa 2.
    rulings:
      - en: Points for a risk are counted before points for the deal. Any points beyond five do not count.
        fi: Riskin pisteet lasketaan ennen jaon pisteitä. Viiden yli menevistä ei ole hyötyä.
