from: pagat-knuffeln
chapters:
  cards:
    rules:
      - en: These are the rules played in Bohmstedt, Germany. Four people play in pairs, with partners sitting opposite. The fives are left out of the pack, so it has 48 cards.
        fi: Näillä säännöillä pelataan Saksan Bohmstedtissa. Neljä pelaajaa pelaa pareittain, ja pelikaverit istuvat vastakkain. Pakasta poistetaan vitoset, joten kortteja on 48.
      - en: The top five cards are always 2♥, 4♣, 8♠, 9♥ and 9♦, in that order. They are called the **Old Ones** (de fief Olen).
        fi: Viisi ylintä korttia ovat aina järjestyksessä 2♥, 4♣, 8♠, 9♥ ja 9♦. Niitä sanotaan **vanhuksiksi** (de fief Olen).
      - en: In each deal two suits are **chosen**, and the other two are **plain**. Below the Old Ones come the **beaters** (Steker), which are the A, J, 6, 2, 3 and 4 of the chosen suits, in that order.
        fi: Joka jaossa kaksi maata on **valittuja** ja kaksi **tavallisia**. Vanhusten jälkeen tulevat **kaatokortit** (Steker) eli valittujen maiden ässä, sotilas, 6, 2, 3 ja 4 tässä järjestyksessä.
      - en: The other cards beat nothing, except that the ace of a plain suit beats the ordinary cards of its own suit.
        fi: Muut kortit eivät voita mitään, paitsi että tavallisen maan ässä voittaa oman maansa tavalliset kortit.
    rulings:
      - en: If two beaters are equal, the one played first wins, as in Stýrivolt.
        fi: Kahdesta samanarvoisesta kaatokortista voittaa aiempi kuten Stýrivoltissa.
  deal:
    rules:
      - en: Everyone is dealt nine cards, three at a time. The other twelve are the stock, and nobody draws from it. Cards are turned up from the stock until two suits show, and **those are the chosen suits**. If the first four are all of one suit, the same dealer deals again.
        fi: Jokaiselle jaetaan yhdeksän korttia kolme kerrallaan. Loput kaksitoista jäävät pakaksi, josta ei nosteta. Pakasta avataan kortteja, kunnes näkyvissä on kaksi maata. **Ne ovat valitut maat.** Jos neljä ensimmäistä on samaa maata, sama jakaja jakaa uudelleen.
  exchange:
    rules:
      - en: If the bottom card of the stock is an Old One, it is shown. Whoever holds the queen of its suit may buy it with that queen. If the queen is in the stock, the king may buy it instead. The same is then done with the next bottom card, up to three cards in all.
        fi: Jos pakan pohjakortti on vanhus, se näytetään. Sen saa ostaa saman maan rouvalla. Jos rouva on pakassa, vanhuksen saa ostaa kuninkaalla. Sitten tehdään samoin seuraavalle pohjakortille, kaikkiaan enintään kolmelle.
      - en: If you hold the ten of a chosen suit, you may buy a turned-up card of that suit with it. A king or queen that you get in this way cannot buy an Old One.
        fi: Valitun maan kympillä saa ostaa saman maan avatun kortin. Näin saadulla kuninkaalla tai rouvalla ei voi ostaa vanhusta.
    rulings:
      - en: Cards are bought before the first trick, starting with the Old Ones. If nobody buys an Old One, no more of them are offered. A card that you pay with is out of play.
        fi: Kortit ostetaan ennen ensimmäistä tikkiä, vanhukset ensin. Jos vanhusta ei osteta, seuraavia ei tarjota. Maksuksi annetut kortit ovat poissa pelistä.
      - en: The king may buy whenever nobody holds the queen any more. If an Old One is turned up, its suit is chosen, and the ten may buy it.
        fi: Kuninkaalla saa ostaa aina, kun rouva ei ole enää kenenkään kädessä. Jos avattu kortti on vanhus, sen maasta tulee valittu maa ja sen saa ostaa kympillä.
  trick:
    rules:
      - en: The player on the dealer's left leads first. Play goes clockwise, and everyone plays one card. You never have to follow suit. The winner of a trick leads next. Partners may talk and bluff, but may not name cards.
        fi: Jakajasta vasemmalla istuva aloittaa. Vuoro kiertää myötäpäivään, ja kukin lyö yhden kortin. Maata ei tarvitse tunnustaa. Tikin voittaja aloittaa seuraavan. Puhua ja hämätä saa, mutta kortteja ei saa sanoa nimeltä.
      - en: To win, you need only beat the best card so far. An Old One or a beater loses only to a higher one. **If a seven of a chosen suit is led, nothing beats it.**
        fi: Korttia verrataan vain siihen asti parhaaseen korttiin. Vanhus tai kaatokortti häviää vain itseään korkeammalle. **Jos tikki aloitetaan valitun maan seiskalla, sitä ei voita mikään.**
      - en: If an 8 or 9 of a chosen suit is led, it is a **free card** (Frikort), unless it is an Old One. Only a chosen jack, a chosen ace or an Old One beats it.
        fi: Valitun maan kasi tai ysi on aloituskorttina **vapaakortti** (Frikort), ellei se ole vanhus. Sen voittaa vain valitun maan sotilas tai ässä tai vanhus.
      - en: The low beaters cannot beat every card. To beat a plain ace you need at least a chosen 6, for a king at least a chosen 2, and for a queen at least a chosen 3. Any beater or Old One beats the remaining cards. An ordinary card of a plain suit also loses to that suit's ace.
        fi: Pienet kaatokortit eivät voita kaikkea. Tavallisen maan ässän voittamiseen tarvitaan vähintään valitun maan kutonen, kuninkaan voittamiseen vähintään kakkonen ja rouvan voittamiseen vähintään kolmonen. Muut kortit voittaa mikä tahansa kaatokortti tai vanhus. Tavallisen maan tavallinen kortti häviää myös oman maansa ässälle.
  turning:
    rules:
      - en: Whenever you lead, you may **turn** (drehen), which means that you lead your card face down. The opponents then have two choices. If they **look** (sehen), the card is shown, and the deal is worth 1 stake more. If they **run**, they give up the deal and pay what it is worth so far.
        fi: Aina aloittaessaan saa **kääntää** (drehen) eli lyödä kortin kuvapuoli alaspäin. Vastustajilla on silloin kaksi vaihtoehtoa. Jos he **katsovat** (sehen), kortti paljastetaan ja jaon arvo nousee yhdellä panoksella. Jos he **luovuttavat**, he häviävät jaon ja maksavat sen siihenastisen arvon.
    rulings:
      - en: The next player decides for their side. Nobody may turn during a march, which is explained below.
        fi: Seuraava pelaaja päättää koko joukkueen puolesta. Marssin aikana ei saa kääntää. Marssi selitetään alempana.
  score:
    rules:
      - en: The game is played for stakes, and each loser pays one of the winners. The deal ends when a side has five tricks, and that side wins 1 stake. If they were the first five tricks (Jann), it wins 10 instead. Each look at a face-down card adds 1 stake to any result.
        fi: Pelissä maksetaan panoksia, ja kumpikin häviäjä maksaa yhdelle voittajalle. Jako päättyy, kun jompikumpi puoli saa viisi tikkiä, ja voitosta saa yhden panoksen. Jos tikit olivat viisi ensimmäistä (Jann), panoksia saa kymmenen. Jokainen käännetyn kortin katsominen lisää maksuun yhden panoksen.
      - en: A side that takes the first five tricks may give up its 10 stakes and lead again, to try for all nine. This is a **march** (Durchmarsch). It wins 30 stakes if it takes them all, but pays 30 if it loses a trick.
        fi: Viisi ensimmäistä tikkiä saanut puoli saa luopua kymmenestä panoksestaan ja yrittää kaikkia yhdeksää tikkiä. Tätä sanotaan **marssiksi** (Durchmarsch). Onnistuneesta marssista saa 30 panosta, mutta jos häviää yhdenkin tikin, joutuu maksamaan saman verran.
    rulings:
      - en: The winner of the fifth trick decides whether to march. A game lasts eight deals, and the side that has won more stakes wins. If the score is tied, one more deal is played.
        fi: Marssista päättää viidennen tikin voittaja. Pelissä on kahdeksan jakoa, ja voitolle jäänyt puoli voittaa. Tasatilanteessa pelataan lisäjako.
variants:
  - en: In Hattstedt nobody leads face down, and a win, a Jann and a march pay 1, 2 and 4 stakes. Plain suits there rank A K Q J 10 9 8 7 6 4 3 2.
    fi: Hattstedtissa ei käännetä, ja tavallisesta voitosta, Jannista ja marssista maksetaan 1, 2 ja 4 panosta. Tavallisten maiden järjestys on siellä ässä, kuningas, rouva, sotilas, 10, 9, 8, 7, 6, 4, 3, 2.
