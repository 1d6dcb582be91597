from: pagat-brus
chapters:
  cards:
    rules:
      - en: "Four play in pairs, partners opposite, or three play each alone. The pack has 36 cards: A K Q J 9 8 7 6 5 in each suit."
        fi: "Pelaajia on neljä pareittain, pelikaverit vastakkain, tai kolme kukin yksin. Pakassa on 36 korttia: joka maasta ässä, kuningas, rouva, sotilas ja 9–5."
      - en: "There are 18 beaters (stikkort). The top three are the honours: J♣, K♥ and 8♠. Then come the nines, aces, other jacks and sixes, each rank in the order ♣ ♠ ♥ ♦."
        fi: Kaatokortteja (stikkort) on 18. Kolme ylintä ovat huippukortit J♣, K♥ ja 8♠. Niiden jälkeen tulevat ysit, ässät, muut sotilaat ja kutoset, kukin järjestyksessä ♣ ♠ ♥ ♦.
      - en: Sevens and black kings count only when a seven is led. All other cards are windmills (vejrmøller), and beat nothing.
        fi: Seiskoilla ja mustilla kuninkailla on voimaa vain, jos tikki aloitetaan seiskalla. Muut kortit ovat tuulimyllyjä (vejrmøller), jotka eivät voita mitään.
  deal:
    rules:
      - en: Everyone gets three cards in one packet, the dealer first. The rest are the stock. **The dealer leads.**
        fi: Jokainen saa kolme korttia kerralla, jakaja ensin. Loput jäävät pakaksi. **Jakaja aloittaa.**
      - en: After each trick everyone draws as many cards as they played, the winner first. A short stock is shared equally. When it is empty, the hands are played out.
        fi: Tikin jälkeen kukin nostaa yhtä monta korttia kuin löi, voittaja ensin. Jos pakka ei riitä, sen loput jaetaan tasan. Pakan loputtua kädet pelataan tyhjiksi.
  trick:
    rules:
      - en: Play goes clockwise, and any card may be played. The winner of a trick leads next.
        fi: Vuoro kiertää myötäpäivään, ja minkä tahansa kortin saa lyödä. Tikin voittaja aloittaa seuraavan.
      - en: Unless a seven is led, the highest beater wins. If there is none, the lead wins.
        fi: Ellei tikkiä aloiteta seiskalla, korkein kaatokortti voittaa. Jos sellaista ei ole, aloituskortti voittaa.
      - en: "**When a seven is led,** the beaters are powerless. The highest seven in the order ♣ ♠ ♥ ♦ wins, but K♣ beats every seven. K♠ beats that K♣ at any later turn, and otherwise does nothing."
        fi: "**Jos tikki aloitetaan seiskalla,** kaatokortit ovat voimattomia. Korkein seiska järjestyksessä ♣ ♠ ♥ ♦ voittaa, mutta K♣ kaataa kaikki seiskat. Millä tahansa myöhemmällä vuorolla lyöty K♠ voittaa ristikuninkaan. Muuten se ei tee mitään."
  sets:
    rules:
      - en: The leader may play two or three cards of one rank, even an honour with windmills. Everyone answers with as many cards, of any ranks.
        fi: Aloittaja saa lyödä kaksi tai kolme samanarvoista korttia, vaikka huippukortin tuulimyllyjen kanssa. Muut vastaavat yhtä monella vapaasti valitulla kortilla.
      - en: An answer takes over only if each of its cards beats a different card of the play in front. Even a windmill needs a beater. The winner gets a trick for each card led.
        fi: Vastaus menee johtoon vain, jos sen jokainen kortti voittaa eri kortin johtavasta lyönnistä. Tuulimyllyynkin tarvitaan kaatokortti. Voittaja saa tikin jokaisesta aloituskortista.
    rulings:
      - en: A K♣ in an answer that failed is not in front, so K♠ has nothing to beat.
        fi: Hävinneessä vastauksessa lyöty K♣ ei ole johdossa, joten patakuninkaalla ei ole mitään voitettavaa.
  risks:
    rules:
      - en: As you play K♥ or 8♠ you may say “I risk it”, unless you are last to play. Some higher honour must be neither played nor in your own hand.
        fi: Kun lyöt herttakuninkaan tai patakasin, saat sanoa ”riskeeraan”, ellet lyö viimeisenä. Ehtona on, että jokin korkeampi huippukortti on lyömättä eikä ole omassa kädessäsi.
      - en: Win the trick and you earn 1 point. An opponent who beats (“smacks”) your card earns it instead.
        fi: Jos voitat tikin, saat pisteen. Jos vastustaja voittaa korttisi, pisteen saa hän.
      - en: K♥ over a risked 8♠ may be risked too, for 2 in all. J♣ over both takes the 2, and K♥ gets nothing.
        fi: Riskeeratun patakasin päälle lyödyn herttakuninkaankin saa riskeerata, jolloin pelissä on 2 pistettä. Jos J♣ voittaa molemmat, se vie molemmat pisteet.
    rulings:
      - en: Only a play that goes in front may be risked, and a play with both honours is one risk.
        fi: Vain johtoon menevän lyönnin saa riskeerata. Lyönti on yksi riski, vaikka siinä olisivat molemmat kortit.
      - en: The side that wins the trick scores 1 for each risk in it, even if a partner overtook the risked card.
        fi: Tikin voittanut puoli saa pisteen jokaisesta tikin riskistä, vaikka pelikaveri olisi lyönyt riskeeratun kortin yli.
  score:
    rules:
      - en: "The deal stops when a side has five tricks. It earns 1 point, or 2 if they were the first five: the losers are then rabundus, bankrupt."
        fi: Jako päättyy, kun jollakin puolella on viisi tikkiä. Se saa pisteen tai kaksi, jos tikit olivat viisi ensimmäistä. Silloin häviäjät ovat vararikossa (rabundus).
      - en: If three players finish 4–4–4, the next winner of a deal gets 1 extra.
        fi: Jos kolminpelin jako päättyy 4–4–4, seuraava jaon voittaja saa lisäpisteen.
      - en: Each side has 12 sticks, and discards one for each point. The first side out wins, and the losers pay a unit for each stick that they have left.
        fi: Kullakin puolella on 12 tikkua, ja joka pisteestä pannaan yksi pois. Ensimmäisenä tikuistaan päässyt voittaa, ja häviäjät maksavat jokaisesta jäljelle jääneestä tikustaan.
    rulings:
      - en: Risks are scored before the deal. The extra points of several 4–4–4 deals add up.
        fi: Riskien pisteet lasketaan ennen jaon pisteitä. Peräkkäisten tasajakojen lisäpisteet kertyvät.
variants:
  - en: Some groups use tens instead of fives. Both are worthless, so play is the same. Some deal hands of four.
    fi: Joissakin seuroissa vitosten tilalla on kympit. Molemmat ovat arvottomia, joten peli ei muutu. Paikoin kädessä on neljä korttia.
  - en: By agreement, an honour beats the K♠ that has followed a seven and K♣. Some let a card be risked although it is already beaten.
    fi: Voidaan sopia, että huippukortti voittaa seiskan ja ristikuninkaan jälkeen lyödyn patakuninkaan. Paikoin saa riskeerata jo hävinneenkin kortin.
  - en: In Wikipedia's version the dealer's left-hand neighbour leads, a smack is worth 2, and J♣ over both honours 3 or 4. Nobody risks with an empty stock or for the winning point, and the game is 9.
    fi: Wikipedian versiossa aloittaa jakajasta vasemmalla istuva. Riskeeratun kortin voittamisesta saa 2 pistettä ja molempien voittamisesta 3 tai 4. Pakan loputtua tai voittopisteestä ei riskeerata, ja peli päättyy 9 pisteeseen.
    from: wiki-brus
