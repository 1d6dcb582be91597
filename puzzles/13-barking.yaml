id: barking
title:
  en: May you bark?
  fi: Saako haukkua?
summary:
  en: The source says which cards you may bark with. When you may bark is partly our ruling.
  fi: Lähde kertoo, millä haukutaan. Se, milloin saa haukkua, on osittain oma tulkintamme.
rules: [bark, silent-pystykorva, bark-too, bark-with-card, bark-must-head, last-seat-barks]
puzzles:
  - id: bark-on-the-lead
    kind: allowed
    hand: KH 6S QD
    play: KH!
    answer: yes
    note:
      en: You may bark as you lead, since there is nothing to beat yet.
      fi: Aloittaessakin saa haukkua, sillä voitettavaa ei vielä ole.
  - id: bark-with-the-spitz
    kind: allowed
    trick: 9C
    hand: JC AD 5S
    play: JC!
    answer: no
    note:
      en: Pystykorva wins the trick, but you may not bark with it.
      fi: Pystykorva vie tikin haukkumatta.
  - id: bark-over-a-nine
    kind: allowed
    trick: 9C
    hand: 8S JH QC
    play: 8S!
    table: four
    answer: yes
    note:
      en: You may bark even though two players are still to play.
      fi: Haukkua saa, vaikka kaksi pelaajaa ei ole vielä lyönyt.
  - id: bark-with-a-twin
    kind: allowed
    trick: 6D
    hand: 8C KD JS
    play: 8C!
    answer: no
    note:
      en: This eight is black, but it is not Rakki.
      fi: Tämä kasi on musta, mutta se ei ole Rakki.
  - id: bark-under-pore
    kind: allowed
    trick: KH
    hand: 8S 9S 5H
    play: 8S!
    answer: no
    note:
      en: Pore is just as strong without a bark.
      fi: Pore on yhtä vahva, vaikkei sillä haukuttu.
  - id: bark-back-at-rakki
    kind: allowed
    trick: 8S! AS
    hand: KH 6H 7D
    play: KH!
    table: four
    answer: yes
    note:
      en: A card in between does not stop you answering.
      fi: Väliin lyöty kortti ei estä vastaamasta.
  - id: bark-over-silent-rakki
    kind: allowed
    trick: 8S
    hand: KH QS JD
    play: KH!
    table: three
    answer: yes
    note:
      en: Pore may bark even if nobody else has.
      fi: Aiempaa haukkua ei tarvita.
  - id: bark-from-the-hand
    kind: allowed
    trick: AH
    hand: 9C KH 5C
    play: 9C!
    answer: no
    note:
      en: Pore is in your hand, but you are not playing it.
      fi: Pore on kädessäsi, mutta et lyö sitä.
  - id: bark-at-a-seven
    kind: allowed
    trick: 7H
    hand: 8S 6D AC
    play: 8S!
    answer: no
    note:
      en: Rakki would simply be wasted here.
      fi: Rakki menisi tässä hukkaan.
  - id: bark-at-a-late-seven
    kind: allowed
    trick: QC 7C
    hand: 8S 5D JS
    play: 8S!
    answer: yes
    note:
      en: That seven was not led, so it is no obstacle.
      fi: Seiska ei aloittanut, joten se ei ole este.
  - id: bark-too-late
    kind: allowed
    trick: 8S! JC
    hand: KH AS 8D
    play: KH!
    table: four
    answer: no
    note:
      en: Pystykorva was played before your turn.
      fi: Pystykorva ehti väliin ennen vuoroasi.
  - id: bark-with-three-kings
    kind: allowed
    hand: KH KS KD
    play: KH+KS+KD!
    answer: yes
    note:
      en: It counts as one bark, and as three tricks if it wins.
      fi: Haukkuja on yksi, mutta tikkejä saa kolme, jos lyönti voittaa.
  - id: bark-with-half-an-answer
    kind: allowed
    trick: AS+AH
    hand: KH QD 5C
    play: KH+QD!
    answer: no
    note:
      en: Pore alone does not put the pair in front.
      fi: Pore yksin ei vie lyöntiä johtoon.
  - id: bark-at-the-end-of-the-chain
    kind: allowed
    trick: 7S KC KS
    hand: 8S 9D QH
    play: 8S!
    chain: true
    answer: yes
    note:
      en: In the chain, a trump does go in front of that king.
      fi: Ketjussa valtti menee tuon kuninkaan ohi johtoon.
