from: pagat-bruus
chapters:
  cards:
    rules:
      - en: These are the rules of Schwesing. Four play in pairs, partners opposite, with 36 cards from six to ace.
        fi: Nämä ovat Schwesingin säännöt. Neljä pelaa pareittain, pelikaverit vastakkain. Pakassa on 36 korttia kutosesta ässään.
      - en: "The three matadors are J♣, K♥ and 8♠. Then come the beaters (Stecher): nines, aces, other jacks and sixes, each rank in the order ♣ ♠ ♥ ♦."
        fi: "Kolme huippukorttia eli matadoria ovat J♣, K♥ ja 8♠. Niiden jälkeen tulevat kaatokortit (Stecher): ysit, ässät, muut sotilaat ja kutoset, kukin järjestyksessä ♣ ♠ ♥ ♦."
      - en: Sevens rank among themselves by suit. The other 14 cards, the black kings too, are duds (Luschen) and beat nothing.
        fi: Seiskojen keskinäisen järjestyksen ratkaisee maa. Muut 14 korttia, mustat kuninkaatkin, ovat arvottomia (Luschen).
  deal:
    rules:
      - en: At the cut, the cutter and the dealer each look at a bottom card and show it to an opponent. A matador means a new shuffle.
        fi: Kun pakka katkaistaan, katkaisija ja jakaja katsovat kumpikin yhden pohjakortin ja näyttävät sen vastustajalle. Jos se on matadori, pakka sekoitetaan uudelleen.
      - en: Everyone gets three cards in one packet, and the rest are the stock (bunk). The dealer's left-hand neighbour gets the first cards, and leads.
        fi: Jokainen saa kolme korttia kerralla, ja loput jäävät pakaksi (bunk). Jakajasta vasemmalla istuva saa korttinsa ensin ja aloittaa.
      - en: After each trick everyone draws as many as they played, in one go, the winner first. A short stock is shared equally, and then the hands are played out.
        fi: Tikin jälkeen kukin nostaa kerralla yhtä monta korttia kuin löi, voittaja ensin. Jos pakka ei riitä, sen loput jaetaan tasan. Sitten kädet pelataan tyhjiksi.
    rulings:
      - en: We shuffle until the bottom card is no matador, and show nothing.
        fi: Sekoitamme, kunnes pohjakortti ei ole matadori, emmekä näytä kortteja.
  trick:
    rules:
      - en: Play goes clockwise, and any card may be played. The winner of a trick leads next.
        fi: Vuoro kiertää myötäpäivään, ja minkä tahansa kortin saa lyödä. Tikin voittaja aloittaa seuraavan.
      - en: "**If a seven is led,** the highest seven wins, and nothing else counts. Otherwise the highest matador or beater wins, and failing one, the lead."
        fi: "**Jos tikki aloitetaan seiskalla,** korkein seiska voittaa eikä muilla korteilla ole merkitystä. Muuten voittaa korkein matadori tai kaatokortti ja niiden puuttuessa aloituskortti."
  sets:
    rules:
      - en: The leader may play two or three of a rank, and everyone answers with as many cards. An answer takes over only if it beats the play in front card for card. Each card led is a trick.
        fi: Aloittaja saa lyödä kaksi tai kolme samanarvoista korttia, ja muut vastaavat yhtä monella. Vastaus menee johtoon vain, jos se voittaa johtavan lyönnin kortti kortilta. Jokainen aloituskortti on tikki.
      - en: Anyone who holds three of a rank may **seize the lead** with them. Of two claimants, the one earlier in turn from the rightful leader has it.
        fi: Kolmella samanarvoisella kortilla kuka tahansa saa **kaapata aloituksen**. Kahdesta halukkaasta etusijalla on se, jonka vuoro olisi varsinaisesta aloittajasta lukien aiemmin.
    rulings:
      - en: The lead may be seized before any trick, the first too, once all have drawn. Players are asked in turn from the rightful leader, and may decline. Play goes on clockwise from whoever seizes it.
        fi: Aloituksen saa kaapata ennen mitä tahansa tikkiä, ensimmäistäkin, kun kaikki ovat nostaneet. Asiaa kysytään vuorojärjestyksessä, ja kieltäytyä saa. Vuoro jatkuu kaappaajasta myötäpäivään.
      - en: With friends, everyone answers once at the start of a deal and for all of it, since a wait for one player would give their cards away.
        fi: Kaverien kanssa jokainen vastaa kerran jaon alussa koko jaon ajaksi, koska yhden pelaajan odottaminen paljastaisi hänen korttinsa.
  risks:
    rules:
      - en: "**Daring (wagen) is automatic.** The superior of 8♠ is K♥, and that of K♥ is J♣. Playing 8♠ or K♥ is a dare if its superior is neither played nor in the same hand, the player is not last, and the stock is not empty."
        fi: "**Riskiä (wagen) ei ilmoiteta.** Patakasia uhkaa K♥ ja herttakuningasta J♣. Kun 8♠ tai K♥ lyödään, se on riski, jos uhkaava kortti on lyömättä eikä ole samassa kädessä, lyöjä ei ole viimeinen ja pakassa on kortteja."
      - en: "A dare is struck (schlagen) only if an opponent plays that very superior to the trick: J♣ cannot strike 8♠. Who wins the trick does not matter, so dares also count under a led seven and in losing sets."
        fi: Riski kaatuu (schlagen) vain, jos vastustaja lyö samaan tikkiin juuri uhkaavan kortin. J♣ ei siis kaada patakasin riskiä. Tikin voittajalla ei ole väliä, joten riskit lasketaan myös seiskatikissä ja hävinneessä lyönnissä.
      - en: Only one side scores in a trick. A dare that stands earns **1**, and its player shows an opponent their other cards. A struck dare gives the strikers **2**.
        fi: Tikistä saa pisteitä vain yksi puoli. Onnistunut riski tuo **1** pisteen, ja lyöjä näyttää muut korttinsa vastustajalle. Kaatuneesta riskistä kaatajat saavat **2**.
      - en: If 8♠ is struck by a K♥ that is itself a dare, the side of K♥ scores **3**. If J♣ then strikes that K♥ (Generalschlag), its side scores **4** instead.
        fi: Jos patakasin kaatava K♥ on itsekin riski, sen puoli saa **3** pistettä. Jos J♣ kaataa vielä senkin (Generalschlag), pisteet menevät ristisotilaan puolelle ja niitä on **4**.
      - en: Partners who dare both 8♠ and K♥ score **2**. If J♣ strikes that K♥, the strikers score **3** instead.
        fi: Jos pelikaverit riskeeraavat sekä patakasin että herttakuninkaan, he saavat **2** pistettä. Jos J♣ kaataa herttakuninkaan, kaatajat saavatkin **3**.
    rulings:
      - en: A card in the current trick counts as played, and a superior in the same play as held.
        fi: Meneillään olevan tikin kortit lasketaan lyödyiksi ja samassa lyönnissä oleva uhkaava kortti kädessä olevaksi.
      - en: A dare becomes known at the end of the trick. The app vouches for it without showing any cards.
        fi: Riski paljastuu tikin lopussa. Sovellus vahvistaa sen näyttämättä kortteja.
  score:
    rules:
      - en: The deal stops when a side has five tricks. It earns 1 point, or 2 if the others have none. Dares are scored first.
        fi: Jako päättyy, kun toisella puolella on viisi tikkiä. Se saa pisteen tai kaksi, jos vastustajat jäivät ilman tikkejä. Riskien pisteet lasketaan ensin.
      - en: Each point is a match. The first side to collect 12 wins, even in the middle of a deal.
        fi: Joka pisteestä saa tulitikun. Ensimmäisenä 12 tulitikkua kerännyt puoli voittaa, vaikka kesken jaon.
variants:
  - en: Treia drops the sixes, plays to 10, and carries the point of a 4–4 deal (Bock) forward.
    fi: Treiassa pelataan ilman kutosia 10 pisteeseen, ja 4–4 päättyneen jaon (Bock) piste siirtyy seuraavaan.
  - en: Daring was once optional. Two can play, and a form for six is mentioned without rules.
    fi: Riskeeraaminen oli ennen vapaaehtoista. Peliä voi pelata kahdestaan, ja kuuden pelikin mainitaan, mutta ilman sääntöjä.
