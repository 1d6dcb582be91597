id: strategy-partner
title:
  en: Playing for a partner
  fi: Yhteispeli
summary:
  en: Your partner's trick is yours too.
  fi: Pelikaverin tikki on sinunkin tikkisi.
cover: 9D JC 5H
steps:
  - id: leave-it
    kind: best
    text:
      en: You play last. **Whose trick is it so far?** Choose your card.
      fi: Lyöt viimeisenä. **Kuka johtaa tikkiä?** Valitse korttisi.
    table: four
    hand: JC 5H QC
    trick: JD 9D QS
    tricks: [2, 1]
    gone: 9H AH AC QD 8H 8C 5D KD 6H 5S 6S JS
    basis: simulated
    best: 5H QC
    layouts: 2000
    behind: [0, 103, 1]
    note:
      en: Your side has the trick already. Beating it would only use up a good card.
      fi: Tikki on jo teidän. Yli lyöminen vain kuluttaisi hyvän kortin.
  - id: one-each
    kind: force
    text:
      en: 'You play South and North. Win the next two tricks: you have **one good card for each**.'
      fi: 'Pelaat Etelää ja Pohjoista. Voita kaksi seuraavaa tikkiä: **kumpaankin on yksi hyvä kortti**.'
    hands: [JC 5H 8D, KH 5S, QD 8H, 9C 5C]
    trick: 6D AS QS
    tricks: [3, 4]
    stock: KD 8C QC 6H
    within: 2
    answer: 5H 8D
    note:
      en: Your partner's ace took one trick, and Pystykorva the other.
      fi: Pelikaverin ässä vei toisen tikin ja Pystykorva toisen.
  - id: your-turn-to-work
    kind: best
    text:
      en: Look again before you save a card. **Who is in front?** Choose your card.
      fi: Katso tarkkaan ennen kuin säästät. **Kuka on johdossa?** Valitse korttisi.
    table: four
    hand: 9S AC 5H
    trick: 6D AD 9H
    tricks: [4, 4]
    gone: 9C AH JS 7H 6C 9D AS JH QD 8H 8C 5D KD 6H 5S QC
    best: 9S
    note:
      en: Your partner had been beaten, so it was up to you to win the trick.
      fi: Pelikaverisi oli jo voitettu, joten tikin ottaminen jäi sinulle.
