id: house-rules
title:
  en: House rules
  fi: Kotisäännöt
summary:
  en: "Look at the table first: the rules may differ here."
  fi: "Katso ensin pöytää: säännöt voivat olla toiset."
rules: [worthless-set, last-seat-barks, king-chain]
puzzles:
  - id: queens-score
    kind: count
    ask: own-tricks
    trick: QH+QD 5S+KS
    answer: 2
    note:
      en: By our usual ruling, an unbeaten set scores even if it is worthless.
      fi: Tavallisen tulkintamme mukaan arvottomatkin tuovat yhdessä tikit.
  - id: queens-do-not-score
    trick: QC+QS 8D+KD
    worthless_sets_score: false
    answer: nobody
    note:
      en: At this table a set needs a card with some power.
      fi: Tässä pöydässä lyönnissä on oltava edes yksi kortti, jolla on voimaa.
  - id: void-set-still-beaten
    trick: 5C+5D 6D+JH
    worthless_sets_score: false
    answer: 6D+JH
    note:
      en: The house rule only stops the fives scoring. Whoever beats them still does.
      fi: Kotisääntö vie tikit vain vitosilta. Niiden voittaja saa omansa.
  - id: half-beaten-void-set
    kind: count
    ask: tricks
    trick: 8C+8H JC+5S
    worthless_sets_score: false
    answer: 0
    note:
      en: The eights do not score, and beating only one of them does not score either.
      fi: Kasit eivät tuo tikkejä, eikä niitä saa sekään, joka voittaa vain toisen kasin.
  - id: not-all-worthless
    trick: 8S+8D 9C+AC
    worthless_sets_score: false
    answer: 8S+8D
    note:
      en: One of these eights is Rakki, so the house rule does not apply.
      fi: Toinen kaseista on Rakki, joten kotisääntö ei koske niitä.
  - id: sevens-are-not-worthless
    trick: 7S+7H QD+KH
    worthless_sets_score: false
    answer: 7S+7H
    note:
      en: Led sevens have power, whatever the house rule says of worthless sets.
      fi: Aloitusseiskoilla on voimaa, sanoi kotisääntö arvottomista mitä tahansa.
  - id: last-seat-silenced
    kind: allowed
    trick: AH 6C JD
    hand: 8S 9H 5D
    play: 8S!
    last_seat_barks: false
    answer: no
    note:
      en: Nobody has barked, so there is nothing to answer.
      fi: Kukaan ei ole haukkunut, joten ei ole mihin vastata.
  - id: not-the-last-seat
    kind: allowed
    trick: 9S 5C
    hand: KH JD 8C
    play: KH!
    table: four
    last_seat_barks: false
    answer: yes
    note:
      en: You are not the last player, so the house rule does not apply.
      fi: Et lyö viimeisenä, joten kotisääntö ei koske sinua.
  - id: last-seat-answers
    kind: allowed
    trick: 6D 8S! QS
    hand: KH AC 7H
    play: KH!
    last_seat_barks: false
    answer: yes
    note:
      en: The house rule still lets you answer a bark.
      fi: Haukkuun saa vastata tämänkin kotisäännön mukaan.
  - id: last-seat-after-silence
    kind: allowed
    trick: 8S
    hand: KH 6S 5H
    play: KH!
    last_seat_barks: false
    answer: no
    note:
      en: Rakki was played, but without a bark.
      fi: Rakki on pöydässä, mutta sillä ei haukuttu.
  - id: chain-changes-nothing
    trick: 9D KC KS 6C
    chain: true
    answer: 9D
    note:
      en: The chain matters only when a seven is led.
      fi: Ketjulla on väliä vain, kun tikki aloitetaan seiskalla.
