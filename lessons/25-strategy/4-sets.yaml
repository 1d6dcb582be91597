id: strategy-sets
title:
  en: Building and breaking sets
  fi: Parien kerääminen ja hajottaminen
summary:
  en: Lead a pair together, but break it up if that wins you a trick.
  fi: Aloita parilla, mutta hajota se, jos saat siten tikin.
cover: 9C 9S 9H
steps:
  - id: two-at-once
    kind: force
    text:
      en: A set loses only if **every card** of it is beaten. Win the deal in two plays.
      fi: Monen kortin lyönti häviää vain, jos sen **jokainen kortti** voitetaan. Voita jako kahdella lyönnillä.
    hands: [9C 9S AD, KH 5D]
    trick: 6C
    tricks: [2, 3]
    stock: QH 8C
    within: 2
    answer: AD
    note:
      en: The ace let you lead, and one trump could not beat two nines.
      fi: Ässä toi aloitusvuoron, eikä yksi valtti riittänyt kahteen ysiin.
  - id: carry-a-jack
    kind: best
    text:
      en: You need two tricks, and your opponent needs one. **Can you make sure of the deal?**
      fi: Tarvitset kaksi tikkiä ja vastustaja yhden. **Voitko pelata varman päälle?**
    table: two
    hand: JC JD 9C
    tricks: [3, 4]
    gone: AD 9H 6C AS 7H 9D 6S QD 8H 5S QS 8C 5D KD
    best: JC+JD
    note:
      en: A set is usually a better lead than your best single card.
      fi: Parilla kannattaa yleensä aloittaa mieluummin kuin parhaalla yksittäisellä kortilla.
  - id: break-it
    kind: best
    text:
      en: A pair scores as a set only **if you get to lead it**. What do you play?
      fi: Parista on iloa vain, **jos pääset aloittamaan sillä**. Mitä lyöt?
    table: two
    hand: AS AH 5D
    trick: JH
    tricks: [2, 3]
    gone: 9D 6C 9H JS 7S QD 8H 5S QS 8C
    basis: simulated
    best: AH AS
    layouts: 2000
    behind: [37, 0, 0]
    note:
      en: Break up a pair if that is the only way to take the trick.
      fi: Jos tikin saa vain parin kortilla, hajota pari.
