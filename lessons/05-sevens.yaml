id: sevens
title: {en: Sevens and K♣, fi: Seiskat ja K♣}
summary:
  en: A seven is strong when it is led, and worthless otherwise.
  fi: Seiska on aloituskorttina vahva ja muuten arvoton.
cover: 7S 7H KC
steps:
  - id: higher-seven
    kind: play
    text:
      en: A seven that opens the trick beats any trump, but it loses to a seven of a **higher suit** (clubs, spades, hearts, diamonds). Win this trick.
      fi: Tikin aloittava seiska voittaa valtitkin, mutta häviää **korkeamman maan** (risti, pata, hertta, ruutu) seiskalle. Voita tämä tikki.
    teaches: [higher-seven]
    trick: 7H
    hand: KH 7D 7S
    goal: win
  - id: led-seven
    kind: winner
    text:
      en: A seven that **opens** the trick is strong. No trick card beats it, and no trump either. Who wins?
      fi: Tikin **aloittava** seiska on vahva. Sitä ei voita tikkikortti eikä edes valtti. Kuka voittaa?
    teaches: [seven-led]
    trick: 7D JC 9C
    answer: 7D
  - id: late-seven
    kind: winner
    text:
      en: If the trick did not open with a seven, sevens are **worthless**. Who wins?
      fi: Jos tikkiä ei aloitettu seiskalla, seiskat ovat **arvottomia**. Kuka voittaa?
    teaches: [seven-not-led]
    trick: QH 7C 6D
    answer: 6D
  - id: feller
    kind: play
    text:
      en: "Besides a higher seven, one card beats a led seven: K♣, the **seven-feller**. Win this trick."
      fi: "Korkeamman seiskan lisäksi aloitusseiskan voittaa yksi kortti: K♣ eli **seikankaataja**. Voita tämä tikki."
    teaches: [seven-feller]
    trick: 7C
    hand: JC KC KS
    goal: win
  - id: idle-feller
    kind: winner
    text:
      en: K♣ can do nothing else. Look closely at the lead. Who wins?
      fi: Muuta K♣ ei osaa. Katso tarkkaan, millä aloitettiin. Kuka voittaa?
    teaches: [idle-feller]
    trick: 5H 7C KC
    answer: nobody
  - id: on-your-own
    kind: winner
    text:
      en: No hints this time. Who wins?
      fi: Tällä kertaa ilman vihjeitä. Kuka voittaa?
    trick: 7H 8S 7S 7D
    answer: 7S
    badges: false
    note:
      en: "Always ask first: was a seven led? You now know the whole ranking."
      fi: "Kysy aina ensin: aloitettiinko seiskalla? Nyt osaat koko arvojärjestyksen."
