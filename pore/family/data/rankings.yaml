# How the relatives judge one trick of single cards. docs/family.md explains the keys.
# The sources are with each game's entry, in games/.

brus:
  pack: {ranks: A K Q J 9 8 7 6 5}
  order: [JC, KH, 8S, 9, A, J, 6]
  led_seven: unknown

bruus:
  pack: {ranks: A K Q J 10 9 8 7 6}
  order: [JC, KH, 8S, 9, A, J, 6]
  led_seven: unknown
  caveats:
    - kind: inferred
      when: plain-winner
      en: We let the lead keep a trick in which no card counts, as in Danish Brus.
      fi: Kun kaikki kortit ovat arvottomia, annamme tikin aloittajalle kuten Tanskan Brusissa.

braus:
  pack: {ranks: A K Q J 10 9 8 7 6}
  order: [JC, 8S, KH, 9, A, J, 6]
  led_seven: own-trick
  must_beat: true

voormsi:
  pack: {ranks: A K Q J 9 8 7 6 5, plus: 3D, without: KD}
  order: [JC=KH, 8S, 9, A, J, 6, 5, 8, Q, KC, KS]
  of_equals: later
  led_seven: contested
  fellers: KC KS
  joker: 3D
  caveats:
    - kind: inferred
      when: early-feller
      en: K♠ does nothing when it is played before K♣.
      fi: Patakuningas ei tee mitään, jos se lyödään ennen ristikuningasta.

alkort:
  pack: {ranks: A K Q J 9 8 7 6 4 3 2}
  order: [KD, 2H, 4C, 8S, 9H, 9D, A, J, 6, 8]
  suits: equal
  led_seven: unbeatable
  upsets: {K: 2, Q: 2 3}
  caveats:
    - &seven-allowed
      kind: assumed
      when: seven-led
      en: Only a player who has won a trick may lead a seven. We assume that this one has.
      fi: Seiskalla saa aloittaa vasta, kun on voittanut tikin. Oletamme, että aloittaja on voittanut.
    - kind: inferred
      when: plain-winner
      en: Among cards outside the ranking, we apply the exceptions card by card, in the order of play.
      fi: Arvottomien korttien kesken sovellamme poikkeuksia kortti kerrallaan lyöntijärjestyksessä.

treikort:
  pack: {ranks: A J 8 7 6, plus: QC 2S KD 2H 4C 9H 9D}
  order: [QC, 2S, KD, 2H, 4C, 8S, 9H, 9D, A, J, 6, 8]
  suits: equal
  led_seven: unbeatable
  most_cards: 3
  caveats:
    - *seven-allowed
    - kind: disputed
      when: rank-decides
      en: This follows pagat.com. Parlett makes the aces, jacks, sixes and low eights all equal.
      fi: Tämä on pagat.comin järjestys. Parlettin mukaan ässät, sotilaat, kutoset ja pienet kasit ovat samanarvoisia.

karnoffel:
  pack: {ranks: K Q J 10 9 8 7 6 5 4 3 2}
  order: [chosen J, chosen 7, chosen 6, chosen 2, chosen K, chosen 3, chosen Q, chosen 4, chosen 5,
          chosen 10, chosen 9, chosen 8]
  order_in_other_suit: [chosen J, chosen 6, chosen 2, led K, chosen 3, led Q, chosen 4, led J,
                        chosen 5, led 10, led 9, led 8, led 7, led 6, led 5, led 4, led 3, led 2]
  led_seven: ranked
  caveats:
    - kind: reconstructed
      when: always
      en: No rules of 1426 survive. These are a modern reconstruction.
      fi: Vuoden 1426 sääntöjä ei ole säilynyt. Nämä säännöt on koottu nykyaikana.
    - kind: inferred
      when: other-suit-led
      en: The order when another suit is led is our own merging of the powers stated for each card.
      fi: Kun tikki aloitetaan muulla kuin valitulla maalla, järjestys on oma koosteemme yksittäisten korttien voimista.
    - kind: assumed
      when: seven-led
      en: The chosen seven may not open the first trick of a deal. We assume that this is a later one.
      fi: Valitun maan seiskalla ei saa aloittaa jaon ensimmäistä tikkiä. Oletamme, että tämä tikki on myöhempi.
