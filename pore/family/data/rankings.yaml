# How the relatives judge a trick. docs/contributing.md explains the keys.
# The sources are with each game's entry, in games/.

brus:
  pack: {ranks: A K Q J 9 8 7 6 5}
  order: &the-18 [JC, KH, 8S, 9, A, J, 6]
  led_seven: contested
  fellers: KC KS
  largest_set: 3

karnoffel:
  pack: {ranks: K Q J 10 9 8 7 6 5 4 3 2}
  chosen_suits: 1
  order: [chosen J, chosen 7, chosen 6, chosen 2, chosen K, chosen 3, chosen Q, chosen 4, chosen 5,
          chosen 10, chosen 9, chosen 8]
  order_in_other_suit: [chosen J, chosen 6, chosen 2, led K, chosen 3, led Q, chosen 4, led J,
                        chosen 5, led 10, led 9, led 8, led 7, led 6, led 5, led 4, led 3, led 2]
  led_seven: ranked
  caveats:
    - kind: reconstructed
      when: always
      en: No rules survive from 1426. These are a modern reconstruction.
      fi: Vuoden 1426 sääntöjä ei ole säilynyt. Nämä säännöt on koottu nykyaikana.
    - kind: ruling
      when: other-suit-led
      en: A king, queen or jack beats a low card of the chosen suit only if it is of the suit that was led.
      fi: Kuningas, rouva tai sotilas voittaa valitun maan pienen kortin vain, jos se on aloitusmaata.
    - kind: assumed
      when: seven-led
      en: The chosen seven may not be led to the first trick of a deal. We assume that this is a later trick.
      fi: Valitun maan seiskalla ei saa aloittaa jaon ensimmäistä tikkiä. Oletamme, että tämä tikki on myöhempi.

bruus:
  pack: {ranks: A K Q J 10 9 8 7 6}
  order: *the-18
  led_seven: contested
  largest_set: 3
  caveats:
    - kind: assumed
      when: risk
      en: To score the risk, we assume that the stock is not empty, and that the card just above was not played earlier and is not in the same hand.
      fi: Laskemme riskin olettaen, että pakassa on kortteja eikä ylempi kortti ole mennyt tai samassa kädessä.

braus:
  pack: {ranks: A K Q J 10 9 8 7 6}
  order: [JC, 8S, KH, 9, A, J, 6]
  led_seven: own-trick
  must_beat: true

alkort:
  pack: {ranks: A K Q J 9 8 7 6 4 3 2}
  order: [KD, 2H, 4C, 8S, 9H, 9D, A, J, 6, 8]
  suits: equal
  led_seven: unbeatable
  upsets: {K: 2, Q: 2 3}
  caveats:
    - &not-the-first-trick
      kind: assumed
      when: seven-led
      en: This seven may not be led to the first trick of a deal. We assume that this is a later trick.
      fi: Tällä seiskalla ei saa aloittaa jaon ensimmäistä tikkiä. Oletamme, että tämä tikki on myöhempi.
    - kind: ruling
      when: upset
      en: We apply the exceptions among worthless cards one card at a time, in the order of play.
      fi: Arvottomien korttien kesken sovellamme poikkeuksia kortti kerrallaan lyöntijärjestyksessä.

icelandic-brus:
  pack: {ranks: A K Q J 10 9 8 7 6}
  order: *the-18
  led_seven: powerless

voormsi:
  pack: {ranks: A K Q J 9 8 7 6 5, plus: 3D, without: KD}
  order: [JC=KH, 8S, 9, A, J, 6, 5, 8, Q, KC, KS]
  of_equals: later
  led_seven: contested
  fellers: KC KS
  second_feller_at_once: true
  joker: 3D
  largest_set: 4
  caveats:
    - kind: ruling
      when: past-last-feller
      en: Once K♠ has beaten K♣, only 3♦ beats it.
      fi: Ristikuninkaan voittaneen patakuninkaan voittaa vain ruutukolmonen.
    - kind: ruling
      when: sevens-led
      en: In a set, the rules for sevens and black kings apply to each card separately.
      fi: Kun kortteja lyödään monta, seiskojen ja mustien kuninkaiden sääntöjä sovelletaan joka korttiin erikseen.
    - kind: assumed
      when: risk
      en: To score K♥'s point, we assume that J♣ was not played earlier and is not in the same hand.
      fi: Laskemme herttakuninkaan pisteen olettaen, ettei ristisotilas ole mennyt tai samassa kädessä.

treikort:
  pack: {ranks: A J 8 7 6, plus: QC 2S KD 2H 4C 9H 9D}
  order: [QC, 2S, KD, 2H, 4C, 8S, 9H, 9D, A, J, 6, 8]
  suits: equal
  led_seven: unbeatable
  caveats:
    - *not-the-first-trick
    - kind: disputed
      when: rank-decides
      en: This is the order on pagat.com. In David Parlett's rules, the aces, jacks, sixes and low eights are all equal.
      fi: Tämä on pagat.comin järjestys. Parlettin mukaan ässät, sotilaat, kutoset ja pienet kasit ovat samanarvoisia.

knuffeln:
  pack: {ranks: A K Q J 10 9 8 7 6 4 3 2}
  chosen_suits: 2
  order: &ladder [2H, 4C, 8S, 9H, 9D, chosen A, chosen J, chosen 6, chosen 2, chosen 3, chosen 4]
  suits: equal
  led_seven: unbeatable
  free_cards: 8 9
  falls_to: &least {free: J, A: 6, K: 2, Q: 3}
  caveats:
    - kind: ruling
      when: equals
      en: If two beaters are equal, the one played first wins, as in Stýrivolt.
      fi: Kahdesta samanarvoisesta kaatokortista voittaa aiempi kuten Stýrivoltissa.

styrivolt:
  pack: {ranks: A K Q J 9 8 7 6 5 4 3 2}
  chosen_suits: 2
  order: *ladder
  suits: equal
  led_seven: unbeatable
  free_cards: 8 9
  falls_to: *least
  plain_suits: ranked
  caveats:
    - *not-the-first-trick
