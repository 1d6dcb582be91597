id: three-guesses
relative: karnoffel
title:
  en: Three guesses about an old game
  fi: Kolme arvausta vanhasta pelistä
summary:
  en: Nobody is expected to know the answers.
  fi: Vastauksia ei tarvitse tietää.
cover: KC QS JD
steps:
  - id: how-old
    kind: quiz
    text:
      en: These cards belong to a German game called **Karnöffel**. When was it first written about?
      fi: Nämä kortit kuuluvat saksalaiseen **Karnöffel**-peliin. Milloin se mainitaan ensi kerran?
    options:
      - text:
          en: "1426"
          fi: "1426"
        right: true
      - text:
          en: "1648"
          fi: "1648"
        why:
          en: That is when a relative of it was mentioned in Sweden.
          fi: Silloin sen sukulainen mainitaan Ruotsissa.
      - text:
          en: "1804"
          fi: "1804"
        why:
          en: By then a relative was called Hamburg's national game.
          fi: Silloin sen sukulaista sanottiin jo Hampurin kansallispeliksi.
    note:
      en: It was recorded in the town of Nördlingen.
      fi: Maininta on Nördlingenin kaupungista.
    show:
      - cards: KC QS JD 10H
        game: karnoffel
        label:
          en: Acorns, leaves, bells and hearts
          fi: Terho, lehti, kulkunen ja hertta
  - id: strongest
    kind: quiz
    text:
      en: One of these is **the strongest card in the game**. Which?
      fi: Yksi näistä on **pelin vahvin kortti**. Mikä?
    options:
      - text:
          en: The king
          fi: Kuningas
        why:
          en: Even a little two can beat a king here.
          fi: Tässä pelissä pikkuinen kakkonenkin voi voittaa kuninkaan.
      - text:
          en: The Ober, an officer
          fi: Ober eli upseeri
        why:
          en: He is below the king, and has no special power.
          fi: Hän on kuninkaan alapuolella, eikä hänellä ole erityistä voimaa.
      - text:
          en: The Unter, a foot soldier
          fi: Unter eli rivisotilas
        right: true
    note:
      en: In one suit, chosen for each deal, the foot soldier beats everyone. He is the Karnöffel.
      fi: Joka jakoon valitaan yksi maa, jonka rivisotilas voittaa kaikki. Hän on Karnöffel.
    show:
      - cards: KH QH JH
        game: karnoffel
        label:
          en: King, Ober and Unter
          fi: Kuningas, Ober ja Unter
  - id: devil
    kind: quiz
    text:
      en: This six is the **Pope**, the two the **Kaiser** and the seven the **Devil**. When does the Devil beat the other two?
      fi: Tämä kutonen on **paavi**, kakkonen **keisari** ja seiska **paholainen**. Milloin paholainen voittaa nuo kaksi?
    options:
      - text:
          en: Always
          fi: Aina
        why:
          en: Most of the time he is just a seven.
          fi: Useimmiten hän on tavallinen seiska.
      - text:
          en: When he is played first
          fi: Kun hänet lyödään ensimmäisenä
        right: true
      - text:
          en: Never
          fi: Ei koskaan
        why:
          en: He can beat them, but it depends on when he is played.
          fi: Hän voi voittaa ne, mutta se riippuu lyöntijärjestyksestä.
    note:
      en: Remember this seven. You will meet it again.
      fi: Pankaa tämä seiska mieleen. Se tulee vielä vastaan.
    show:
      - cards: 6H 2H 7H
        game: karnoffel
        chosen: H
        label:
          en: Hearts are chosen
          fi: Valittu maa on hertta
