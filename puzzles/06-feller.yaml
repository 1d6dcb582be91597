id: feller
title:
  en: The seven-feller
  fi: Seikankaataja
summary:
  en: What K♣ can and cannot do.
  fi: Mitä K♣ osaa ja mitä ei.
rules: [seven-feller, idle-feller, feller-holds]
puzzles:
  - id: best-seven-felled
    trick: 7C KC
    answer: KC
    note:
      en: This is the only card that beats a led seven of clubs.
      fi: Tämä on ainoa kortti, joka voittaa aloittaneen ristiseiskan.
  - id: feller-against-six
    trick: KC 6D QS
    answer: 6D
    note:
      en: With no seven led, K♣ loses to the weakest trick card.
      fi: Ilman aloitusseiskaa K♣ häviää heikoimmallekin tikkikortille.
  - id: wrong-king
    trick: 7H KS KH
    answer: 7H
    note:
      en: Two kings try, and neither is K♣.
      fi: Kaksi kuningasta yrittää, mutta kumpikaan ei ole K♣.
  - id: feller-among-kings
    trick: 7S KD KC KH
    answer: KC
    note:
      en: Of these three kings, only K♣ beats a seven.
      fi: Näistä kolmesta kuninkaasta seiskan kaataa vain K♣.
  - id: feller-comes-last
    trick: 7D 7H 7C KC
    answer: KC
    note:
      en: By our ruling, K♣ beats whichever seven is in front.
      fi: Tulkintamme mukaan K♣ vie sen seiskan, joka on johdossa.
  - id: nothing-to-fell
    trick: 8H 7S KC
    answer: nobody
    note:
      en: No seven was led, so K♣ has nothing to fell.
      fi: Seiskassa, joka ei aloittanut, ei ole mitään kaadettavaa.
  - id: trump-after-feller
    trick: 7S 5D KC JC
    answer: KC
    note:
      en: Felling the seven does not give the trumps their power back.
      fi: Seiskan kaatuminen ei palauta valteille voimaa.
  - id: seven-after-feller
    trick: 7H KC 7C
    answer: KC
    note:
      en: By our ruling, not even the best seven beats K♣ afterwards.
      fi: Tulkintamme mukaan paraskaan seiska ei enää voita ristikuningasta.
  - id: felling-too-soon
    trick: AD 7S KC 6C
    answer: AD
    note:
      en: The seven was not led, so it and K♣ are both worthless.
      fi: Seiska ei aloittanut, joten se ja K♣ ovat yhtä voimattomia.
  - id: feller-leads
    trick: KC 7D
    answer: nobody
    note:
      en: In the wrong order, neither card has any power.
      fi: Väärässä järjestyksessä kummallakaan kortilla ei ole voimaa.
  - id: no-chain-here
    trick: 7D KC KS 8S
    answer: KC
    note:
      en: This would be a king chain, but that variant is not in use here.
      fi: Tämä olisi kuningasketju, mutta ketju ei ole käytössä.
