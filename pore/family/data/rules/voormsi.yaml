from: pagat-voormsi
chapters:
  cards:
    rules:
      - en: Four people play in pairs, with partners sitting opposite, or two or three play each for themselves. The pack has A K Q J 9 8 7 6 5 in each suit, except that 3♦ replaces K♦.
        fi: Peliä pelataan neljästään pareittain, jolloin pelikaverit istuvat vastakkain, tai kahdestaan tai kolmestaan kukin omaan lukuunsa. Pakassa on joka maasta ässä, kuningas, rouva, sotilas ja 9–5, mutta ruutukuninkaan tilalla on 3♦.
      - en: J♣ and K♥ are at the top. They are equal, and the one played later wins. Then come 8♠, the nines, aces, jacks, sixes, fives, eights and queens, and last K♣ and K♠. Within a rank, the suits go ♣ ♠ ♥ ♦ from high to low. The sevens and 3♦ have rules of their own.
        fi: Ylimpinä ovat J♣ ja K♥. Ne ovat samanarvoisia, ja myöhemmin lyöty voittaa. Sitten tulevat 8♠, ysit, ässät, sotilaat, kutoset, vitoset, kasit ja rouvat sekä viimeisinä K♣ ja K♠. Jos arvo on sama, maiden järjestys on ylimmästä alkaen ♣ ♠ ♥ ♦. Seiskoilla ja ruutukolmosella on omat sääntönsä.
  deal:
    rules:
      - en: Everyone is dealt four cards, and the player on the dealer's left leads first. After each trick, while the stock lasts, everyone draws back to four. They draw one card at a time, starting with the winner. All the cards are played, which makes nine tricks, or twelve with three players.
        fi: Jokaiselle jaetaan neljä korttia, ja jakajasta vasemmalla istuva aloittaa. Niin kauan kuin pakkaa riittää, kädet täydennetään tikin jälkeen neljään kortti kerrallaan, voittaja ensin. Kaikki kortit pelataan, joten tikkejä on yhdeksän tai kolminpelissä kaksitoista.
        from: pagat-voormsi parlett
      - en: "**With two players,** each plays twice to every trick. When both have played once, they draw back to four. Whoever has the best card so far draws first, and then plays first."
        fi: "**Kaksinpelissä** kumpikin lyö joka tikkiin kahdesti. Kädet täydennetään, kun molemmat ovat lyöneet kerran. Se, jonka kortti on siihen asti paras, nostaa ensin ja lyö seuraavaksi."
  trick:
    rules:
      - en: "Play goes clockwise. The best card so far is **in front**. Whoever is in front at the end wins the trick, and leads next. You may play any card, with one exception: if an opponent's K♥ is in front and you hold J♣, you must play it."
        fi: "Vuoro kiertää myötäpäivään. Tähän mennessä paras kortti on **johdossa**. Lopuksi johdossa oleva voittaa tikin ja aloittaa seuraavan. Saat lyödä minkä tahansa kortin yhtä poikkeusta lukuun ottamatta: jos vastustajan K♥ on johdossa ja sinulla on J♣, se on lyötävä."
      - en: "**3♦ beats everything, unless it is led.** If it is led, any card beats it, and a seven played straight after it counts as led."
        fi: "**3♦ voittaa kaiken, ellei sillä aloiteta.** Aloituskorttina se häviää kaikille, ja toisena lyöty seiska lasketaan silloin aloitusseiskaksi."
      - en: A led seven loses only to a higher seven, K♣ or 3♦. Once K♣ has beaten the seven, it loses only to 3♦, or to K♠ played **straight after it**. Unless a seven is led, sevens beat nothing.
        fi: Aloitusseiskan voittaa vain korkeampi seiska, K♣ tai 3♦. Seiskan kaataneen ristikuninkaan voittaa vain 3♦ tai **heti seuraavana** lyöty K♠. Ellei tikkiä aloiteta seiskalla, seiskat eivät voita mitään.
    rulings:
      - en: Once K♠ has beaten K♣, only 3♦ beats it.
        fi: Ristikuninkaan voittaneen patakuninkaan voittaa vain 3♦.
  sets:
    rules:
      - en: The leader may play a **set**, which is two, three or four cards of the same rank. Everyone else then plays the same number of cards, of any ranks. To beat the play in front, each of your cards must beat a different one of its cards. The winner gets one trick for each card that was led.
        fi: Aloittaja saa lyödä kaksi, kolme tai neljä samanarvoista korttia yhtä aikaa. Muut lyövät yhtä monta vapaasti valittua korttia. Johdossa olevan lyönnin voittaa vain, jos jokainen oma kortti voittaa siitä eri kortin. Voittaja saa yhtä monta tikkiä kuin aloituksessa oli kortteja.
        from: pagat-voormsi parlett
    rulings:
      - en: 3♦ does not count as a king in a set. The rules for sevens and black kings apply to each card separately, and K♠ must be in the very next play after K♣.
        fi: 3♦ ei käy kuninkaasta, kun aloitetaan monella kortilla. Seiskojen ja mustien kuninkaiden sääntöjä sovelletaan joka korttiin erikseen, ja patakuninkaan on oltava heti ristikuningasta seuraavassa lyönnissä.
      - en: If an opponent's play with K♥ is in front, you must play your J♣ even if you cannot beat their other cards. It then scores nothing.
        fi: Jos johtavassa lyönnissä on vastustajan K♥, ristisotilas on lyötävä, vaikka muita kortteja ei voittaisi. Pisteitä se ei silloin tuo.
      - en: With two players, you may lead a set only if you both have enough cards left to play that many twice.
        fi: Kaksinpelissä saa aloittaa monella kortilla vain, jos kummankin kortit riittävät kahteen lyöntiin.
  risks:
    rules:
      - en: Playing K♥ is a risk while J♣ may still beat it, but you do not announce it. You score **1** point if your K♥ wins the trick, as long as you did not play last, and J♣ had not been played and was not in your hand. You must show your hand if asked.
        fi: Herttakuninkaan lyöminen on riski, jos J♣ voi vielä voittaa sen, mutta riskiä ei ilmoiteta. Saat **1** pisteen, jos K♥ voittaa tikin. Ehtona on, ettet lyönyt viimeisenä eikä J♣ ollut jo mennyt tai omassa kädessäsi. Käsi on pyydettäessä näytettävä.
      - en: You score **2** if your J♣ beats an opponent's K♥ that is in front, and then wins the trick. But if it beats your own side's K♥ while that is in front, you **lose the whole game**.
        fi: Saat **2** pistettä, jos ristisotilaasi voittaa vastustajan johdossa olevan herttakuninkaan ja vie tikin. Jos se voittaa oman puolesi johdossa olevan herttakuninkaan, **häviätte koko pelin**.
      - en: You score **1** if your 3♦ beats a K♥ that is in front, even your partner's. You score **2** if it beats a J♣ that has just beaten K♥, and that J♣ then scores nothing.
        fi: Saat **1** pisteen, jos ruutukolmosesi voittaa johdossa olevan herttakuninkaan, vaikka se olisi pelikaverin. Jos J♣ on juuri voittanut herttakuninkaan ja 3♦ voittaa sen, saat **2** pistettä eikä J♣ tuo mitään.
    rulings:
      - en: If K♥ is played after J♣, it runs no risk and scores nothing. You do not lose the game by playing J♣ on your partner's K♥ if you had no other legal play.
        fi: Ristisotilaan päälle lyöty K♥ ei tuo pistettä, koska riskiä ei ollut. Pelikaverin herttakuninkaan voittamisesta ei rangaista, jos muuta ei voinut lyödä.
      - en: “Just beaten” means that no other play has gone in front since. If you play J♣ and 3♦ together, it is 3♦ that beats your own side's K♥, but J♣ that beats an opponent's.
        fi: ”Juuri voittanut” tarkoittaa, ettei johto ole sen jälkeen vaihtunut. Jos lyöt yhtä aikaa ristisotilaan ja ruutukolmosen, oman puolen herttakuninkaan voittajaksi katsotaan 3♦ ja vastustajan herttakuninkaan voittajaksi J♣.
  score:
    rules:
      - en: Your side's fifth trick scores 1 point, and so does each trick after it. Taking the first five tricks scores 1 more, except with three players. If one side takes all nine tricks, the deal is cancelled.
        fi: Oman puolen viidennestä tikistä saa pisteen, samoin jokaisesta sen jälkeisestä. Jos vie viisi ensimmäistä tikkiä, saa lisäpisteen, paitsi kolminpelissä. Jos yksi puoli saa kaikki yhdeksän tikkiä, jako mitätöidään.
      - en: Points are not added to your score straight away. They wait until your side next **loses** a trick, or the deal ends, and are then added all at once.
        fi: Pisteitä ei kirjata heti. Ne odottavat, kunnes puolesi seuraavan kerran **häviää** tikin tai jako päättyy, ja silloin ne kirjataan kaikki kerralla.
      - en: To win the game you need **exactly** 9 points, or 12 with three players. It can end in the middle of a deal. If you go past the target, the extra points count backwards. So if you have 7 and score 3, you end up on 8.
        fi: Voittoon tarvitaan **tasan** 9 pistettä, kolminpelissä 12, ja peli voi päättyä kesken jaon. Yli menevät pisteet lasketaan takaisinpäin. Jos sinulla on 7 pistettä ja saat 3 lisää, päädyt siis kahdeksaan.
    rulings:
      - en: At the end of a deal, the side that lost the last trick adds its points first.
        fi: Jaon lopussa viimeisen tikin hävinneet kirjaavat pisteensä ensin.
      - en: With three players, everyone who takes five tricks scores. The deal is cancelled if one player takes all twelve.
        fi: Kolminpelissä pisteitä saa jokainen viisi tikkiä saanut, ja kaikkien kahdentoista vieminen mitätöi jaon.
variants:
  - en: The rules vary a good deal from place to place.
    fi: Säännöt vaihtelevat paljon paikkakunnittain.
