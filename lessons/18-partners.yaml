id: partners
part:
  en: At the table
  fi: Pelipöydässä
title:
  en: Playing with a partner
  fi: Pelikaverin kanssa
summary:
  en: The main game is two against two.
  fi: Nelinpelissä pelataan kaksi kahta vastaan.
cover: AS 9H 5C
steps:
  - id: shared-tricks
    kind: count
    text:
      en: Four play in two **teams**. By our ruling partners sit opposite, so the teams take turns. Partners share tricks and counters. How many tricks does your team score?
      fi: Nelinpelissä on kaksi **joukkuetta**. Tulkintamme mukaan pelikaverit istuvat vastakkain, ja tikit ja merkit ovat yhteiset. Montako tikkiä joukkueesi saa?
    teaches: [tables, seating]
    ask: own-tricks
    trick: QD 6H AS JD
    answer: 1
    note:
      en: Your partner's trick is yours too.
      fi: Pelikaverin tikki on myös sinun.
  - id: leave-it
    kind: play
    text:
      en: Your partner is winning, and you play last. The trick is already yours, so play the card that you need least.
      fi: Pelikaverisi johtaa, ja lyöt viimeisenä. Tikki on jo teidän, joten säästä parhaat korttisi.
    trick: 6H AS JD
    table: four
    hand: 9C 5S JH
    goal: throw-away
  - id: rescue-it
    kind: play
    text:
      en: You play last again. Win the trick for your team with the weakest card that is enough.
      fi: Olet taas viimeinen. Voita tikki joukkueellesi heikoimmalla riittävällä kortilla.
    trick: JD AH AC
    table: four
    hand: JC 9D AS
    goal: win-cheaply
  - id: make-sure
    kind: play
    text:
      en: An opponent plays after you, and this trick decides the deal. Make **sure** of it.
      fi: Jälkeesi lyö vielä vastustaja, ja tämä tikki ratkaisee jaon. Ota se **varmasti**.
    trick: 6S AD
    table: four
    hand: 9C JC 8H
    goal: win-surely
  - id: closed-hands
    kind: quiz
    text:
      en: By our ruling partners do not see each other's cards. Your partner leads this seven. What do you know about their other two cards?
      fi: Tulkintamme mukaan pelikaverit eivät näe toistensa kortteja. Pelikaverisi aloittaa tällä seiskalla. Mitä tiedät hänen muista korteistaan?
    tests: seating
    show:
      - cards: 7H
    options:
      - text:
          en: Neither of them is a seven
          fi: Kumpikaan ei ole seiska
        why:
          en: Nobody has to lead a set, so they may be keeping another seven back.
          fi: Montaa korttia ei ole pakko lyödä, joten hän voi säästää toista seiskaa.
      - text:
          en: Neither of them is a trump
          fi: Kumpikaan ei ole valtti
        why:
          en: Any card may be led, so they may well be saving a trump.
          fi: Aloittaa saa millä tahansa, joten hän voi hyvin säästää valttia.
      - text:
          en: Nothing for certain
          fi: En mitään varmaa
        right: true
  - id: covered-bark
    kind: count
    ask: own-stake
    trick: 8S! KH! JC 5D
    answer: 2
    badges: false
    note:
      en: Your bark was beaten, but your partner won both counters.
      fi: Haukkusi hävisi, mutta pelikaverisi toi molemmat merkit kotiin.
  - id: team-finish
    kind: deal
    text:
      en: Your team needs two more tricks. Do not waste good cards.
      fi: Joukkueeltasi puuttuu kaksi tikkiä. Älä tuhlaa hyviä kortteja.
    badges: false
    hands: [9S QH 6C, JD 8C 5S, AH 6D QC, 6H KD 5D]
    stock: 8D 9H 5H QS
    leader: 1
    tricks: [3, 4]
    moves:
      - JD
      - AH
      - 6H
      - goal: throw-away
      - 6D
      - 9H
      - goal: win
        text:
          en: The opponents need just this trick. Stop them.
          fi: Vastustajilta puuttuu vain tämä tikki. Pysäytä heidät.
      - 8C
    note:
      en: The nine that you saved won the deal.
      fi: Säästämäsi ysi ratkaisi jaon.
  - id: team-score
    kind: count
    ask: score
    table: four
    counters: [4, 0]
    answer: -4
    note:
      en: Four people are playing, so minus points count.
      fi: Puolia on kaksi mutta pelaajia neljä, joten miinuspisteet merkitään.
