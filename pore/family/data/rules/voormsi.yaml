from: pagat-voormsi
chapters:
  cards:
    rules:
      - en: Four play in pairs, partners opposite, or three or two each alone. The pack is A K Q J 9 8 7 6 5 in each suit, with 3♦ in place of K♦.
        fi: Pelaajia on neljä pareittain, pelikaverit vastakkain, tai kolme tai kaksi kukin yksin. Pakka on sama kuin Poreessa, ilman kymppejä ja kortteja 4–2, mutta ruutukuninkaan tilalla on 3♦.
      - en: J♣ and K♥ are equal, and the later wins. Then come 8♠, the nines, aces, jacks, sixes, fives, eights and queens, each rank in the order ♣ ♠ ♥ ♦, and last K♣ and K♠.
        fi: J♣ ja K♥ ovat samanarvoisia, ja myöhemmin lyöty voittaa. Sitten tulevat 8♠, ysit, ässät, sotilaat, kutoset, vitoset, kasit ja rouvat, kukin järjestyksessä ♣ ♠ ♥ ♦, ja viimeisinä K♣ ja K♠.
  deal:
    rules:
      - en: "Everyone gets four cards, and the dealer's left-hand neighbour leads. While the stock lasts, hands are refilled to four, one card at a time, the trick's winner first. Every trick is played: nine, or twelve with three players."
        fi: Jokainen saa neljä korttia, ja jakajasta vasemmalla istuva aloittaa. Niin kauan kuin pakkaa riittää, kädet täydennetään neljään kortti kerrallaan, tikin voittaja ensin. Kaikki tikit pelataan. Niitä on yhdeksän, kolminpelissä kaksitoista.
        from: pagat-voormsi parlett
      - en: "**Two players** play twice each to a trick. After one play each they refill, and whoever is in front draws first and plays third."
        fi: "**Kaksinpelissä** kumpikin lyö tikkiin kahdesti. Kädet täydennetään jo ensimmäisten lyöntien jälkeen, ja johdossa oleva nostaa ensin ja lyö kolmantena."
  trick:
    rules:
      - en: "Play goes clockwise. The highest card wins, and its player leads next. The only duty is this: while an opponent's K♥ is in front, the holder of J♣ must play it."
        fi: "Vuoro kiertää myötäpäivään. Korkein kortti voittaa, ja sen lyöjä aloittaa seuraavan tikin. Pakkoja on vain yksi: kun vastustajan K♥ on johdossa, ristisotilaan haltijan on lyötävä se."
      - en: "**3♦ beats everything, unless it is led.** Then anything beats it, and a seven played second counts as led."
        fi: "**3♦ voittaa kaiken, ellei sillä aloiteta.** Aloituskorttina se häviää kaikille, ja toisena lyöty seiska lasketaan silloin aloitusseiskaksi."
      - en: A led seven falls only to a higher seven, K♣ or 3♦. That K♣ falls only to 3♦, or to K♠ played **immediately after it**. Unless a seven is led, sevens beat nothing.
        fi: Aloitusseiskan voittaa vain korkeampi seiska, K♣ tai 3♦. Seiskan kaataneen ristikuninkaan voittaa vain 3♦ tai **heti seuraavana** lyöty K♠. Ellei tikkiä aloiteta seiskalla, seiskat eivät voita mitään.
    rulings:
      - en: Once K♠ has beaten K♣, only 3♦ beats it.
        fi: Ristikuninkaan voittaneen patakuninkaan voittaa vain 3♦.
  sets:
    rules:
      - en: The leader may play two, three or four of a rank, and everyone answers with as many cards. An answer takes over only if it beats the play in front card for card. Each card led is a trick.
        fi: Aloittaja saa lyödä kaksi, kolme tai neljä samanarvoista korttia, ja muut vastaavat yhtä monella. Vastaus menee johtoon vain, jos se voittaa johtavan lyönnin kortti kortilta. Jokainen aloituskortti on tikki.
        from: pagat-voormsi parlett
    rulings:
      - en: 3♦ does not join a set of kings. Sevens and kings are judged card by card, and K♠ must be in the very next play after K♣.
        fi: 3♦ ei käy kuninkaiden joukkoon. Seiskat ja kuninkaat ratkaistaan kortti kerrallaan, ja patakuninkaan on oltava heti ristikuningasta seuraavassa lyönnissä.
      - en: Against a set with K♥, J♣ must be included even if the answer fails. It then earns nothing.
        fi: Jos johtavassa lyönnissä on vastustajan K♥, ristisotilas on lyötävä häviävässäkin vastauksessa. Pisteitä se ei silloin tuo.
      - en: Two players may lead a set only if both can still play that many cards twice.
        fi: Kaksinpelissä saa aloittaa monella kortilla vain, jos kummankin kortit riittävät kahteen lyöntiin.
  risks:
    rules:
      - en: Nothing is announced. K♥ earns **1** if it wins a trick, was not played last, and J♣ was neither gone nor in the same hand. Its player must show that hand if asked.
        fi: Riskiä ei ilmoiteta. K♥ tuo **1** pisteen, jos se voittaa tikin, sitä ei lyöty viimeisenä eikä J♣ ollut mennyt tai samassa kädessä. Käsi on pyydettäessä näytettävä.
      - en: J♣ earns **2** if it beats an opponent's K♥ that is in front, and wins the trick. If it beats its own side's, that side **loses the game**.
        fi: J♣ tuo **2** pistettä, jos se voittaa vastustajan johtavan herttakuninkaan ja koko tikin. Jos se voittaa oman puolen johtavan herttakuninkaan, puoli **häviää pelin**.
      - en: 3♦ earns **1** for beating a K♥ in front, even a partner's. It earns **2** for beating a J♣ that has just beaten K♥, and J♣ then earns nothing.
        fi: 3♦ tuo **1** pisteen, jos se voittaa johtavan herttakuninkaan, vaikka pelikaverin. Jos se voittaa herttakuninkaan juuri voittaneen ristisotilaan, se tuo **2** eikä J♣ mitään.
    rulings:
      - en: K♥ over J♣ ran no risk, and earns nothing. J♣ over a partner's K♥ is not punished if no other play was legal.
        fi: Ristisotilaan päälle lyöty K♥ ei tuo pistettä, koska riskiä ei ollut. Pelikaverin herttakuninkaan voittamisesta ei rangaista, jos muuta ei voinut lyödä.
      - en: “Just beaten” means the previous time that another play went in front. In a play with both J♣ and 3♦, 3♦ meets its own side's K♥, and J♣ an opponent's.
        fi: ”Juuri voittanut” tarkoittaa edellistä johdon vaihtumista. Jos lyönnissä on sekä J♣ että 3♦, oman puolen herttakuninkaan kohtaa 3♦ ja vastustajan J♣.
  score:
    rules:
      - en: Five tricks earn 1, and each further trick 1. The first five earn 1 more, except with three players. If one side takes all nine, the deal is annulled.
        fi: Viidestä tikistä saa pisteen ja jokaisesta lisätikistä yhden lisää. Viisi ensimmäistä tuovat lisäpisteen, paitsi kolminpelissä. Jos yksi puoli saa kaikki yhdeksän, jako mitätöidään.
      - en: Points wait, and are entered in one sum when their side next **loses** a trick, or the deal ends.
        fi: Pisteet jäävät odottamaan. Ne kirjataan yhtenä summana, kun puoli seuraavan kerran **häviää** tikin tai jako päättyy.
      - en: "The game is **exactly** 9, or 12 with three players, and can end in the middle of a deal. A surplus bounces back: 7 and 3 make 8."
        fi: "Voittoon tarvitaan **tasan** 9 pistettä, kolminpelissä 12, ja peli voi päättyä kesken jaon. Ylimenevät pisteet kimpoavat takaisin: 7 ja 3 on 8."
    rulings:
      - en: At the end of a deal, the losers of the last trick enter their points first.
        fi: Jaon lopussa viimeisen tikin hävinneet kirjaavat pisteensä ensin.
      - en: With three players, each who has five tricks scores, and taking all twelve annuls the deal.
        fi: Kolminpelissä pisteitä saa jokainen viisi tikkiä saanut, ja kaikkien kahdentoista vieminen mitätöi jaon.
variants:
  - en: The rules vary a good deal from place to place.
    fi: Säännöt vaihtelevat paljon paikkakunnittain.
