id: play-a-deal
title: {en: Your first deal, fi: Ensimmäinen jakosi}
summary:
  en: It takes three minutes and has five surprises. You need not know the rules.
  fi: Kolmeen minuuttiin mahtuu viisi yllätystä. Sääntöjä ei tarvitse osata.
cover: KS 6D 8S
steps:
  - id: five-surprises
    kind: deal
    flows: true
    badges: false
    teaches: [free-play, highest-wins, trumps-on-top, seven-led, seven-feller, five-tricks, bark]
    hands: [6D QS 5C, KS 8S 7H]
    stock: 9H JC AD 9D 7S 6H KC 5H AS 8D KH QD
    leader: 1
    moves:
      - KS
      - goal: win
        text:
          en: Five tricks win the deal. You may play any card, of any suit. **Which one beats this king?**
          fi: Jaon voittaa viidellä tikillä. Saat lyödä minkä kortin tahansa. **Mikä niistä voittaa kuninkaan?**
        note:
          en: A six beats a king!
          fi: Kutonen voittaa kuninkaan!
      - goal: win
        text:
          en: You drew a new card, and the winner plays first. Nines are strong, so **try your nine.**
          fi: Nostit uuden kortin, ja voittaja aloittaa. Ysit ovat vahvoja, joten **kokeile ysiä.**
        note:
          en: Ouch! 8♠ is a dog called Rakki, and a dog beats a nine.
          fi: Auts! 8♠ on koira nimeltä Rakki, ja koira voittaa ysin.
      - 8S
      - AD
      - goal: win
        text:
          en: Here comes an ace. **Give a nine another chance.**
          fi: Nyt tuli ässä. **Anna ysille uusi tilaisuus.**
        note:
          en: Your nine beats an ace.
          fi: Ysisi voittaa ässän.
      - goal: lead-seven
        text:
          en: Your opponent has Pystykorva, the top dog. **Open with a card that no dog can beat.**
          fi: Vastustajalla on vahvin koira, Pystykorva. **Aloita kortilla, jota koirakaan ei voita.**
        note:
          en: A seven that opens the trick beats even the top dog!
          fi: Tikin aloittava seiska voittaa vahvimmankin koiran!
      - JC
      - goal: throw-away
        text:
          en: None of your cards can win this trick. Keep K♣ for later, and **throw another card away.**
          fi: Mikään korteistasi ei voita tätä tikkiä. Säästä K♣ ja **heitä jokin muu kortti pois.**
        note:
          en: Queens and fives beat nothing, so you lost little.
          fi: Rouvat ja vitoset eivät voita mitään, joten et menettänyt paljon.
      - 6H
      - 7H
      - goal: win
        text:
          en: Now your opponent opens with a seven. **One of your cards can beat it.**
          fi: Nyt vastustaja aloittaa seiskalla. **Yksi korteistasi kaataa sen.**
        note:
          en: Timber! K♣ fells a seven like a tree, and that is all it can do.
          fi: Seiska kaatui! Muuta K♣ ei osaakaan.
      - goal: bark
        text:
          en: K♥ is called Pore, like the game. With it you may **bark**, a bet that you will win the trick. **Pick K♥, then Bark!**
          fi: K♥ on Pore, pelin nimikkokortti. Sillä saa **haukkua** eli lyödä vetoa tikin voitosta. **Valitse K♥ ja hauku!**
        note:
          en: Woof! Your bark paid off, and you won the deal.
          fi: Hau! Haukku kannatti, ja voitit jaon.
      - AS
    note:
      en: You put away one counter for the bark and one for the deal. Get rid of all 12 first to win.
      fi: Pääsit eroon yhdestä pelimerkistä haukulla ja toisesta jaon voitolla. Pelin voittaa se, jolta kaikki 12 loppuvat ensin.
