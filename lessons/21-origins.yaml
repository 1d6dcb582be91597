id: origins
title:
  en: Where Pore comes from
  fi: Poreen juuret
summary:
  en: Pore has an old family and only one source, which points to Denmark.
  fi: Poreella on vanha suku ja vain yksi lähde, jonka jäljet johtavat Tanskaan.
cover: JC 7H KH
steps:
  - id: family-trait
    kind: winner
    text:
      en: Pore belongs to the family of **Karnöffel**, a game recorded in Nördlingen, Germany, in 1426. Nearly all its games have a seven that is strong only when led. Who wins?
      fi: Pore kuuluu **Karnöffelin** sukuun. Karnöffelistä on maininta Saksan Nördlingenistä vuodelta 1426. Lähes kaikissa suvun peleissä on seiska, joka on vahva vain aloittaessaan. Kuka voittaa?
    trick: 7S KH 9C
    answer: 7S
    note:
      en: The exception is Icelandic Brús, where sevens have no power at all.
      fi: Poikkeus on Islannin Brús, jossa seiskoilla ei ole lainkaan voimaa.
  - id: german-names
    kind: order
    text:
      en: In **Bruus**, once called Hamburg's national game, the top cards are Spitz, Bruus and Toller Hund (mad dog). They are Pore's trumps. Pick them, strongest first.
      fi: "**Bruusia** sanottiin aikanaan Hampurin kansallispeliksi. Sen parhaat kortit ovat Spitz, Bruus ja Toller Hund (hullu koira), samat kuin Poreen valtit. Valitse ne parhaasta alkaen."
    cards: 8S JC KH
    note:
      en: In Danish they are Spids, Brus and Galhund. We think that the Finnish names were translated from those, but no source says so.
      fi: Tanskaksi ne ovat Spids, Brus ja Galhund. Oma päätelmämme on, että suomalaiset nimet on käännetty niistä.
  - id: danish-order
    kind: order
    text:
      en: In **Danish Brus** you hold three cards, and five tricks win a deal. Its trumps and trick cards rank as in Pore. Put these in order, strongest first.
      fi: "**Tanskan Brusissa** kädessä on kolme korttia, jakoon tarvitaan viisi tikkiä ja valttien ja tikkikorttien järjestys on sama kuin Poreessa. Järjestä kortit, vahvin ensin."
    cards: 6C JH 9D AS
    note:
      en: The Danes also try to get rid of twelve sticks, and bet on K♥ and 8♠, much like barking in Pore.
      fi: Tanskassakin yritetään päästä eroon kahdestatoista tikusta, ja siellä lyödään vetoa haukkumisen tapaan.
  - id: greenland-kings
    kind: winner
    text:
      en: In Danish Brus too, K♣ beats a led seven, and a later K♠ beats that K♣, as in Pore's **king chain**. Who wins?
      fi: Tanskan Brusissakin K♣ voittaa aloitusseiskan ja myöhempi K♠ ristikuninkaan, kuten Poreen **kuningasketjussa**. Kuka voittaa?
    trick: 7H KC 9D KS
    chain: true
    answer: KS
    note:
      en: In Greenland's Voormsi K♣ would win, since K♠ must follow it at once.
      fi: Grönlannin Voormsissa voittaisi K♣, koska patakuningas on siellä lyötävä heti perään.
  - id: likeness
    kind: quiz
    text:
      en: Pore shares a great deal with Danish Brus. What does that alone tell us?
      fi: Poreella on paljon yhteistä Tanskan Brusin kanssa. Mitä pelkästään siitä voi päätellä?
    options:
      - text:
          en: Pore came from Denmark
          fi: Pore tuli Tanskasta
        why:
          en: Perhaps, but being alike does not show which way a game travelled.
          fi: Ehkä, mutta yhdennäköisyys ei kerro, mihin suuntaan peli on kulkenut.
      - text:
          en: The games are related
          fi: Pelit ovat sukua
        right: true
      - text:
          en: Pore is the oldest of them
          fi: Pore on niistä vanhin
        why:
          en: Being alike says nothing about age, and nothing shows that Pore is old.
          fi: Yhdennäköisyys ei kerro iästä, eikä Poreen ikää tiedetä.
    note:
      en: To say which way it travelled, we need books.
      fi: Kulkusuunnan selvittämiseen tarvitaan kirjoja.
  - id: danish-book
    kind: quiz
    text:
      en: "**Fact:** Anthony Smith lists a Danish book (1952) and Kurki-Suonio's Finnish one (1973) as describing Danish Brus. He suspects that the Finnish text is a translation. What kind of claim is that?"
      fi: "**Tosiasia:** Anthony Smithin mukaan Tanskan Brus kuvataan tanskalaisessa kirjassa (1952) ja Kurki-Suonion kirjassa (1973). Hän epäilee suomalaista tekstiä käännökseksi. Millainen väite se on?"
    options:
      - text:
          en: A proven fact
          fi: Todistettu tosiasia
        why:
          en: It is a fact that the books exist. The translation is only his opinion, and he is not sure of it.
          fi: Kirjojen olemassaolo on tosiasia. Käännös on vain hänen arvionsa, eikä hän pidä sitä varmana.
      - text:
          en: This app's own guess
          fi: Sovelluksen oma arvaus
        why:
          en: The idea is Smith's. We have seen neither book.
          fi: Arvio on Smithin. Me emme ole nähneet kumpaakaan kirjaa.
      - text:
          en: A researcher's judgement
          fi: Tutkijan arvio
        right: true
    note:
      en: "**Our inference:** Pore is probably Danish Brus, and reached Finland in a book. Whether it was ever a folk game there is not known."
      fi: "**Oma päätelmämme:** Pore on luultavasti Tanskan Brus ja tuli Suomeen kirjassa. Ei tiedetä, onko se ollut täällä kansanpeli."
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
          en: That date belongs to Karnöffel, not Pore, and no rules survive from that time.
          fi: Tuo maininta koskee Karnöffeliä eikä Poretta, eikä sen ajan sääntöjä ole säilynyt.
      - text:
          en: This app has the original rules
          fi: Sovellus tuntee alkuperäiset säännöt
        why:
          en: We have only that one post. We have filled its gaps with our own rulings.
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
          en: You may bark only if you go in front
          fi: Vain johtoon menevä saa haukkua
        why:
          en: That is our ruling. The source asks only that you hold Pore or Rakki.
          fi: Se on tulkintamme. Lähteen mukaan riittää, että kädessä on Pore tai Rakki.
      - text:
          en: The winner of a trick leads next
          fi: Tikin voittaja aloittaa seuraavan
        why:
          en: That is our ruling, based on related games. The source says only that the winner draws first.
          fi: Se on sukulaispeleihin perustuva tulkintamme. Lähde kertoo vain, että voittaja nostaa ensin.
