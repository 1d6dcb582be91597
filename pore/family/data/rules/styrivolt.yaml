from: pagat-styrivolt
chapters:
  cards:
    rules:
      - en: These are the rules of Kvívík. Four play in pairs, partners opposite, with 48 cards and no tens.
        fi: Nämä ovat Kvívíkin säännöt. Neljä pelaa pareittain, pelikaverit vastakkain. Pakassa on 48 korttia ilman kymppejä.
      - en: "The ranking begins with the **stikkar**: 2♥, 4♣, 8♠, 9♥, 9♦, the chosen aces and the chosen jacks. Then come the taking cards (tøkukortini): the chosen sixes, twos, threes and fours. Of equals, the earlier wins."
        fi: "Arvojärjestyksen kärjessä ovat **huippukortit** (stikkar): 2♥, 4♣, 8♠, 9♥, 9♦ sekä valittujen maiden ässät ja sotilaat. Sitten tulevat kaatokortit (tøkukortini): valittujen maiden kutoset, kakkoset, kolmoset ja neloset. Samanarvoisista voittaa aiempi."
      - en: "**Four of a rank** in one hand all count as the best of them: four twos are four birds. Say so as you play the first that gains by it."
        fi: "Jos kädessä on **neljä samaa,** kaikki ovat parhaansa veroisia: neljä kakkosta on neljä lintua. Asia ilmoitetaan, kun ensimmäinen siitä hyötyvä kortti lyödään."
    rulings:
      - en: Four of a rank count once they are held together, and keep their value. Nines become 9♥, and fives gain nothing.
        fi: Neljä samaa saa arvonsa heti ollessaan yhtä aikaa kädessä ja säilyttää sen. Yseistä tulee herttaysejä, vitoset eivät hyödy.
  deal:
    rules:
      - en: Everyone gets nine cards, in threes. The dealer privately looks through the stock until a third suit appears. **The first two suits are chosen.**
        fi: Jokainen saa yhdeksän korttia kolme kerrallaan. Jakaja selaa pakkaa muilta salassa, kunnes vastaan tulee kolmas maa. **Kaksi ensimmäistä ovat valitut maat.**
      - en: From the cards seen, each chosen suit exposes its five. Failing that, it exposes its seven and the best of its stikkar, whichever are there. Failing those, the first of 6, 8 or 9, 2, 3, K or 4, Q.
        fi: "Selatuista korteista avataan kummankin valitun maan vitonen. Sen puuttuessa avataan seiska ja paras huippukortti, sikäli kuin niitä on. Muuten avataan ensimmäinen näistä: 6, 8 tai 9, 2, 3, kuningas tai 4, rouva."
    rulings:
      - en: A stock of one suit means a new deal.
        fi: Jos koko pakka on yhtä maata, jaetaan uudelleen.
  exchange:
    rules:
      - en: A chosen five is a **trader**, and may at any time be traded for an exposed card of its suit. If it is led, it counts as traded.
        fi: Valitun maan vitonen on **kauppias**. Sen saa milloin tahansa vaihtaa saman maan avokorttiin. Aloituskorttina se katsotaan vaihdetuksi.
      - en: A player without stikkar may **take the stock** in place of their hand before playing to the first trick. The first leader has first claim. If a suit has two cards exposed, its trader gets a last chance, and the taker gets the other, or picks one.
        fi: Ilman huippukortteja jäänyt saa **vaihtaa kätensä pakkaan** ennen kuin lyö ensimmäiseen tikkiin. Aloittajalla on etuoikeus. Jos maasta on kaksi avokorttia, sen kauppias saa viimeisen tilaisuuden, ja pakan ottaja saa toisen tai valitsee niistä yhden.
      - en: If the stock has no stikkar either, the taker may swap back, unless they gave up or used a trader that buys one. With no such trader in either lot, they may keep both. Anyone else who was dealt no stikkar may later take the discarded hand on the same terms.
        fi: Jos pakassakaan ei ole huippukorttia, ottaja saa vaihtaa takaisin, ellei hän luopunut huippukortin ostavasta kauppiaasta tai käyttänyt sitä. Jos sellaista kauppiasta ei ole kummassakaan, hän saa pitää molemmat. Muut ilman huippukortteja jääneet saavat myöhemmin ottaa hylätyn käden samoin ehdoin.
    rulings:
      - en: You trade, or take the discarded hand, on your own turn before playing. A traded five is out of play. Keeping both lots can give 19 cards.
        fi: Vaihdot tehdään omalla vuorolla ennen lyöntiä. Vaihdettu vitonen on poissa pelistä. Molemmat kädet pitävällä voi olla 19 korttia.
      - en: To lead a trader that can buy, trade it first and lead the card bought, but never a lamb to the first trick. A five with nothing to buy is the lowest of its suit.
        fi: Jos kauppiaalla on ostettavaa, se vaihdetaan ensin ja aloitetaan ostetulla kortilla, ei kuitenkaan karitsalla ensimmäiseen tikkiin. Muuten vitonen on maansa alin.
  trick:
    rules:
      - en: "The dealer's left-hand neighbour leads. Each plays any one card, clockwise, and the winner leads next. A chosen seven is a **lamb**: nothing beats it when it is led, but it may not open the first trick."
        fi: Jakajasta vasemmalla istuva aloittaa. Kukin lyö myötäpäivään minkä tahansa yhden kortin, ja voittaja aloittaa seuraavan tikin. Valitun maan seiska on **karitsa**. Aloituskorttina se on voittamaton, mutta ensimmäistä tikkiä sillä ei saa aloittaa.
      - en: A card in the ranking falls only to a higher one. Any other led chosen 8 or 9 is a free card (fríkort), and falls only to the stikkar.
        fi: Arvojärjestyksen kortti häviää vain korkeammalle. Muu valitun maan kasi tai ysi on aloituskorttina vapaakortti (fríkort), joka häviää vain huippukorteille.
      - en: A plain ace falls to a chosen 6 or higher, a king to a chosen 2 or higher, a queen to a chosen 3 or higher, and the rest to any card in the ranking. A plain card also falls to a higher plain card of its suit, from the ace down to the two. Nothing else takes over.
        fi: Tavalliseen ässään tarvitaan vähintään valitun maan kutonen, kuninkaaseen kakkonen ja rouvaan kolmonen. Muihin riittää mikä tahansa arvojärjestyksen kortti. Tavallinen kortti häviää myös oman maansa korkeammalle, ässästä kakkoseen. Mikään muu ei mene johtoon.
  score:
    rules:
      - en: Five tricks end the deal and erase 1 stroke. The first five (vol) erase 2. That side may play on for all nine, which erase 3, but if it then loses a trick it erases only 1.
        fi: Viisi tikkiä päättää jaon ja pyyhkii yhden viivan, viisi ensimmäistä (vol) kaksi. Silloin saa myös tavoitella kaikkia yhdeksää, jotka pyyhkivät kolme. Jos yritys epäonnistuu, pyyhitään vain yksi.
      - en: Each side has three strokes. Clearing them earns a **cross**, or two (a monk's cross) if the others have erased none. Both sides then start afresh, and surplus strokes carry over.
        fi: Kummallakin on kolme viivaa. Niiden pyyhkimisestä saa **ristin** tai kaksi (munkinristi), jos vastustajat eivät ole pyyhkineet yhtään. Sitten molemmat aloittavat alusta, ja ylimääräiset pyyhkäisyt siirtyvät.
      - en: Vol by one player alone earns two crosses instead, and nine alone four, and the strokes stay as they are. New crosses first cancel the opponents'.
        fi: Yhden pelaajan yksin ottama vol tuo sen sijaan kaksi ristiä ja yhdeksän tikkiä neljä, ja viivat jäävät ennalleen. Uudet ristit kumoavat ensin vastustajien ristejä.
    rulings:
      - en: The winner of the fifth trick decides whether to play on. If the partner spoils a lone nine, the side's nine still counts.
        fi: Jatkamisesta päättää viidennen tikin voittaja. Jos pelikaveri vie yksin yrittävältä tikin, puolen yhdeksän tikkiä lasketaan silti.
      - en: The game is twelve deals, won on crosses and then strokes. A tie plays one more. The final score counts a cross as three strokes.
        fi: Pelissä on kaksitoista jakoa. Ristit ratkaisevat, sitten viivat, ja tasatilanteessa pelataan lisäjako. Loppupisteissä risti on kolmen viivan arvoinen.
