id: answering-bark
title:
  en: I bark too!
  fi: Minäkin haukun!
summary:
  en: With two barks, the trick's winner puts away two counters.
  fi: Kahden haukun jälkeen tikin voittaja panee pois kaksi pelimerkkiä.
cover: 8S KH JC
steps:
  - id: bark-back
    kind: play
    text:
      en: An opponent has barked with Rakki. With Pore you may answer “Minäkin haukun”, **I bark too**, for two counters. Try it.
      fi: Rakilla on haukuttu. Poreella voit vastata **”Minäkin haukun”**, jolloin pelissä on kaksi pelimerkkiä. Tee niin.
    teaches: [bark-too]
    trick: 8S!
    table: three
    hand: KH 9C 5D
    goal: bark
  - id: two-barks
    kind: count
    text:
      en: "**Our ruling**, which fits every case in the source, is that the trick's winner puts away one counter for each bark. How many here?"
      fi: "**Tulkintamme** sopii kaikkiin lähteen tapauksiin: tikin voittaja panee pois yhden merkin jokaisesta haukusta. Montako tässä?"
    teaches: [bark-stake]
    ask: stake
    trick: 8S! KH! 6D
    answer: 2
  - id: in-silence
    kind: count
    text:
      en: This time Pore was played without a bark. How many counters does it earn?
      fi: Nyt Pore lyötiin haukkumatta. Montako pelimerkkiä se tuo?
    ask: stake
    trick: 8S! KH AC
    answer: 1
  - id: steal-them
    kind: play
    text:
      en: Two barks are on the table. Take the trick, and both counters with it.
      fi: Pöydässä on kaksi haukkua. Vie tikki ja samalla molemmat pelimerkit.
    trick: 8S! KH!
    hand: 7C JC 9C
    goal: win
  - id: wrong-way-round
    kind: allowed
    text:
      en: Now Pore barked first. May you bark too, with Rakki?
      fi: Nyt Poreella haukuttiin ensin. Saatko sinäkin haukkua Rakilla?
    trick: KH!
    table: three
    hand: 8S 6H QD
    play: 8S!
    answer: no
  - id: strict-table
    kind: allowed
    text:
      en: A bark without risk may feel unfair. Under this **house rule** of ours, the last player may bark only if someone else has. May you bark?
      fi: Riskitön haukku voi tuntua epäreilulta. Tämän **kotisääntömme** mukaan viimeinen saa vain vastata aiempaan haukkuun. Saatko haukkua?
    trick: 9C 6S
    hand: KH JD 5S
    play: KH!
    last_seat_barks: false
    answer: no
  - id: strict-answer
    kind: allowed
    trick: 8S! 5H
    hand: KH AD 7S
    play: KH!
    last_seat_barks: false
    answer: yes
    badges: false
  - id: whole-story
    kind: count
    ask: stake
    trick: 6C 8S! KH! JC
    answer: 2
    badges: false
    note:
      en: Pystykorva never barks, but it can win the counters.
      fi: Pystykorvalla ei haukuta, mutta sillä voi viedä haukkujen pelimerkit.
