# yaml-language-server: $schema=pore.schema.json
# A set of puzzles for Pore. One language is enough: write "title: Sevens" if you like.
# Poreen pulmasarja. Yksi kieli riittää: voit kirjoittaa vain "title: Seiskat".
title:
  en: My puzzles
  fi: Omat pulmani

puzzles:
  # Who wins? Cards in playing order: C clubs, S spades, H hearts, D diamonds.
  # Kuka voittaa? Kortit lyöntijärjestyksessä, myös suomeksi: hertta 7, risti 11.
  - id: my-seven
    trick: 7H JC KH 8S
    answer: 7H
    note:
      en: No trump beats a led seven.
      fi: Mikään valtti ei voita aloitusseiskaa.

  # + joins a set and ! barks. The answer is optional: Pore works it out.
  # + yhdistää kortit ja ! on haukku. Vastausta ei ole pakko antaa: Pore päättelee sen.
  - id: my-pair
    trick: 6H+6D 8S+JD!

  - id: my-turn
    kind: play
    trick: AD
    hand: 9H 6C QS
    goal: win

  - id: my-bark
    kind: allowed
    hand: JC 9S 5H
    play: JC!

  - id: my-count
    kind: count
    ask: counters
    tricks: [5, 0]
