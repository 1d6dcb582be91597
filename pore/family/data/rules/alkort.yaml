from: pagat-alkort
chapters:
  cards:
    rules:
      - en: Four play in pairs, partners opposite. The pack has 44 cards, without tens and fives.
        fi: Neljä pelaa pareittain, pelikaverit vastakkain. Pakassa on 44 korttia ilman kymppejä ja vitosia.
      - en: "From the top: K♦, 2♥, 4♣, 8♠, 9♥, 9♦, any ace, any jack, any six, any other eight. Suits do not rank, and of equal cards the earlier wins."
        fi: Järjestys on ylhäältä alkaen K♦, 2♥, 4♣, 8♠, 9♥, 9♦, ässät, sotilaat, kutoset ja muut kasit. Mailla ei ole järjestystä, ja samanarvoisista voittaa aiemmin lyöty.
      - en: "Apart from the sevens, the rest is rubbish: the black nines, the other kings, fours and twos, and all queens and threes."
        fi: "Muut kortit seiskoja lukuun ottamatta ovat arvottomia: mustat ysit, muut kuninkaat, neloset ja kakkoset sekä kaikki rouvat ja kolmoset."
  deal:
    rules:
      - en: Everyone gets nine cards, in threes. The eight left over are the stock, which nobody sees or draws from.
        fi: Jokainen saa yhdeksän korttia kolme kerrallaan. Loput kahdeksan jäävät pakaksi, jota ei katsota ja josta ei nosteta.
  exchange:
    rules:
      - en: "A hand with none of the top six cards and no ace, jack or six cannot beat a low eight: it is not friðufær. Its player may show it, keep one card, discard eight and take the whole stock."
        fi: Jos kädessä ei ole yhtään kuudesta ylimmästä kortista eikä ässää, sotilasta tai kutosta, se ei voita pientä kasia (ei ole friðufær). Silloin saa näyttää kätensä, pitää yhden kortin ja vaihtaa muut kahdeksan koko pakkaan.
      - en: Before play, each player shows their partner their highest card, in secret.
        fi: Ennen ensimmäistä tikkiä jokainen näyttää korkeimman korttinsa salaa pelikaverilleen.
        from: pagat-alkort parlett
    rulings:
      - en: The exchange comes before the showing. It goes to the first in turn who wants it, and the discards are out of play.
        fi: Vaihto tehdään ennen näyttämistä. Sen saa vuorojärjestyksessä ensimmäinen halukas, ja pois pannut kortit ovat poissa pelistä.
      - en: “Highest” follows the ranking, in which sevens have no place. You choose among equals, or any card if none is ranked.
        fi: Korkein kortti määräytyy arvojärjestyksestä, johon seiskat eivät kuulu. Samanarvoisista saa valita. Jos mikään kortti ei kuulu järjestykseen, saa näyttää minkä tahansa.
  trick:
    rules:
      - en: The dealer's left-hand neighbour leads. Each plays any one card, clockwise. The highest wins, and its player leads next. There are no risks and no bets.
        fi: Jakajasta vasemmalla istuva aloittaa. Kukin lyö myötäpäivään minkä tahansa yhden kortin. Korkein voittaa, ja sen lyöjä aloittaa seuraavan tikin. Riskejä tai panoksia ei ole.
      - en: "**Nothing beats a led seven,** not even another seven. Otherwise sevens beat nothing. You may lead one only after taking a trick yourself, so never to the first trick."
        fi: "**Aloitusseiskaa ei voita mikään,** ei toinen seiskakaan. Muuten seiskat eivät voita mitään. Seiskalla saa aloittaa vasta voitettuaan itse tikin, joten ensimmäiseen tikkiin se ei käy."
      - en: A rubbish lead wins if only rubbish follows, except that a two takes a king, and a two or a three takes a queen.
        fi: Arvoton aloituskortti voittaa, jos muutkin ovat arvottomia. Kakkonen voittaa kuitenkin kuninkaan ja kakkonen tai kolmonen rouvan.
    rulings:
      - en: These exceptions apply card by card against the card in front, whatever the suits. So a two does not beat a three that has taken a queen.
        fi: Poikkeuksia sovelletaan kortti kerrallaan johtavaan korttiin maasta riippumatta. Kakkonen ei siis voita kolmosta, joka on voittanut rouvan.
  score:
    rules:
      - en: A side that reaches five tricks after the others have taken one scores 1, and the deal stops.
        fi: Jos puoli saa viisi tikkiä ja vastustajillakin on jo tikki, se saa pisteen ja jako päättyy.
        from: pagat-alkort parlett
      - en: A side that takes the first five has a **múk**, and plays on, at no risk, until it loses a trick. It scores the length of its run, from 5 to 9. Six or more is called a stroke.
        fi: Viisi ensimmäistä tikkiä on **múk**. Silloin jatketaan, kunnes puoli häviää tikin, eikä jatkamisessa voi menettää mitään. Pisteitä saa putken pituuden verran eli 5–9. Vähintään kuuden putki on nimeltään stroke.
    rulings:
      - en: The game is eight deals, and the higher total wins. A tie plays one more.
        fi: Pelissä on kahdeksan jakoa, ja enemmän pisteitä saanut voittaa. Tasatilanteessa pelataan lisäjako.
variants:
  - en: An article in Vikan lets rubbish rank within its suit, and says that some tables show no cards to partners.
    fi: Vikan-lehden jutun mukaan arvottomilla on järjestys oman maansa sisällä, eikä kaikissa pöydissä näytetä korttia pelikaverille.
    from: vikan
  - en: A form for two players is mentioned without rules.
    fi: Kaksinpelikin mainitaan, mutta ilman sääntöjä.
