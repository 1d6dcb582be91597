from: pagat-brus
chapters:
  cards:
    rules:
      - en: "Four people play in pairs, with partners sitting opposite, or three play each for themselves. The pack has 36 cards: A K Q J 9 8 7 6 5 in each suit."
        fi: "Peliä pelataan neljästään pareittain, jolloin pelikaverit istuvat vastakkain, tai kolmestaan kukin omaan lukuunsa. Pakassa on 36 korttia: joka maasta ässä, kuningas, rouva, sotilas ja 9–5."
      - en: The 18 strong cards are called beaters (stikkort). The top three, J♣, K♥ and 8♠ in that order, are the honours. Then come the nines, aces, other jacks and sixes. Within a rank, the suits go ♣ ♠ ♥ ♦ from high to low.
        fi: Vahvoja kortteja on 18, ja niitä sanotaan kaatokorteiksi (stikkort). Kolme ylintä eli huippukortit ovat järjestyksessä J♣, K♥ ja 8♠. Niiden jälkeen tulevat ysit, ässät, muut sotilaat ja kutoset. Jos arvo on sama, maiden järjestys on ylimmästä alkaen ♣ ♠ ♥ ♦.
      - en: Sevens and black kings have power only when a seven is led. All the other cards are worthless and beat nothing. The Danes call them windmills (vejrmøller).
        fi: Seiskoilla ja mustilla kuninkailla on voimaa vain, jos tikki aloitetaan seiskalla. Muut kortit ovat arvottomia eivätkä voita mitään. Tanskalaiset sanovat niitä tuulimyllyiksi (vejrmøller).
  deal:
    rules:
      - en: Everyone is dealt three cards at once, starting with the dealer. The rest of the pack is the stock. **The dealer leads to the first trick.**
        fi: Jokaiselle jaetaan kolme korttia kerralla, jakajalle ensin. Loput jäävät pakaksi. **Jakaja aloittaa ensimmäisen tikin.**
      - en: After each trick everyone draws as many cards as they played, starting with the winner. If the stock has too few, they are shared equally. Once it is empty, you play on with the cards in your hand.
        fi: Tikin jälkeen kukin nostaa yhtä monta korttia kuin löi, voittaja ensin. Jos pakka ei riitä, loput kortit jaetaan tasan. Kun pakka on loppunut, jatketaan käteen jääneillä korteilla.
  trick:
    rules:
      - en: Play goes clockwise. You may play any card, and never have to follow suit. The winner of a trick leads next.
        fi: Vuoro kiertää myötäpäivään. Minkä tahansa kortin saa lyödä, eikä maata tarvitse tunnustaa. Tikin voittaja aloittaa seuraavan.
      - en: Unless a seven is led, the highest beater wins. If nobody plays a beater, the card that was led wins.
        fi: Ellei tikkiä aloiteta seiskalla, korkein kaatokortti voittaa. Jos sellaista ei ole, aloituskortti voittaa.
      - en: "**When a seven is led,** the beaters have no power, and the highest seven wins (♣ ♠ ♥ ♦). But K♣ beats every seven, and K♠ beats that K♣ if it is played at any later turn in the trick. K♠ beats nothing else."
        fi: "**Jos tikki aloitetaan seiskalla,** kaatokorteilla ei ole voimaa ja korkein seiska voittaa (♣ ♠ ♥ ♦). K♣ kaataa kuitenkin kaikki seiskat. Sen taas voittaa K♠, jos se lyödään samaan tikkiin millä tahansa myöhemmällä vuorolla. Muuta K♠ ei voita."
  sets:
    rules:
      - en: The leader may play a **set**, which is two or three cards of the same rank. It may mix an honour with worthless cards. Everyone else then plays the same number of cards, of any ranks.
        fi: Aloittaja saa lyödä kaksi tai kolme samanarvoista korttia yhtä aikaa. Mukana saa olla sekä huippukortti että arvottomia. Muut lyövät yhtä monta korttia, mutta niiden ei tarvitse olla samanarvoisia.
      - en: The best play so far is **in front**. To beat it, each of your cards must beat a different one of its cards. Even a worthless card can be beaten only by a beater. The winner gets one trick for each card that was led.
        fi: Tähän mennessä paras lyönti on **johdossa**. Voitat sen vain, jos jokainen korttisi voittaa siitä eri kortin. Arvottomankin kortin voittamiseen tarvitaan kaatokortti. Voittaja saa yhtä monta tikkiä kuin aloituksessa oli kortteja.
    rulings:
      - en: K♠ can beat K♣ only if that K♣ is in front. A K♣ in a losing play does not count.
        fi: K♠ voi voittaa ristikuninkaan vain, jos tämä on johdossa. Hävinneessä lyönnissä olevaa ristikuningasta ei oteta huomioon.
  risks:
    rules:
      - en: As you play K♥ or 8♠, you may say “I risk it”, which is a bet that you will win the trick. You may not do so if you play last. There must also be a higher honour that has not been played and is not in your own hand.
        fi: Kun lyöt herttakuninkaan tai patakasin, saat sanoa ”riskeeraan” eli lyödä vetoa, että voitat tikin. Viimeisenä lyövä ei saa riskeerata. Lisäksi jonkin korkeamman huippukortin on oltava vielä lyömättä, eikä se saa olla omassa kädessäsi.
      - en: If you win the trick, you score 1 point. If an opponent beats (“smacks”) your card, they score the point instead.
        fi: Jos voitat tikin, saat pisteen. Jos vastustaja voittaa korttisi, pisteen saa hän.
      - en: If you play K♥ on a risked 8♠, you may risk it too, and then 2 points are at stake. If J♣ beats both cards, it scores both points, and K♥ scores nothing.
        fi: Riskeeratun patakasin päälle lyödyn herttakuninkaankin saa riskeerata, jolloin pelissä on 2 pistettä. Jos J♣ voittaa molemmat, se vie molemmat pisteet.
    rulings:
      - en: You may risk only a play that goes in front. A play that holds both K♥ and 8♠ counts as one risk.
        fi: Vain johtoon menevän lyönnin saa riskeerata. Jos samassa lyönnissä ovat sekä K♥ että 8♠, ne lasketaan yhdeksi riskiksi.
      - en: The side that wins the trick scores 1 point for each risk in it, even if the risked card was beaten by the player's own partner.
        fi: Tikin voittanut puoli saa pisteen jokaisesta tikin riskistä, vaikka pelikaveri olisi lyönyt riskeeratun kortin yli.
  score:
    rules:
      - en: The deal ends when a side has five tricks. That side scores 1 point, or 2 if nobody else has taken a trick. The losers are then called rabundus, which means bankrupt.
        fi: Jako päättyy, kun jollakin puolella on viisi tikkiä. Voitosta saa yhden pisteen. Jos kukaan muu ei ole saanut tikkiäkään, pisteitä saa kaksi ja häviäjien sanotaan olevan vararikossa (rabundus).
      - en: If three players end a deal with four tricks each, the next player to win a deal scores 1 extra point.
        fi: Jos kolminpelissä jokainen saa neljä tikkiä, seuraava jaon voittaja saa lisäpisteen.
      - en: Each side starts with 12 sticks, and puts one away for each point. The first side with none left wins the game. The losers pay one unit for each stick that they still have.
        fi: Kullakin puolella on aluksi 12 tikkua, ja joka pisteestä pannaan yksi pois. Pelin voittaa se, jolta tikut loppuvat ensin. Häviäjät maksavat jokaisesta jäljelle jääneestä tikustaan.
    rulings:
      - en: Points for risks are counted before points for the deal. If several deals in a row end 4–4–4, their extra points add up.
        fi: Riskien pisteet lasketaan ennen jaon pisteitä. Jos monta jakoa peräkkäin päättyy 4–4–4, niiden lisäpisteet lasketaan yhteen.
variants:
  - en: Some groups use tens instead of fives. Both are worthless, so the game is the same. Some groups deal four cards to each player.
    fi: Joissakin porukoissa vitosten tilalla on kympit. Molemmat ovat arvottomia, joten peli ei muutu. Paikoin kädessä on neljä korttia.
  - en: Players may agree that after a seven, K♣ and K♠, an honour beats the K♠. Some groups let you risk a card that is already beaten.
    fi: Voidaan sopia, että huippukortti voittaa seiskan ja ristikuninkaan jälkeen lyödyn patakuninkaan. Paikoin saa riskeerata jo hävinneenkin kortin.
  - en: In Wikipedia's version, the player on the dealer's left leads. Beating a risked card scores 2 points, and J♣ scores 3 or 4 for beating both. Nobody may risk once the stock is empty, or to get the winning point. The game is played to 9 points.
    fi: Wikipedian versiossa aloittaa jakajasta vasemmalla istuva. Riskeeratun kortin voittamisesta saa 2 pistettä, ja molemmat voittava J♣ tuo 3 tai 4. Riskeerata ei saa pakan loputtua eikä voittopisteen saamiseksi. Peli päättyy 9 pisteeseen.
    from: wiki-brus
