from: pagat-alkort
chapters:
  cards:
    rules:
      - en: Four people play in pairs, with partners sitting opposite. The tens and fives are left out of the pack, so it has 44 cards.
        fi: Neljä pelaajaa pelaa pareittain, ja pelikaverit istuvat vastakkain. Pakasta poistetaan kympit ja vitoset, joten kortteja on 44.
      - en: The top six cards are K♦, 2♥, 4♣, 8♠, 9♥ and 9♦, in that order. Then come the aces, the jacks, the sixes and the three other eights. Among these the suit does not matter. If two cards are equal, the one played first wins.
        fi: Kuusi ylintä korttia ovat järjestyksessä K♦, 2♥, 4♣, 8♠, 9♥ ja 9♦. Sitten tulevat ässät, sotilaat, kutoset ja kolme muuta kasia. Niiden maalla ei ole väliä, ja samanarvoisista voittaa aiemmin lyöty.
      - en: "Sevens have power only when they are led. All the rest are worthless: the black nines, the other kings, fours and twos, and all the queens and threes."
        fi: "Seiskalla on voimaa vain aloituskorttina. Loput kortit ovat arvottomia: mustat ysit, muut kuninkaat, neloset ja kakkoset sekä kaikki rouvat ja kolmoset."
  deal:
    rules:
      - en: Everyone is dealt nine cards, three at a time. The eight that are left are the stock. Nobody looks at it or draws from it.
        fi: Jokainen saa yhdeksän korttia kolme kerrallaan. Loput kahdeksan jäävät pakaksi, jota ei katsota ja josta ei nosteta.
  exchange:
    rules:
      - en: If you have none of the top six cards and no ace, jack or six, you cannot even beat a low eight. In Icelandic, you are not friðufær. You may then show your hand, keep one card, and swap the other eight for the whole stock.
        fi: Jos sinulla ei ole yhtään kuudesta ylimmästä kortista eikä ässää, sotilasta tai kutosta, et voita edes tavallista kasia. Islanniksi sanotaan, ettet ole friðufær. Silloin saat näyttää kätesi, pitää yhden kortin ja vaihtaa muut kahdeksan koko pakkaan.
      - en: Before the first trick, each player secretly shows their highest card to their partner.
        fi: Ennen ensimmäistä tikkiä jokainen näyttää korkeimman korttinsa salaa pelikaverilleen.
        from: pagat-alkort parlett
    rulings:
      - en: The swap is made before partners show their cards. If two players want the stock, the one whose turn comes first gets it. The cards that they give up are out of play.
        fi: Vaihto tehdään ennen kuin pelikaverit näyttävät korttinsa. Jos halukkaita on kaksi, pakan saa se, jonka vuoro on ensin. Hänen luovuttamansa kortit ovat poissa pelistä.
      - en: Your highest card goes by the ranking above, so sevens do not count. If several are equal, you choose one. If you hold only sevens and worthless cards, you may show any of them.
        fi: Korkein kortti katsotaan arvojärjestyksestä, joten seiskoja ei oteta huomioon. Samanarvoisista saat valita. Jos sinulla on vain seiskoja ja arvottomia, saat näyttää minkä tahansa.
  trick:
    rules:
      - en: The player on the dealer's left leads first. Play goes clockwise, and everyone plays one card. You never have to follow suit. The highest card wins, and its player leads next. There are no risks and no bets.
        fi: Jakajasta vasemmalla istuva aloittaa. Vuoro kiertää myötäpäivään, ja kukin lyö yhden kortin. Maata ei tarvitse tunnustaa. Korkein kortti voittaa, ja sen lyöjä aloittaa seuraavan tikin. Riskejä tai panoksia ei ole.
      - en: "**Nothing beats a led seven,** not even another seven. A seven that was not led beats nothing. You may lead a seven only after you have won a trick yourself, so never to the first trick."
        fi: "**Aloitusseiskaa ei voita mikään,** ei toinen seiskakaan. Muuten seiskat eivät voita mitään. Seiskalla saa aloittaa vasta, kun on itse voittanut tikin, joten ensimmäistä tikkiä sillä ei saa aloittaa."
      - en: "If all the cards in a trick are worthless, the one that was led wins. There are two exceptions: a two beats a king, and a two or a three beats a queen."
        fi: "Jos tikin kaikki kortit ovat arvottomia, aloituskortti voittaa. Poikkeuksia on kaksi: kakkonen voittaa kuninkaan, ja kakkonen tai kolmonen voittaa rouvan."
    rulings:
      - en: For these exceptions, each card is compared only with the best card so far, and suits do not matter. So if a three has beaten a queen, a two does not beat that three.
        fi: Näissä poikkeuksissa korttia verrataan vain siihen asti parhaaseen korttiin, eikä maalla ole väliä. Jos siis kolmonen on voittanut rouvan, kakkonen ei enää voita kolmosta.
  score:
    rules:
      - en: The first side to take five tricks wins the deal. If the opponents have taken a trick too, the deal ends there, and the winners score 1 point.
        fi: Jaon voittaa puoli, joka saa ensin viisi tikkiä. Jos vastustajillakin on tikki, jako päättyy siihen ja voittajat saavat pisteen.
        from: pagat-alkort parlett
      - en: Taking the first five tricks is called a **múk**. That side plays on until it loses a trick, and risks nothing by doing so. It scores a point for each trick that it took in a row, so from 5 to 9. A run of six or more is called a stroke.
        fi: Jos sama puoli vie viisi ensimmäistä tikkiä, se tekee **múkin**. Silloin jatketaan, kunnes se häviää tikin, eikä jatkamalla voi menettää mitään. Jokaisesta peräkkäin voitetusta tikistä saa pisteen, siis yhteensä 5–9. Vähintään kuuden tikin putki on nimeltään stroke.
    rulings:
      - en: A game lasts eight deals, and the side with more points wins. If the score is tied, one more deal is played.
        fi: Pelissä on kahdeksan jakoa, ja enemmän pisteitä saanut voittaa. Tasatilanteessa pelataan lisäjako.
variants:
  - en: According to an article in the magazine Vikan, worthless cards rank within their own suit, and some groups do not show cards to partners.
    fi: Vikan-lehden jutun mukaan arvottomilla on järjestys oman maansa sisällä, eikä kaikissa pöydissä näytetä korttia pelikaverille.
    from: vikan
  - en: A version for two players is mentioned, but its rules are not given.
    fi: Kaksinpelikin mainitaan, mutta sen sääntöjä ei kerrota.
