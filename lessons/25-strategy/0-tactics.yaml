id: tactics
part: {en: Playing well, fi: Taitava peli}
title:
  en: Simple tactics
  fi: Taktiikan alkeet
summary:
  en: Save good cards, and know when you are safe.
  fi: Säästä kortteja ja tunnista varmat tikit.
cover: 7C KC JC
steps:
  - id: just-enough
    kind: play
    text:
      en: When you play last, you can see just what is needed. Unless you can bark, win with the **weakest** card that is enough.
      fi: Kun lyöt viimeisenä, näet tarkalleen, mitä tarvitaan. Jos et voi haukkua, voita **heikoimmalla** riittävällä kortilla.
    trick: 6C JH
    hand: 9C AD JD
    goal: win-cheaply
  - id: wait-and-see
    kind: quiz
    text:
      en: This is the best trick card, and you have one opponent. When is it **sure** to win?
      fi: Tämä on paras tikkikortti, ja vastustajia on yksi. Milloin se voittaa **varmasti**?
    show:
      - {cards: 9C}
    options:
      - text: {en: When I lead it, fi: Kun aloitan sillä}
        why:
          en: Your opponent then sees it, and may answer with a trump.
          fi: Silloin vastustaja näkee sen ja voi vastata valtilla.
      - text: {en: When I play it on an ace, fi: Kun vastaan sillä ässään}
        right: true
      - text: {en: When I play it on a led seven, fi: Kun vastaan sillä seiskaan}
        why:
          en: No trick card beats a led seven.
          fi: Mikään tikkikortti ei voita aloitusseiskaa.
    note:
      en: So a good trick card is safest when you play last.
      fi: Hyvä tikkikortti on siis varmimmillaan, kun lyöt viimeisenä.
  - id: keep-the-seven
    kind: play
    text:
      en: A seven is no use in this trick, but it will be strong when you next lead. Play the card that you need least.
      fi: Tässä tikissä seiskasta ei ole hyötyä, mutta seuraavassa aloituksessasi on. Säästä parhaat korttisi.
    trick: 9S
    hand: 7S QD 6H
    goal: throw-away
  - id: keep-the-pair
    kind: play
    text:
      en: All three are worthless, but two of one rank can be led as a set. Give up this trick, and keep the pair.
      fi: Kaikki kolme ovat arvottomia, mutta kahdella samalla voi vielä aloittaa. Anna tikin mennä ja säästä pari.
    trick: AH
    hand: QS QH 5D
    goal: keep-pair
  - id: own-the-answer
    kind: play
    text:
      en: A lead is safe when **you hold everything that beats it**. Make a lead that nobody can beat.
      fi: Aloitus on varma, kun **kaikki sitä vahvemmat kortit ovat sinulla**. Tee aloitus, jota ei voi voittaa.
    hand: 7C KC 9C
    goal: lead-unbeatable
    note:
      en: Only K♣ beats that seven, and you have it.
      fi: Tuon seiskan voittaa vain K♣, ja se on sinulla.
  - id: take-a-passenger
    kind: play
    text:
      en: A set wins if even **one** of its cards cannot be beaten. Lead a set that is sure to score.
      fi: Lyönti kestää, jos **yksikin** sen korteista on voittamaton. Aloita monella kortilla niin, että tikit ovat varmat.
    hand: JC JH JD
    goal: lead-safe-set
    note:
      en: Pystykorva makes any set of jacks safe. With all three, that is three tricks.
      fi: Pystykorva turvaa muutkin sotilaat. Kaikilla kolmella saa kolme tikkiä.
  - id: watch-the-table
    kind: quiz
    text:
      en: "Watch the cards that have won tricks: by our ruling they stay out for the rest of the deal. With these two out, which lead is **sure** to win?"
      fi: "Pidä silmällä voittokortteja: tulkintamme mukaan ne pysyvät sivussa jaon loppuun. Kun nämä ovat sivussa, mikä aloitus voittaa **varmasti**?"
    show:
      - {cards: JC KH, label: {en: Have won tricks, fi: Voittokortit}}
    options:
      - text:
          en: Rakki
          fi: Rakki
        right: true
      - text:
          en: The nine of clubs
          fi: Ristiysi
        why:
          en: One trump has not been seen, and it beats every nine.
          fi: Yhtä valttia ei ole näkynyt, ja se voittaa kaikki ysit.
      - text:
          en: The seven of clubs
          fi: Ristiseiska
        why:
          en: The seven-feller has not been seen, and may be in an opponent's hand.
          fi: Seikankaatajaa ei ole näkynyt, joten se voi olla vastustajalla.
    note:
      en: So you could bark with it, too, at no risk.
      fi: Sillä voisi siis myös haukkua ilman riskiä.
  - id: free-bark
    kind: play
    text:
      en: A bark is safe when nothing can beat it. Lead a card that earns a sure counter.
      fi: Haukku on riskitön, kun korttiasi ei voi voittaa. Aloita niin, että ansaitset varman pelimerkin.
    hand: JC KH 6S
    table: three
    goal: bark
    badges: false
    note:
      en: Only Pystykorva beats Pore, and it is in your own hand.
      fi: Poreen voittaa vain Pystykorva, ja se on omassa kädessäsi.
  - id: shut-the-door
    kind: play
    trick: 7D
    table: three
    hand: 7S KC JC
    goal: win-surely
    badges: false
    note:
      en: Your seven would go in front too, but the seven of clubs could still beat it.
      fi: Seiskasikin menisi johtoon, mutta ristiseiska voisi vielä voittaa sen.
