id: sets
title:
  en: Sets
  fi: Kaksi tai kolme samaa
summary:
  en: Beat every card, or none.
  fi: Voita kaikki kortit tai et mitään.
puzzles:
  - id: pair-falls
    trick: 6H+6D AS+JD
    answer: AS+JD
    note:
      en: The answer does not have to be a pair.
      fi: Vastauksen korttien ei tarvitse olla samanarvoisia.
  - id: half-is-not-enough
    trick: 6C+6S JC+5H
    answer: 6C+6S
    note:
      en: Even Pystykorva can beat only one card.
      fi: Pystykorvakin voittaa vain yhden kortin.
  - id: three-kings
    trick: KH+KS+KC 9C+9S+9H
    answer: KH+KS+KC
    note:
      en: Nothing here beats Pore, so it carries two worthless kings home.
      fi: Mikään näistä ei voita Poretta, joten se vie kaksi arvotonta kuningasta mukanaan.
  - id: find-the-pairing
    trick: AC+AD QH+5C AS+9D
    answer: AS+9D
    note:
      en: Put the nine on the best ace, and the other ace falls too.
      fi: Kun ysi lyödään parhaan ässän päälle, toinenkin ässä kaatuu.
  - id: no-teamwork
    trick: JH+JD 9C+5S QD+8C KH+QS
    answer: JH+JD
    note:
      en: The second and fourth hands can each beat one jack, but hands never add up.
      fi: Toinen ja neljäs käsi voittaisivat kumpikin yhden sotilaan, mutta käsiä ei lasketa yhteen.
  - id: beat-the-new-head
    trick: 5H+5D 6S+JH AD+6H 9D+6C
    answer: 9D+6C
    note:
      en: After a takeover, it is the new cards that must be beaten.
      fi: Kun johto vaihtuu, on voitettava uudet kortit.
  - id: two-sevens-two-answers
    trick: 7H+7D JC+KH KC+7S
    answer: KC+7S
    note:
      en: Each led seven needs an answer of its own.
      fi: Kumpikin aloitusseiska tarvitsee oman vastauksensa.
