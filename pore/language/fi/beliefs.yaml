# Each completes "Taidat luulla, että …".
belief:
  ace-high: ässä on ysiä korkeampi
  jack-over-ace: sotilas on ässää korkeampi
  courts-count: tavallisilla kuninkailla ja rouvilla voi voittaa tikkejä
  six-worthless: kutoset ovat arvottomia
  suit-first: maa ratkaisee ennen arvoa
  bridge-suits: risti on matalin maa kuten bridgessä
  follow-suit: tikkikortti kelpaa vain, jos se on aloitusmaata
  plain-pystykorva: J♣ on vain paras sotilas
  plain-pore: K♥ on yhtä arvoton kuin muut kuninkaat
  plain-rakki: 8♠ on yhtä arvoton kuin muut kasit
  pore-highest: Pore voittaa Pystykorvan
  trump-beats-seven: valtti voittaa aloitusseiskan
  seven-always: seiska on vahva, vaikka tikki olisi aloitettu muulla kortilla
  seven-never: seiska on arvoton silloinkin, kun se aloittaa tikin
  seven-unbeatable: aloitusseiskaa ei voita mikään
  no-feller: K♣ ei kaada aloitusseiskaa
  spade-king-fells: myös K♠ kaataa seiskan
  feller-always: K♣ voittaa minkä tahansa tikin
  lead-takes-void: aloittaja saa tikin, jos siinä on vain arvottomia kortteja
  one-card-is-enough: monen kortin lyönnistä riittää voittaa yksi kortti
  answer-must-match: monen kortin lyöntiin on vastattava keskenään samanarvoisilla korteilla
  worthless-set-void: yhdessä lyödyillä arvottomilla ei voi saada tikkejä
  set-is-one-trick: monen kortin lyönnistä saa vain yhden tikin
  only-strong-cards-score: voittavan lyönnin arvottomista korteista ei saa tikkejä
  pystykorva-barks: Pystykorvalla saa haukkua
  beaten-card-barks: haukkua saa, vaikka kortti ei mene johtoon
  one-counter-stake: kahdestakin haukusta saa vain yhden pelimerkin
  no-forest: voitetusta jaosta saa aina vain yhden pelimerkin
  always-minus: kaksinpelinkin häviäjä saa miinuspisteitä
