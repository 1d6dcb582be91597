id: alkort
name: Alkort
inside: {en: in Alkort, fi: Alkortissa}
branch: fixed
summary:
  en: An Icelandic game with six fixed top cards, in which the right to lead a seven must be earned.
  fi: Islantilainen peli, jossa on kuusi pysyvää huippukorttia ja oikeus seiskalla aloittamiseen pitää ansaita.
cover: KD 2H 4C
place: {en: Iceland, fi: Islanti, at: [64.2, -21.9], label: [15, 30]}
records:
  - {when: {en: mid-1700s, fi: 1700-luvun puoliväli}, years: [1740, 1760], en: known in Iceland, fi: tunnetaan Islannissa, from: pagat-alkort}
players: {en: "Four, in pairs; also two", fi: Neljä pareittain tai kaksi, from: pagat-alkort}
pack: {en: "44 cards, without tens and fives", fi: 44 korttia ilman kymppejä ja vitosia, from: pagat-alkort}
hand: {en: Nine cards, fi: Yhdeksän korttia, from: pagat-alkort}
ranking_sources: pagat-alkort
names:
  - {of: 7, en: bísefar, fi: bísefar, from: pagat-alkort}
  - {of: 6, en: póstar, fi: póstar, from: pagat-alkort}
  - {of: 8, en: friður (the low ones), fi: friður (pienet kasit), from: pagat-alkort}
play:
  - {en: Nobody has to follow suit., fi: Maata ei tarvitse tunnustaa., from: parlett}
  - en: You may lead a seven only after you have won a trick yourself. Your partner's trick does not count.
    fi: Seiskalla saa aloittaa vasta, kun on itse voittanut tikin. Pelikaverin tikki ei kelpaa.
    from: pagat-alkort spilareglur
  - en: Partners show each other their best card. A hand that cannot beat a low eight may swap eight cards for the stock.
    fi: Pelikaverit näyttävät toisilleen parhaan korttinsa. Jos käsi ei voita pientä kasia, siitä saa vaihtaa kahdeksan korttia pakan kortteihin.
    from: pagat-alkort parlett
  - en: Five tricks score 1. The first five in a row, a múk, score 5, and an unbroken opening run of six to nine scores its length.
    fi: Viidestä tikistä saa pisteen. Viisi ensimmäistä peräkkäin eli múk tuo 5 pistettä, ja 6–9 tikin katkeamaton alkuputki tuo pisteen tikkiä kohti.
    from: pagat-alkort parlett
  - {en: "The complete rules have nothing like barking, and no leads of several cards.", fi: Säännöt tunnetaan kokonaan. Niissä ei ole mitään haukkumisen tapaista eikä monen kortin aloituksia., from: pagat-alkort}
conflicts:
  - en: One Icelandic site ends the ranking at the sixes, and does not say that a seven must be led.
    fi: Yksi islantilainen sivusto päättää järjestyksen kutosiin eikä mainitse, että seiskan pitää olla aloituskortti.
    from: spilareglur
example: JC KH KD 2H
