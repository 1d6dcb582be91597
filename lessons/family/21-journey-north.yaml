id: journey-north
relative: brus
title:
  en: The journey north
  fi: Matka pohjoiseen
summary:
  en: Travel from the Faroes to Finland, one trick at a time.
  fi: Färsaarilta Suomeen tikki kerrallaan.
cover: 2H 8S JC
steps:
  - id: faroes
    kind: relative
    game: styrivolt
    chosen: HS
    text:
      en: "**Stýrivolt** was mentioned in Sweden in 1648, and is played in the Faroes. It has **two** chosen suits. Here are a king, a six, a two and a jack. Think of Karnöffel. Who wins?"
      fi: "**Stýrivolt** mainitaan Ruotsissa 1648, ja sitä pelataan Färsaarilla. Valittuja maita on **kaksi**. Tikissä on kuningas, kutonen, kakkonen ja sotilas. Muistele Karnöffeliä: kuka voittaa?"
    trick: KD 6H 2S JS
    answer: JS
    note:
      en: Jack, six and two rank as they did in Karnöffel. The jack is even called karnifl.
      fi: Sotilas, kutonen ja kakkonen ovat samassa järjestyksessä kuin Karnöffelissä. Sotilaan nimikin on karnifl.
  - id: iceland
    kind: relative
    game: alkort
    text:
      en: "**Alkort** was known in Iceland by the mid-1700s. It has no chosen suit. Here **a seven is led**, and the three top cards follow. Think of the Devil. Who wins?"
      fi: "**Alkort** tunnettiin Islannissa 1700-luvun puolivälissä. Siinä ei valita maata. Tikki **aloitetaan seiskalla**, ja perään tulee kolme ylintä korttia. Muistele paholaista. Kuka voittaa?"
    trick: 7C KD 2H 4C
    answer: 7C
  - id: hamburg
    kind: relative
    game: bruus
    text:
      en: In 1804 **Bruus** was called Hamburg's national game. Here are a king, an ace, a jack and an eight. Who wins?
      fi: Vuonna 1804 **Bruusia** sanottiin Hampurin kansallispeliksi. Tikissä on kuningas, ässä, sotilas ja kasi. Kuka voittaa?
    trick: KH AS JC 8S
    answer: JC
    note:
      en: A jack is on top, as in Karnöffel.
      fi: Ylimpänä on sotilas kuten Karnöffelissä.
  - id: denmark
    kind: relative
    game: brus
    text:
      en: "**Danish Brus**, known from the 1800s, has the same top cards. But here **one black king** can beat a led seven. Who wins?"
      fi: 1800-luvulta tunnetussa **Tanskan Brusissa** on samat huippukortit. **Yksi musta kuningas** voi kuitenkin voittaa aloitusseiskan. Kuka voittaa?
    trick: 7S JC KC 9H
    answer: KC
  - id: exception
    kind: relative
    game: icelandic-brus
    text:
      en: Here are the same cards in **Icelandic Brús**, where **sevens have no power**. Who wins now?
      fi: Samat kortit lyödään **Islannin Brúsissa**, jossa **seiskoilla ei ole voimaa**. Kuka voittaa nyt?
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
          en: It was invented in Finland
          fi: Se keksittiin Suomessa
        why:
          en: It is too much like Danish Brus for that, and the book itself says that it comes from Jutland.
          fi: Se muistuttaa liikaa Tanskan Brusia, ja kirja itsekin sanoo peliä jyllantilaiseksi.
    note:
      en: This is likely, but not proved. Anthony Smith thinks that the Finnish text was translated from Danish. The rest is our inference.
      fi: Tämä on todennäköistä mutta ei varmaa. Anthony Smith arvelee, että teksti on käännetty tanskasta. Loppu on omaa päättelyämme.
