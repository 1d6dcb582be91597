id: journey-north
relative: brus
title:
  en: The journey north
  fi: Matka pohjoiseen
summary:
  en: From the Faroes to Finland, a trick at a time.
  fi: Färsaarilta Suomeen tikki kerrallaan.
cover: 2H 8S JC
steps:
  - id: faroes
    kind: relative
    game: styrivolt
    chosen: HS
    text:
      en: "**Stýrivolt**, named in Sweden in 1648 and played in the Faroes, has **two** chosen suits. Here are a king, a six, a two and a jack. Think of Karnöffel: who wins?"
      fi: "**Stýrivolt** mainitaan Ruotsissa 1648, ja sitä pelataan Färsaarilla. Valittuja maita on **kaksi**. Tikissä on kuningas, kutonen, kakkonen ja sotilas. Muistele Karnöffeliä: kuka voittaa?"
    trick: KD 6H 2S JS
    answer: JS
    note:
      en: "Jack, six, two: the old order. The jack is even called karnifl."
      fi: "Sotilas, kutonen, kakkonen: vanha järjestys. Sotilaan nimikin on karnifl."
  - id: iceland
    kind: relative
    game: alkort
    text:
      en: "**Alkort** was known in Iceland by the mid-1700s. No suit is chosen any more. Its three top cards meet a **led seven**. Think of the Devil: who wins?"
      fi: "**Alkort** tunnettiin Islannissa 1700-luvun puolivälissä. Maata ei enää valita. Kolme ylintä korttia kohtaa **aloitusseiskan**. Muistele paholaista: kuka voittaa?"
    trick: 7C KD 2H 4C
    answer: 7C
  - id: hamburg
    kind: relative
    game: bruus
    text:
      en: "In 1804 **Bruus** was called Hamburg's national game. A king, an ace, a jack and an eight: who wins?"
      fi: "Vuonna 1804 **Bruusia** sanottiin Hampurin kansallispeliksi. Kuningas, ässä, sotilas ja kasi: kuka voittaa?"
    trick: KH AS JC 8S
    answer: JC
    note:
      en: A jack is on top, as in Karnöffel.
      fi: Ylimpänä on sotilas kuten Karnöffelissä.
  - id: denmark
    kind: relative
    game: brus
    text:
      en: "**Danish Brus**, from the 1800s, has the same top cards. But it gives the led seven an enemy: **one black king**. Who wins?"
      fi: "1800-luvulta tunnetussa **Tanskan Brusissa** on samat huippukortit. Aloitusseiskalla on kuitenkin vihollinen: **yksi musta kuningas**. Kuka voittaa?"
    trick: 7S JC KC 9H
    answer: KC
  - id: exception
    kind: relative
    game: icelandic-brus
    text:
      en: The same cards in **Icelandic Brús**, where **sevens have no power**. Who wins now?
      fi: Samat kortit **Islannin Brúsissa**, jossa **seiskoilla ei ole voimaa**. Kuka voittaa nyt?
    trick: 7S JC KC 9H
    answer: JC
  - id: finland
    kind: quiz
    text:
      en: A Finnish book of 1973 describes a game just like Danish Brus. We know it as **Pore**. How do you think it reached Finland?
      fi: Vuonna 1973 ilmestynyt suomalainen kirja kuvaa aivan Tanskan Brusin kaltaisen pelin. Me tunnemme sen **Poreena**. Miten arvelet sen tulleen Suomeen?
    options:
      - text:
          en: With sailors
          fi: Merimiesten mukana
        why:
          en: Perhaps, but we have seen nothing that shows it.
          fi: Ehkä, mutta emme ole nähneet siitä mitään todistetta.
      - text:
          en: In a translated book
          fi: Käännetyn kirjan mukana
        right: true
      - text:
          en: It was invented here
          fi: Se keksittiin täällä
        why:
          en: It is too like Danish Brus for that, and the book itself points to Jutland.
          fi: Se on siihen liian lähellä Tanskan Brusia, ja kirja itsekin viittaa Jyllantiin.
    note:
      en: Likely, not proved. Anthony Smith thinks the Finnish text translates a Danish one; the rest is our inference.
      fi: Todennäköistä mutta ei varmaa. Anthony Smith arvelee tekstin käännetyksi tanskasta. Loppu on omaa päättelyämme.
