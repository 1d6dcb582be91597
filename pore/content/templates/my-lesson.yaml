# yaml-language-server: $schema=pore.schema.json
# A lesson for Pore. One language is enough: write "title: Nines" if you like.
# Poreen oppitunti. Yksi kieli riittää: voit kirjoittaa vain "title: Ysit".
title:
  en: My lesson
  fi: Oma oppituntini
cover: 9C AC JS

steps:
  # Put quotes round text that holds a colon, or starts with a star.
  # Pane teksti lainausmerkkeihin, jos siinä on kaksoispiste tai se alkaa tähdellä.
  - id: nines-first
    kind: explain
    text:
      en: "**Nines** are the highest trick cards: they beat even aces."
      fi: "**Ysit** ovat korkeimmat tikkikortit: ne voittavat ässätkin."
    show:
      - {cards: 9D AC JS 6C, ranked: true}

  - id: who-wins
    kind: winner
    trick: AC 9D 6S

  - id: in-order
    kind: order
    cards: AH 6S 9H JD

  - id: your-turn
    kind: play
    trick: AS
    hand: 9H JS QC
    goal: win

  - id: in-words
    kind: quiz
    text:
      en: Which counts first?
      fi: Kumpi ratkaisee ensin?
    options:
      - text: {en: The rank, fi: Arvo}
        right: true
      - text: {en: The suit, fi: Maa}
        why: {en: The suit only breaks a tie., fi: Maa ratkaisee vain tasatilanteen.}
