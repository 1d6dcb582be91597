id: sets-of-sevens
title:
  en: Sets of sevens
  fi: Monta seiskaa
summary:
  en: By our ruling, each one counts as led.
  fi: Tulkintamme mukaan jokainen on aloitusseiska.
rules: [set-of-sevens]
puzzles:
  - id: sevens-against-nines
    trick: 7S+7D 9C+9S
    answer: 7S+7D
    note:
      en: By our ruling, trick cards are as helpless against two sevens as against one.
      fi: Tulkintamme mukaan tikkikortit ovat kahta seiskaa vastaan yhtä avuttomia kuin yhtä.
  - id: black-sevens-over-red
    trick: 7H+7D 7C+7S
    answer: 7C+7S
    note:
      en: Each red seven meets a higher one.
      fi: Kumpikin punainen seiska kohtaa korkeamman.
  - id: feller-and-trump
    trick: 7H+7D KC+JC
    answer: 7H+7D
    note:
      en: K♣ beats one seven, but Pystykorva cannot beat the other.
      fi: K♣ kaataa yhden seiskan, mutta Pystykorva ei voita toista.
  - id: two-sevens-two-answers
    trick: 7H+7D JC+KH KC+7S
    answer: KC+7S
    note:
      en: By our ruling, each led seven must be beaten by a different card.
      fi: Tulkintamme mukaan kumpikin aloitusseiska on voitettava eri kortilla.
  - id: interleaved-sevens
    trick: 7S+7D 7C+7H AC+KH
    answer: 7C+7H
    note:
      en: 7♣ beats 7♠, and 7♥ beats 7♦.
      fi: Ristiseiska voittaa pataseiskan ja herttaseiska ruutuseiskan.
  - id: outer-sevens
    trick: 7C+7D 7S+7H
    answer: 7C+7D
    note:
      en: Only K♣ beats 7♣, and nobody played it.
      fi: Ristiseiskan voittaa vain K♣, eikä se ole mukana.
  - id: sevens-answer-queens
    trick: QS+QD 7C+KC 6S+JH
    answer: 6S+JH
    note:
      en: No seven was led, so the seven and K♣ cannot even beat queens.
      fi: Seiskalla ei aloitettu, joten seiska ja K♣ eivät voita edes rouvia.
  - id: answer-two-sevens
    kind: play
    trick: 7C+7D
    hand: 7H KC 8S
    goal: win
    note:
      en: The best seven needs the king, so your own seven must take care of the other one.
      fi: Parhaaseen seiskaan tarvitaan kuningas, joten oman seiskasi on hoidettava toinen.
  - id: three-sevens-always-hold
    kind: count
    ask: own-tricks
    trick: 7S+7H+7D 7C+KC+JC
    answer: 3
    note:
      en: Only two other cards can beat a seven here, so three led sevens always win.
      fi: Seiskan voi nyt voittaa vain kaksi muuta korttia, joten kolme aloitusseiskaa voittaa aina.
  - id: sevens-in-two-hands
    trick: 7H+7D 7S+5C QH+9D KC+8C
    answer: 7H+7D
    note:
      en: One player has a higher seven and another has K♣, but by our ruling they cannot combine their cards.
      fi: Yhdellä on korkeampi seiska ja toisella K♣, mutta tulkintamme mukaan kortteja ei lasketa yhteen.
  - id: felled-pair-stays-felled
    trick: 7H+7D KC+7S 7C+JC
    answer: KC+7S
    note:
      en: 7♣ beats 7♠, but by our ruling no trump beats K♣.
      fi: Ristiseiska voittaa pataseiskan, mutta tulkintamme mukaan valtti ei voita kuningasta.
