id: first-deal
part:
  en: Tricks, sets and the chain
  fi: Syvemmälle tikkeihin
title:
  en: A guided deal
  fi: Opastettu jako
summary:
  en: Play a whole deal, with advice at every turn.
  fi: Pelaa kokonainen jako. Saat neuvon joka vuorolla.
cover: AH 7S JC
steps:
  - id: guided
    kind: deal
    text:
      en: A whole deal, from the first trick to the fifth.
      fi: Kokonainen jako ensimmäisestä tikistä viidenteen.
    teaches: [five-tricks]
    hands: [AH 6S QD, JD 5C 9S]
    stock: 7S 8D AD KC 7H QS 7D QC 6C 7C 5H JH 5S JC 8H 9C
    leader: 1
    moves:
      - JD
      - goal: win
        text:
          en: "**Five tricks** win the deal. Your opponent leads a jack. Nines and aces beat jacks, so win this trick."
          fi: Jaon voittaa **viidellä tikillä**. Vastustaja aloittaa sotilaalla. Ysit ja ässät voittavat sen, joten ota tikki.
      - goal: lead-seven
        text:
          en: You won, so you lead. You drew a seven, and **leading** is what makes it strong.
          fi: Voitit, joten aloitat. Nostit seiskan, ja juuri **aloitus** tekee siitä vahvan.
      - 5C
      - goal: throw-away
        text:
          en: You may lead any card. Try the **worthless** one, and see what happens.
          fi: Saat aloittaa millä tahansa. Kokeile **arvotonta** korttia ja katso, miten käy.
      - 8D
      - goal: lead-seven
        text:
          en: Nobody won, so by our ruling you lead again. Lead the card that no trump can beat.
          fi: Kukaan ei voittanut, joten tulkintamme mukaan aloitat taas. Lyö kortti, jota valtit eivät voita.
      - KC
      - 9S
      - goal: throw-away
        text:
          en: K♣ won! Now your opponent leads, and you cannot beat this nine. Play the card that you need least.
          fi: Seiska kaatui! Nyt aloittaa vastustaja, etkä voita tätä ysiä. Säästä parhaat korttisi.
      - 7D
      - goal: win
        text:
          en: Two tricks each, and a seven is led. Win it.
          fi: Kaksi tikkiä kummallakin, ja tikki alkaa seiskalla. Voita se.
      - goal: throw-away
        text:
          en: Lead your worthless card again. You may lose this trick, but your better cards are more useful when you play last.
          fi: Aloita taas arvottomalla. Voit hävitä tikin, mutta hyvistä korteista on enemmän hyötyä, kun lyöt viimeisenä.
      - 6C
      - JH
      - goal: win-cheaply
        text:
          en: You have three tricks each. Win this one, and keep your best card.
          fi: Kummallakin on kolme tikkiä. Voita tämä, mutta säästä paras korttisi.
      - goal: lead-unbeatable
        text:
          en: One more trick and the deal is yours. Make sure of it.
          fi: Vielä yksi tikki, niin jako on sinun. Ota se varman päälle.
      - QS
    note:
      en: That is how a deal of Pore goes.
      fi: Näin Poretta pelataan.
  - id: its-worth
    kind: count
    text:
      en: You won that deal by five tricks to three. How many counters do you put away?
      fi: Voitit jaon tikein 5–3. Montako pelimerkkiä panet pois?
    ask: counters
    tricks: [5, 3]
    answer: 1
  - id: comeback
    kind: deal
    text:
      en: The end of another deal, with less help.
      fi: Toisen jaon loppu, nyt vähemmällä avulla.
    badges: false
    hands: [9D 7C QS, AC 5S 8C]
    stock: KC 5D 6H QH
    leader: 1
    tricks: [2, 4]
    moves:
      - AC
      - goal: win
        text:
          en: Another deal, with less help. Your opponent needs one more trick, so you must win all the rest.
          fi: Uusi jako, nyt vähemmällä avulla. Vastustajalta puuttuu yksi tikki, joten sinun on voitettava kaikki loput.
      - goal: lead-unbeatable
        text:
          en: Lead the one card that nobody can beat now.
          fi: Aloita ainoalla kortilla, jota kukaan ei nyt voi voittaa.
      - 8C
      - goal: win
        text:
          en: You have four tricks each. Lead the only card that can win this one.
          fi: Kummallakin on neljä tikkiä. Aloita ainoalla kortilla, joka voi voittaa tämän tikin.
      - 5D
    note:
      en: You won three tricks in a row, and the deal is yours.
      fi: Voitit kolme tikkiä peräkkäin, ja jako on sinun.
