from: pagat-knuffeln
chapters:
  cards:
    rules:
      - en: These are the rules of Bohmstedt. Four play in pairs, partners opposite, with 48 cards and no fives.
        fi: Nämä ovat Bohmstedtin säännöt. Neljä pelaa pareittain, pelikaverit vastakkain. Pakassa on 48 korttia ilman vitosia.
      - en: "The ranking begins with the five **Old Ones** (de fief Olen): 2♥, 4♣, 8♠, 9♥ and 9♦. Then come the beaters (Steker) of both chosen suits: A, J, 6, 2, 3 and 4."
        fi: "Arvojärjestyksen kärjessä on viisi **vanhusta** (de fief Olen): 2♥, 4♣, 8♠, 9♥ ja 9♦. Sitten tulevat kummankin valitun maan kaatokortit (Steker): ässä, sotilas, 6, 2, 3 ja 4."
      - en: No other card ever takes over, except a plain ace on a plain card of its own suit.
        fi: Mikään muu kortti ei koskaan mene johtoon, paitsi tavallisen maan ässä oman maansa tavallisen kortin päälle.
    rulings:
      - en: Of two equal beaters the earlier stays in front, as in Stýrivolt.
        fi: Kahdesta samanarvoisesta kaatokortista voittaa aiempi kuten Stýrivoltissa.
  deal:
    rules:
      - en: Everyone gets nine cards, in threes. Cards are turned up from the other twelve until two suits show, and **those two are chosen**. Four of one suit mean a new deal by the same dealer. Nobody draws.
        fi: Jokainen saa yhdeksän korttia kolme kerrallaan. Lopuista kahdestatoista avataan kortteja, kunnes näkyvissä on kaksi maata. **Ne ovat valitut maat.** Jos neljä ensimmäistä on samaa maata, sama jakaja jakaa uudelleen. Kortteja ei nosteta.
  exchange:
    rules:
      - en: If the stock's bottom card is an Old One, it is shown. The queen of its suit may be traded for it, or the king if the queen is in the stock. The next bottom card is then tried, up to three in all.
        fi: Jos pakan pohjakortti on vanhus, se näytetään. Sen saa vaihtaa itselleen saman maan rouvalla tai kuninkaalla, jos rouva on pakassa. Sitten katsotaan seuraava pohjakortti, kaikkiaan enintään kolme.
      - en: A chosen ten may be traded for a turned-up card of its suit. A king or queen so gained cannot buy an Old One.
        fi: Valitun maan kympin saa vaihtaa saman maan avattuun korttiin. Näin saadulla kuninkaalla tai rouvalla ei voi ostaa vanhusta.
    rulings:
      - en: Exchanges come before the first lead, Old Ones first, and a declined Old One ends the exchanges for them. Cards given up are out of play.
        fi: Vaihdot tehdään ennen ensimmäistä tikkiä, vanhukset ensin. Jos vanhus ei kelpaa, seuraavia ei tarjota. Luovutetut kortit ovat poissa pelistä.
      - en: The king has the right whenever no hand still holds the queen. A turned-up Old One chooses its printed suit, and the ten may take it.
        fi: Kuningas saa vaihtaa aina, kun rouva ei ole enää kenenkään kädessä. Avattu vanhus valitsee oman maansa, ja sen saa vaihtaa kympillä.
  trick:
    rules:
      - en: The dealer's left-hand neighbour leads. Each plays any one card, clockwise, and the winner leads next. Partners talk and bluff, but may not name cards.
        fi: Jakajasta vasemmalla istuva aloittaa. Kukin lyö myötäpäivään minkä tahansa yhden kortin, ja voittaja aloittaa seuraavan tikin. Puhua ja hämätä saa, mutta kortteja ei saa nimetä.
      - en: Each card is judged against the one in front. A card in the ranking falls only to a higher one. **Nothing beats a led chosen seven.** Any other led chosen 8 or 9 is a free card (Frikort), and falls only to a chosen jack or higher.
        fi: Jokaista korttia verrataan johtavaan. Arvojärjestyksen kortti häviää vain korkeammalle. **Valitun maan aloitusseiskaa ei voita mikään.** Valitun maan kasi tai ysi, joka ei ole vanhus, on aloituskorttina vapaakortti (Frikort). Siihen tarvitaan vähintään valitun maan sotilas.
      - en: A plain ace falls to a chosen 6 or higher, a king to a chosen 2 or higher, and a queen to a chosen 3 or higher. Anything else falls to any card in the ranking. A plain card also falls to its own suit's ace.
        fi: Tavalliseen ässään tarvitaan vähintään valitun maan kutonen, kuninkaaseen kakkonen ja rouvaan kolmonen. Muihin riittää mikä tahansa arvojärjestyksen kortti. Tavallinen kortti häviää myös oman maansa ässälle.
  turning:
    rules:
      - en: "Any leader may **turn** (drehen): lead face down. The opponents either **look** (sehen), which exposes the card and adds 1 to the stake, or **run**, and lose the deal at its value so far. This can be repeated at every lead."
        fi: Aloittaja saa **kääntää** (drehen) eli aloittaa kuvapuoli alaspäin. Vastustajat joko **katsovat** (sehen), jolloin kortti paljastetaan ja panos nousee yhdellä, tai **luovuttavat** ja häviävät jaon siihenastisen arvon. Kääntää saa joka aloituksella.
    rulings:
      - en: The next player answers for their side. There is no turning during a march.
        fi: Seuraava pelaaja vastaa puolensa nimissä. Marssin aikana ei käännetä.
  score:
    rules:
      - en: Each loser pays one winner. Five tricks end the deal and win 1 stake. The first five (Jann) win 10 instead. Turns that were looked at are added to any result.
        fi: Kumpikin häviäjä maksaa yhdelle voittajalle. Viisi tikkiä päättää jaon ja tuo yhden panoksen, viisi ensimmäistä (Jann) kymmenen. Katsotut käännöt lisätään aina tulokseen.
      - en: A side with the first five may lead again, and give up the Jann for a **march** (Durchmarsch). All nine tricks win 30, but if it loses one, it pays as much.
        fi: Viisi ensimmäistä saanut puoli saa luopua kymmenestä panoksestaan ja lähteä **marssille** (Durchmarsch). Kaikki yhdeksän tikkiä tuovat 30 panosta, mutta yhdenkin häviäminen maksaa saman verran.
    rulings:
      - en: The winner of the fifth trick decides on the march. The game is eight deals, and the side in credit wins. A tie plays one more.
        fi: Marssista päättää viidennen tikin voittaja. Pelissä on kahdeksan jakoa, ja voitolle jäänyt puoli voittaa. Tasatilanteessa pelataan lisäjako.
variants:
  - en: Hattstedt has no turning, and pays 1, 2 and 4. Its plain suits rank A K Q J 10 9 8 7 6 4 3 2.
    fi: Hattstedtissa ei käännetä, ja maksut ovat 1, 2 ja 4. Tavallisten maiden järjestys on siellä ässä, kuningas, rouva, sotilas, 10, 9, 8, 7, 6, 4, 3, 2.
