id: origins
title:
  en: Where Pore comes from
  fi: Poreen juuret
summary:
  en: An old family, and a single source.
  fi: Vanha suku ja yksi ainoa lähde.
cover: JC 7H KH
steps:
  - id: family-trait
    kind: winner
    text:
      en: Pore belongs to the family of **Karnöffel**, a game recorded in Nördlingen, Germany, in 1426. The family's mark is a seven that is strong only when led. Who wins?
      fi: Pore kuuluu **Karnöffelin** sukuun. Karnöffelistä on maininta Saksan Nördlingenistä vuodelta 1426. Suvun tuntomerkki on seiska, joka on vahva vain aloittaessaan. Kuka voittaa?
    trick: 7S KH 9C
    answer: 7S
  - id: german-names
    kind: order
    text:
      en: In **Bruus**, once called Hamburg's national game, the top cards are Spitz, Bruus and Toller Hund (mad dog). They are Pore's trumps. Pick them from the top.
      fi: "**Bruusia** sanottiin aikanaan Hampurin kansallispeliksi. Sen parhaat kortit ovat Spitz, Bruus ja Toller Hund (hullu koira), samat kuin Poreen valtit. Valitse ne parhaasta alkaen."
    cards: 8S JC KH
    note:
      en: That Pystykorva, Pore and Rakki translate those names is our own guess.
      fi: Oma arvauksemme on, että Pystykorva, Pore ja Rakki ovat näiden nimien käännöksiä.
  - id: danish-order
    kind: order
    text:
      en: "**Danish Brus** has three-card hands and five-trick deals, and the same order of trumps and trick cards as Pore. Put these in the Danish order, strongest first."
      fi: "**Tanskan Brusissa** kädessä on kolme korttia, jakoon tarvitaan viisi tikkiä ja valttien ja tikkikorttien järjestys on sama kuin Poreessa. Järjestä kortit, vahvin ensin."
    cards: 6C JH 9D AS
    note:
      en: We drew this comparison ourselves, from descriptions of the two games.
      fi: Vertailu on omamme ja perustuu pelien kuvauksiin.
  - id: greenland-kings
    kind: winner
    text:
      en: Far away in Greenland, **Voormsi** lets K♣ beat a led seven, and K♠ beat that K♣. Pore's king chain begins the same way. Who wins?
      fi: Grönlannin **Voormsissa** K♣ voittaa aloitusseiskan ja K♠ sen jälkeen ristikuninkaan. Poreen kuningasketju alkaa samoin. Kuka voittaa?
    trick: 7H KC KS 9C
    chain: true
    answer: KS
  - id: likeness
    kind: quiz
    text:
      en: Pore shares a great deal with Danish Brus, with Bruus and with Voormsi. What does that tell us?
      fi: Poreella on paljon yhteistä Tanskan Brusin, Bruusin ja Voormsin kanssa. Mitä siitä voi päätellä?
    options:
      - text:
          en: Pore came from Denmark
          fi: Pore tuli Tanskasta
        why:
          en: Perhaps, but likeness does not show which way a game travelled.
          fi: Ehkä, mutta yhdennäköisyys ei kerro, mihin suuntaan peli on kulkenut.
      - text:
          en: The games are related
          fi: Pelit ovat sukua
        right: true
      - text:
          en: Pore is the oldest of them
          fi: Pore on niistä vanhin
        why:
          en: Likeness says nothing about age, and we have no date for Pore at all.
          fi: Yhdennäköisyys ei kerro iästä, eikä Poreen ikää tiedetä.
    note:
      en: Which came first, and from where, we do not know.
      fi: Emme tiedä, mikä oli ensin ja mistä se tuli.
  - id: one-source
    kind: quiz
    text:
      en: Pore's only known description is in a card-game book by **Kurki-Suonio**, and we know that through one Finnish blog post. Where can we get a rule that the post leaves out?
      fi: Poreen ainoa tunnettu kuvaus on **Kurki-Suonion** korttipelikirjassa, jonka tunnemme vain yhden blogikirjoituksen kautta. Mistä saa säännön, jota kirjoitus ei kerro?
    options:
      - text:
          en: From the rules of 1426
          fi: Vuoden 1426 säännöistä
        why:
          en: That record is of Karnöffel, not Pore, and no rules survive from it.
          fi: Tuo maininta koskee Karnöffeliä eikä Poretta, eikä sen ajan sääntöjä ole säilynyt.
      - text:
          en: This app has the original rules
          fi: Sovellus tuntee alkuperäiset säännöt
        why:
          en: We have only that one post. Where it is silent, what you see here is our ruling.
          fi: Meilläkin on vain tuo kirjoitus. Sen aukot olemme paikanneet tulkinnoillamme.
      - text:
          en: The players agree on one
          fi: Pelaajat sopivat sen itse
        right: true
    note:
      en: Our rulings are such agreements. The rules page marks each one.
      fi: Tulkintamme ovat juuri tällaisia sopimuksia. Ne on merkitty Säännöt-sivulle.
  - id: source-or-ruling
    kind: quiz
    text:
      en: When you teach Pore, keep the source and our rulings apart. Which of these comes from the **source**?
      fi: Kun opetat Poretta, pidä lähde ja tulkintamme erillään. Mikä näistä on peräisin **lähteestä**?
    options:
      - text:
          en: Nobody barks with Pystykorva
          fi: Pystykorvalla ei saa haukkua
        right: true
      - text:
          en: Only a play in front may bark
          fi: Vain johtava saa haukkua
        why:
          en: That is our ruling. The source asks only that you hold Pore or Rakki.
          fi: Se on tulkintamme. Lähteen mukaan riittää, että kädessä on Pore tai Rakki.
      - text:
          en: The winner of a trick leads next
          fi: Tikin voittaja aloittaa seuraavan
        why:
          en: That is our ruling, after the related games. The source says only that the winner draws first.
          fi: Se on sukulaispeleihin perustuva tulkintamme. Lähde kertoo vain, että voittaja nostaa ensin.
