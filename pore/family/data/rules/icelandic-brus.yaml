from: pagat-icelandic-brus
chapters:
  cards:
    rules:
      - en: Four play in pairs, partners opposite, with 36 cards from six to ace.
        fi: Neljä pelaa pareittain, pelikaverit vastakkain. Pakassa on 36 korttia kutosesta ässään.
      - en: "Eighteen cards are beaters: J♣, K♥ and 8♠, then the nines, aces, other jacks and sixes, each rank in the order ♣ ♠ ♥ ♦."
        fi: "Kaatokortteja on 18: J♣, K♥ ja 8♠ sekä ysit, ässät, muut sotilaat ja kutoset, kukin järjestyksessä ♣ ♠ ♥ ♦."
      - en: The other 18 are equal and beat nothing. **Sevens and black kings have no power at all.**
        fi: Muut 18 ovat samanarvoisia eivätkä voita mitään. **Seiskoilla ja mustilla kuninkailla ei ole lainkaan voimaa.**
  deal:
    rules:
      - en: The player on the dealer's right must cut, and the cut card goes to the bottom. If it is J♣ or K♥ (beiðsli), the dealer's side scores 1 at once. The pack is then shuffled and cut again, at the same price.
        fi: Jakajasta oikealla istuva katkaisee pakan, ja katkaisukortti jää pohjalle. Jos se on J♣ tai K♥ (beiðsli), jakajan puoli saa heti pisteen. Sitten sekoitetaan ja katkaistaan uudelleen samoin ehdoin.
      - en: Everyone gets three cards in one packet, and the rest are the stock. The dealer's left-hand neighbour leads.
        fi: Jokainen saa kolme korttia kerralla, ja loput jäävät pakaksi. Jakajasta vasemmalla istuva aloittaa.
    rulings:
      - en: A random card is cut, and its point can win the game.
        fi: Katkaisukortti arvotaan, ja sen pisteellä voi voittaa pelin.
  trick:
    rules:
      - en: Each plays any one card, clockwise. The highest beater wins, and failing one, the lead. The winner leads next.
        fi: Kukin lyö myötäpäivään minkä tahansa yhden kortin. Korkein kaatokortti voittaa ja sen puuttuessa aloituskortti. Voittaja aloittaa seuraavan tikin.
      - en: Everyone then draws a card, the winner first. When the stock is empty, the hands are played out.
        fi: Sitten kaikki nostavat kortin, voittaja ensin. Pakan loputtua kädet pelataan tyhjiksi.
  risks:
    rules:
      - en: Only K♥ can be risked (voga), and it never has to be. J♣ must be neither played nor in your own hand.
        fi: Vain herttakuninkaan voi riskeerata (voga), eikä se ole koskaan pakollista. Ehtona on, että J♣ on lyömättä eikä ole omassa kädessä.
      - en: Nobody risks in the first trick of a deal, as the last player, or when their side has four points.
        fi: Riskeerata ei saa jaon ensimmäisessä tikissä, viimeisenä lyöjänä eikä silloin, kun omalla puolella on neljä pistettä.
      - en: The leader says “voga rúntinn” (risk the round). If K♥ wins, the riskers score **2**. If J♣ beats it, the opponents score **3**.
        fi: Aloittaja sanoo ”voga rúntinn” (riskeeraan kierroksen). Jos K♥ voittaa, riskeeraajat saavat **2** pistettä. Jos J♣ voittaa sen, vastustajat saavat **3**.
      - en: The second or third player says “undir'ðig” (under you). That earns the riskers **1**, or the opponents **2**.
        fi: Toisena tai kolmantena lyövä sanoo ”undir'ðig” (sinun allesi). Silloin riskeeraajat saavat **1** pisteen tai vastustajat **2**.
      - en: A successful risker shows their other cards to one opponent, or scores nothing. An illegal risk counts as beaten.
        fi: Onnistunut riskeeraaja näyttää muut korttinsa toiselle vastustajalle tai jää ilman pisteitä. Luvaton riski lasketaan hävityksi.
    rulings:
      - en: The championship also bars a risk in “the last round”. We take that to be the ninth trick.
        fi: Mestaruuskisoissa ei saa riskeerata myöskään ”viimeisellä kierroksella”. Tulkitsemme sen yhdeksänneksi tikiksi.
      - en: An opponent who holds J♣ need not play it. If the risker's partner plays it, nobody scores for the risk.
        fi: Vastustajan ei ole pakko lyödä ristisotilasta. Jos sen lyö riskeeraajan pelikaveri, riskistä ei saa pisteitä kukaan.
      - en: The app vouches for a risk, and shows no cards.
        fi: Sovellus vahvistaa riskin näyttämättä kortteja.
  score:
    rules:
      - en: The deal stops when a side has five tricks. It earns 1 point, or 2 if the others have none (jana, jönun).
        fi: Jako päättyy, kun toisella puolella on viisi tikkiä. Se saa pisteen tai kaksi, jos vastustajat jäivät ilman tikkejä (jana, jönun).
      - en: Each point rubs a rung off a comb that has five a side. The first side to clear its five wins.
        fi: Pisteet merkitään kampaan, jossa kummallakin on viisi puolaa. Joka pisteestä pyyhitään yksi, ja ensimmäisenä puolansa pyyhkinyt voittaa.
      - en: Over a series, a game is worth the rungs that the losers have left. But 5–0 is worth 6, and lets the winners scratch the losers' heads. A side that led 4–0 and still loses is “hanged”, and the game is worth 2.
        fi: Pelisarjassa voitosta saa niin monta pistettä kuin häviäjille jäi puolia. Voitto 5–0 tuo kuitenkin 6 pistettä ja oikeuden raapia häviäjien päätä. Jos 4–0 johtanut puoli häviää, se ”hirtetään”, ja voitosta saa 2.
    rulings:
      - en: A risk is scored before the deal, and points past five are lost.
        fi: Riskin pisteet lasketaan ennen jaon pisteitä. Viiden yli menevistä ei ole hyötyä.
