id: turns
title:
  en: Dealing and drawing
  fi: Jako ja nosto
summary:
  en: What you need to know to play with real cards.
  fi: Näillä tiedoilla pelaat oikeilla korteilla.
cover: 9H QC 6S
steps:
  - id: next-dealer
    kind: quiz
    text:
      en: The dealer gives everyone **three cards**, clockwise, starting with their own hand. The turn to deal moves the same way. You dealt last time, so who deals now?
      fi: Jakaja antaa jokaiselle **kolme korttia** myötäpäivään itsestään alkaen. Jakovuoro kiertää samaan suuntaan. Jaoit viimeksi, joten kuka jakaa nyt?
    teaches: [dealing]
    tests: dealing
    options:
      - text:
          en: The player on my right
          fi: Oikealla istuva
        why:
          en: That is anticlockwise. Picture a clock lying on the table, with you at six.
          fi: Se olisi vastapäivään. Kuvittele pöydälle kello, jossa sinä istut kuuden kohdalla.
      - text:
          en: The player on my left
          fi: Vasemmalla istuva
        right: true
      - text:
          en: Whoever won the last deal
          fi: Edellisen jaon voittaja
        why:
          en: Winning has no effect on it. The turn to deal simply goes round the table.
          fi: Voitto ei vaikuta asiaan. Jakovuoro vain kiertää pöydän ympäri.
  - id: first-lead
    kind: quiz
    text:
      en: The source does not say who leads. **Our ruling:** the player on the dealer's left leads first, and then the winner of each trick. Your right-hand neighbour dealt. Who leads?
      fi: Lähde ei kerro, kuka aloittaa. **Tulkintamme:** ensin aloittaa jakajasta vasemmalla istuva, sitten tikin voittaja. Jakaja on sinusta oikealla. Kuka aloittaa?
    teaches: [who-leads]
    tests: who-leads
    options:
      - text:
          en: I do
          fi: Minä
        right: true
      - text:
          en: The dealer
          fi: Jakaja
        why:
          en: The dealer plays last to the first trick. Who sits on the dealer's left?
          fi: Jakaja lyö ensimmäiseen tikkiin viimeisenä. Kuka istuu hänen vasemmalla puolellaan?
      - text:
          en: The player on my left
          fi: Vasemmalla istuva
        why:
          en: That player would lead if you had dealt. Start from the dealer's chair.
          fi: Hän aloittaisi, jos sinä olisit jakanut. Katso asiaa jakajan paikalta.
    note:
      en: You sit on the dealer's left.
      fi: Istut jakajan vasemmalla puolella.
  - id: last-to-play
    kind: quiz
    text:
      en: "**Our ruling:** play goes clockwise too. Four of you are playing, and you lead. Who plays last?"
      fi: "**Tulkintamme:** myös lyöntivuoro kiertää myötäpäivään. Pelaajia on neljä, ja sinä aloitat. Kuka lyö viimeisenä?"
    teaches: [clockwise]
    tests: clockwise
    options:
      - text:
          en: The player on my left
          fi: Vasemmalla istuva
        why:
          en: Clockwise, the turn passes to the left, so that player is second.
          fi: Myötäpäivään vuoro siirtyy vasemmalle, joten hän lyö toisena.
      - text:
          en: The player opposite me
          fi: Vastapäätä istuva
        why:
          en: That player is halfway round the table, and plays third.
          fi: Hän on kierroksen puolivälissä ja lyö kolmantena.
      - text:
          en: The player on my right
          fi: Oikealla istuva
        right: true
  - id: no-duty
    kind: allowed
    text:
      en: A heart is led. You hold a heart, and a trump too. **May you play the five of clubs?**
      fi: Tikki aloitettiin hertalla. Sinulla on sekä hertta että valtti. **Saatko lyödä ristivitosen?**
    trick: 6H
    hand: JC AH 5C
    play: 5C
    answer: yes
  - id: what-stays
    kind: quiz
    text:
      en: The winner keeps **their own card** in front of them, to mark the trick. The rest are discarded, and all draw back to three, the winner first. What is discarded here?
      fi: Voittaja jättää **oman korttinsa** eteensä tikin merkiksi. Muut menevät poistopinoon, ja kädet täydennetään kolmeen, voittaja ensin. Mitkä näistä poistetaan?
    teaches: [keep-and-draw]
    tests: keep-and-draw
    show:
      - {cards: AS 9D QH, label: {en: The trick, fi: Tikki}}
    options:
      - text:
          en: The nine and the queen
          fi: Ysi ja rouva
        why:
          en: Nines rank above aces, so the nine won and stays with its owner.
          fi: Ysi on ässää korkeampi, joten se voitti ja jää omistajansa eteen.
      - text:
          en: The ace and the queen
          fi: Ässä ja rouva
        right: true
      - text:
          en: Only the queen
          fi: Vain rouva
        why:
          en: Every card that loses is discarded, whether it is worthless or not.
          fi: Kaikki hävinneet kortit poistetaan, olivat ne arvottomia tai eivät.
  - id: after-a-void
    kind: quiz
    text:
      en: "**Our ruling:** each player draws back to three, clockwise. If nobody wins, the leader draws first and leads again. You led this trick. Who draws first?"
      fi: "**Tulkintamme:** kukin nostaa myötäpäivään kätensä täyteen. Jos kukaan ei voita, aloittaja nostaa ensin ja aloittaa uudelleen. Aloitit tämän tikin. Kuka nostaa ensin?"
    teaches: [draw-order]
    tests: draw-order
    show:
      - {cards: 5S KD 7C, label: {en: You led the five, fi: Aloitit vitosella}}
    options:
      - text:
          en: I do
          fi: Minä
        right: true
      - text:
          en: Whoever played the king
          fi: Kuninkaan lyöjä
        why:
          en: The king of diamonds is worthless, so it did not win the trick.
          fi: Ruutukuningas on arvoton, joten se ei voittanut tikkiä.
      - text:
          en: Whoever played the seven
          fi: Seiskan lyöjä
        why:
          en: That seven was not led, so it is worthless and did not win.
          fi: Seiska ei aloittanut, joten se on arvoton eikä voittanut.
  - id: coming-back
    kind: quiz
    text:
      en: When the stock runs out, the **discards are shuffled** into a new one. By our ruling, cards that won a trick stay out. Which trump from this trick could be drawn again in this deal?
      fi: Kun pakka loppuu, **poistopino sekoitetaan** uudeksi pakaksi. Tulkintamme mukaan voittokortit pysyvät sivussa. Kumpi näistä voi tulla tässä jaossa uudelleen vastaan?
    teaches: [reshuffle]
    tests: reshuffle
    show:
      - {cards: KH JC, label: {en: The first trick, fi: Ensimmäinen tikki}}
    options:
      - text:
          en: Pystykorva
          fi: Pystykorva
        why:
          en: Pystykorva won the trick, so it lies in front of its owner until the next deal.
          fi: Pystykorva voitti tikin, joten se pysyy omistajansa edessä jaon loppuun.
      - text:
          en: Neither
          fi: Ei kumpikaan
        why:
          en: One of them lost and was discarded, and the discards can become the new stock.
          fi: Toinen niistä hävisi ja meni poistopinoon, josta voi tulla uusi pakka.
      - text:
          en: Pore
          fi: Pore
        right: true
    note:
      en: Pore lost the trick, so it went to the discards.
      fi: Pore hävisi tikin, joten se meni poistopinoon.
