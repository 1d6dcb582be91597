id: feller
title:
  en: The seven-feller
  fi: Seikankaataja
summary:
  en: The king that beats a led seven.
  fi: Kuningas, joka kaataa aloitusseiskan.
cover: 7C KC 7D
steps:
  - id: fell-it
    kind: play
    text:
      en: K♣ is the **seven-feller**, seikankaataja in Finnish. It beats a led seven, even the best one. Win this trick.
      fi: K♣ on **seikankaataja**. Se kaataa aloitusseiskan, parhaankin. Voita tämä tikki.
    teaches: [seven-feller]
    show:
      - {cards: 7C 7S 7H 7D, ranked: true}
    trick: 7C
    hand: 9C KC 7S
    goal: win
  - id: other-kings
    kind: winner
    text:
      en: Only the king of **clubs** can do it. Who wins?
      fi: Siihen pystyy vain **ristikuningas**. Kuka voittaa?
    trick: 7S KS KH 7H
    answer: 7S
  - id: last-word
    kind: winner
    text:
      en: The source does not say what happens next. **Our ruling:** K♣ beats the best seven so far, and no seven beats it afterwards. Who wins?
      fi: Lähde ei kerro, mitä sitten tapahtuu. **Tulkintamme:** K♣ kaataa johdossa olevan seiskan, eikä mikään seiska enää voita sitä. Kuka voittaa?
    teaches: [feller-holds]
    trick: 7D 7S KC 7C
    answer: KC
  - id: still-asleep
    kind: play
    text:
      en: By the same ruling, trumps and trick cards stay powerless for the whole trick. You cannot win, so play the card that you need least.
      fi: Saman tulkinnan mukaan valtit ja tikkikortit pysyvät voimattomina koko tikin ajan. Et voi voittaa, joten säästä parhaat korttisi.
    trick: 7H KC
    hand: JC 7C 8D
    goal: throw-away
  - id: nothing-to-fell
    kind: play
    text:
      en: K♣ works only if a seven **opened** the trick. Win this one.
      fi: K♣ toimii vain, jos seiska **aloitti** tikin. Voita tämä.
    teaches: [idle-feller]
    trick: QD 7H
    hand: KC 7C 6H
    goal: win
  - id: which-answer
    kind: play
    trick: 7D 7S
    hand: KH 7H KC
    goal: win
    badges: false
    note:
      en: Your seven beats the one that was led, but not the one in front.
      fi: Seiskasi voittaisi aloituskortin mutta ei johdossa olevaa.
  - id: king-first
    kind: winner
    trick: KC 7S 7C 8H
    answer: nobody
    badges: false
    note:
      en: The king came first, so no seven was led and there was nothing to fell.
      fi: Kuningas lyötiin ensin, joten kaadettavaa aloitusseiskaa ei ollut.
