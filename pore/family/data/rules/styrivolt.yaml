from: pagat-styrivolt
chapters:
  cards:
    rules:
      - en: These are the rules played in Kvívík, in the Faroes. Four people play in pairs, with partners sitting opposite. The tens are left out of the pack, so it has 48 cards. In each deal two suits are **chosen**, and the other two are **plain**.
        fi: Näillä säännöillä pelataan Färsaarten Kvívíkissä. Neljä pelaajaa pelaa pareittain, ja pelikaverit istuvat vastakkain. Pakasta poistetaan kympit, joten kortteja on 48. Joka jaossa kaksi maata on **valittuja** ja kaksi **tavallisia**.
      - en: The **top cards** (stikkar) are 2♥, 4♣, 8♠, 9♥, 9♦, the chosen aces and the chosen jacks, in that order. Then come the **beaters** (tøkukortini), which are the chosen sixes, twos, threes and fours. If two cards are equal, the one played first wins.
        fi: "**Huippukortit** (stikkar) ovat järjestyksessä 2♥, 4♣, 8♠, 9♥, 9♦ sekä valittujen maiden ässät ja sotilaat. Sitten tulevat **kaatokortit** (tøkukortini) eli valittujen maiden kutoset, kakkoset, kolmoset ja neloset. Samanarvoisista voittaa aiemmin lyöty."
      - en: If you hold **all four cards of a rank**, each counts as the best of them. For example, four twos all count as 2♥. Tell the others when you first play a card that is stronger because of this.
        fi: Jos sinulla on **neljä samaa,** jokainen on yhtä vahva kuin niistä paras. Esimerkiksi neljästä kakkosesta jokainen vastaa herttakakkosta. Kerro asiasta, kun lyöt ensimmäisen näin vahvistuneen kortin.
    rulings:
      - en: The four cards gain their power as soon as you hold them together, and then keep it. Four nines count as 9♥. Four fives gain nothing.
        fi: Neljä samaa vahvistuvat heti, kun ne ovat yhtä aikaa kädessä, ja pysyvät vahvoina. Ysit vastaavat herttaysiä. Vitoset eivät vahvistu.
  deal:
    rules:
      - en: Everyone is dealt nine cards, three at a time, and the rest are the stock. The dealer looks through it in secret until a third suit appears. **The first two suits that appeared are the chosen suits.**
        fi: Jokaiselle jaetaan yhdeksän korttia kolme kerrallaan, ja loput jäävät pakaksi. Jakaja selaa sitä muilta salassa, kunnes vastaan tulee kolmas maa. **Kaksi ensimmäistä ovat valitut maat.**
      - en: "For each chosen suit, the dealer lays some of the cards seen face up. If the five is among them, that is laid out. If not, the seven and the best top card are, or whichever of them is there. If neither is, the dealer lays out the first that is there from this list: 6, 8 or 9, 2, 3, K or 4, Q."
        fi: "Jakaja panee selaamistaan korteista näkyviin kummankin valitun maan vitosen. Jos sitä ei ole, hän panee näkyviin maan seiskan ja parhaan huippukortin tai sen, joka niistä löytyy. Jos niitäkään ei ole, näkyviin pannaan ensimmäinen, joka löytyy näistä: 6, 8 tai 9, 2, 3, kuningas tai 4, rouva."
    rulings:
      - en: If the whole stock is of one suit, the cards are dealt again.
        fi: Jos koko pakka on yhtä maata, jaetaan uudelleen.
  exchange:
    rules:
      - en: The five of a chosen suit is a **trader**. At any time you may buy a face-up card of its suit with it. If you lead it, it counts as the card that it would buy.
        fi: Valitun maan vitonen on **kauppias**. Sillä saa milloin tahansa ostaa saman maan näkyvän kortin. Jos sillä aloittaa, kauppa katsotaan tehdyksi.
      - en: If you have no top cards, you may **take the stock** in place of your hand before you play to the first trick. The player who leads first has the first chance. If a suit has two cards face up, one of them goes with the stock. The holder of that suit's trader may first buy one, and you get the other. Otherwise you pick one.
        fi: Jos sinulla ei ole huippukortteja, saat **vaihtaa kätesi pakkaan** ennen kuin lyöt ensimmäiseen tikkiin. Aloittajalla on etuoikeus. Jos samasta maasta on näkyvillä kaksi korttia, toinen tulee pakan mukana. Maan kauppiaalla saa vielä ensin ostaa niistä toisen. Jos kauppaa ei tehdä, saat valita.
      - en: If the stock has no top cards either, you may swap back. You may not if you gave up or used a trader that buys a top card. If neither your old hand nor the stock has such a trader, you may keep them both. Anyone else who was dealt no top cards may later take the hand that was put aside, by the same rules.
        fi: Jos pakassakaan ei ole huippukortteja, saat vaihtaa takaisin. Et kuitenkaan saa, jos luovuit kauppiaasta, jolla saa huippukortin, tai käytit sellaisen. Jos sellaista kauppiasta ei ole vanhassa kädessäsi eikä pakassa, saat pitää molemmat. Muut ilman huippukortteja jääneet saavat myöhemmin ottaa hylätyn käden samoin ehdoin.
    rulings:
      - en: You buy a card, or take the hand that was put aside, on your own turn before you play. The five that you pay with is out of play. If you keep both hands, you may have 19 cards.
        fi: Kortti ostetaan ja hylätty käsi otetaan omalla vuorolla ennen lyöntiä. Maksuksi annettu vitonen on poissa pelistä. Jos pitää molemmat kädet, kortteja voi olla 19.
      - en: If your trader can buy a card, you do not lead the trader itself. You buy the card first and lead that, but never a chosen seven to the first trick. A five with nothing to buy is the lowest card of its suit.
        fi: Jos kauppiaalla voi ostaa kortin, sillä ei aloiteta, vaan ensin tehdään kauppa ja aloitetaan ostetulla kortilla. Ensimmäistä tikkiä ei silloinkaan saa aloittaa valitun maan seiskalla. Jos ostettavaa ei ole, vitonen on maansa alin kortti.
  trick:
    rules:
      - en: The player on the dealer's left leads first. Play goes clockwise, and everyone plays one card. You never have to follow suit. The winner of a trick leads next.
        fi: Jakajasta vasemmalla istuva aloittaa. Vuoro kiertää myötäpäivään, ja kukin lyö yhden kortin. Maata ei tarvitse tunnustaa. Tikin voittaja aloittaa seuraavan.
      - en: The seven of a chosen suit is a **lamb**. Nothing beats it when it is led, but you may not lead it to the first trick.
        fi: Valitun maan seiska on **karitsa**. Aloituskorttina sitä ei voita mikään, mutta ensimmäistä tikkiä sillä ei saa aloittaa.
      - en: To win, you need only beat the best card so far. A top card or a beater loses only to a higher one. If any other 8 or 9 of a chosen suit is led, it is a **free card** (fríkort), and only a top card beats it.
        fi: Korttia verrataan vain siihen asti parhaaseen korttiin. Huippukortti tai kaatokortti häviää vain itseään korkeammalle. Muu valitun maan kasi tai ysi on aloituskorttina **vapaakortti** (fríkort), jonka voittaa vain huippukortti.
      - en: To beat a plain ace you need at least a chosen 6, for a king at least a chosen 2, and for a queen at least a chosen 3. Any beater or top card beats the remaining cards. An ordinary card of a plain suit also loses to a higher one of that suit, where the ace is highest and the two lowest. No other card beats anything.
        fi: Tavallisen maan ässän voittamiseen tarvitaan vähintään valitun maan kutonen, kuninkaan voittamiseen vähintään kakkonen ja rouvan voittamiseen vähintään kolmonen. Muut kortit voittaa mikä tahansa kaato- tai huippukortti. Tavallisen maan tavallinen kortti häviää myös oman maansa korkeammalle, ja niistä ässä on ylin ja kakkonen alin. Muut kortit eivät voita mitään.
  score:
    rules:
      - en: Each side starts with three marks, called **strokes**. The deal ends when a side has five tricks, and that side erases one of its strokes. If they were the first five tricks, which is called a **vol**, it erases two. After a vol it may instead play on for all nine tricks. It then erases three if it takes them all, but only one if it loses a trick.
        fi: Kummallakin puolella on aluksi kolme **viivaa**. Jako päättyy, kun jompikumpi saa viisi tikkiä, ja voittajat pyyhkivät yhden viivoistaan. Jos tikit olivat viisi ensimmäistä eli **vol**, he pyyhkivät kaksi. Volin jälkeen saa myös yrittää kaikkia yhdeksää tikkiä. Jos yritys onnistuu, pyyhitään kolme viivaa, ja muuten vain yksi.
      - en: When you have erased all three, you score a **cross**. You score two (a monk's cross) if the opponents have erased none. Both sides then get three new strokes. If you earned more than you needed, the rest are erased from your new ones.
        fi: Kun kaikki kolme viivaa on pyyhitty, saa **ristin**. Jos vastustajat eivät ole pyyhkineet yhtään, ristejä saa kaksi (munkinristi). Sitten molemmat saavat kolme uutta viivaa. Jos pyyhittävää jäi yli, se pyyhitään uusista viivoista.
      - en: If one player takes the first five tricks alone, their side scores two crosses and erases no strokes. All nine tricks alone score four crosses in the same way. If the opponents have crosses, your new ones first cancel theirs.
        fi: Jos yksi pelaaja ottaa yksin viisi ensimmäistä tikkiä, hänen puolensa saa kaksi ristiä eikä viivoja pyyhitä. Kaikista yhdeksästä tikistä yksin saa samoin neljä ristiä. Jos vastustajilla on ristejä, uudet ristit kumoavat ensin niitä.
    rulings:
      - en: The winner of the fifth trick decides whether to play on. If you try for nine tricks alone and your partner takes one, they still count as nine for your side.
        fi: Jatkamisesta päättää viidennen tikin voittaja. Jos pelikaveri vie yksin yrittävältä tikin, puolen yhdeksän tikkiä lasketaan silti.
      - en: A game lasts twelve deals. The side with more crosses wins, and if those are tied, erased strokes decide. If they are tied too, one more deal is played. In the final score a cross counts as three strokes.
        fi: Pelissä on kaksitoista jakoa. Enemmän ristejä saanut voittaa, ja jos ristit ovat tasan, pyyhityt viivat ratkaisevat. Jos nekin ovat tasan, pelataan lisäjako. Loppupisteissä risti on kolmen viivan arvoinen.
