id: sevens
title:
  en: Sevens
  fi: Seiskat
summary:
  en: It all depends on the lead.
  fi: Kaikki riippuu aloituksesta.
rules: [seven-led, higher-seven, seven-not-led]
puzzles:
  - id: seven-against-trumps
    trick: 7D JC KH 8S
    answer: 7D
    note:
      en: The lowest seven beats all three trumps.
      fi: Matalin seiska pitää puolensa kaikkia kolmea valttia vastaan.
  - id: seven-after-six
    trick: 6D 7C
    answer: 6D
    note:
      en: This is the best seven, but it was not led.
      fi: Tämä on paras seiska, mutta sillä ei aloitettu.
  - id: seven-over-seven
    trick: 7H 9C 7S
    answer: 7S
    note:
      en: Once a seven is led, later sevens count too.
      fi: Kun seiskalla on aloitettu, muutkin seiskat ovat vahvoja.
  - id: lower-seven
    trick: 7S 7H KH
    answer: 7S
    note:
      en: To beat a led seven, another seven must be of a higher suit.
      fi: Seiskan voittaa vain korkeampaa maata oleva seiska tai K♣.
  - id: seven-after-five
    trick: 5S 7C 7H
    answer: nobody
    note:
      en: The five was led, so these sevens are worthless.
      fi: Tikin aloitti vitonen, joten nämä seiskat ovat arvottomia.
  - id: four-sevens
    trick: 7D 7S 7H 7C
    answer: 7C
    note:
      en: Sevens rank among themselves by suit.
      fi: Seiskojen keskinäisen järjestyksen ratkaisee maa.
  - id: trump-between-sevens
    trick: 7D JC 7H 9C
    answer: 7H
    note:
      en: A trump in between changes nothing.
      fi: Väliin lyöty valtti ei muuta mitään.
  - id: club-seven-over-spade
    trick: 7S 7C 9C AS
    answer: 7C
    note:
      en: The nine and the ace have no power here.
      fi: Ysillä ja ässällä ei ole nyt voimaa.
  - id: seven-after-trump
    trick: 8S 7C 7S
    answer: 8S
    note:
      en: A seven beats a trump only in a trick that a seven opened.
      fi: Seiska voittaa valtin vain tikissä, joka aloitettiin seiskalla.
  - id: beat-the-seven-in-front
    trick: 7D 7S 7H JC
    answer: 7S
    note:
      en: 7♥ would beat the lead, but by then 7♠ is in front.
      fi: Herttaseiska voittaisi aloituskortin, mutta pataseiska ehti jo johtoon.
  - id: three-late-sevens
    trick: KD 7D 7H 7S
    answer: nobody
    note:
      en: No seven was led, so all three sevens are worthless.
      fi: Seiskalla ei aloitettu, joten kaikki kolme seiskaa ovat arvottomia.
  - id: late-seven-then-jack
    trick: QS 7C JD 7H
    answer: JD
    note:
      en: A seven does not become the lead just because the lead was worthless.
      fi: Seiskasta ei tule aloituskorttia, vaikka aloitus olisi arvoton.
