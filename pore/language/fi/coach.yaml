coach:
  grade:
    best: Paras lyönti
    close: Lähes paras
    mistake: Virhe
    blunder: Paha virhe
  waste: {plain: Tuhlausta, blunder: Pahaa tuhlausta}
  idea: "Oppitunti: {name}"
  chance:
    title: Mahdollisuutesi voittaa jako
    of-seat: "Mahdollisuus voittaa jako: {name}"
    about: Valmentajan arvio sen perusteella, mitä näit. Missä käyrä putoaa suoraan alas, siinä olisit voinut lyödä paremmin.
    percent: "{count} %"
    start: Ensimmäinen lyönti
    end: Loppu
    after: "Mahdollisuus voittaa jako: {after}."
    fell: "Mahdollisuus voittaa jako: {after}. Parhaalla lyönnillä se olisi ollut {before}."
  my-mistakes: Korjaa virheesi
  holds: Jos lyöt {cards:gen}, puolesi saa tikin noin {count} prosentin todennäköisyydellä.
  grave:
    loses-game: Jos häviät tämän tikin, voit hävitä koko pelin.
    loses-deal: Jos häviät tämän tikin, voit hävitä jaon.
    fatal-bark: Haukun takia voit hävitä koko pelin.
  compare:
    is:
      cards: "{better} on parempi kuin {worse}"
      bark: Kannattaa haukkua
      silence: Kannattaa jättää haukkumatta
    was:
      cards: "{better} oli parempi kuin {worse}"
      bark: Olisi kannattanut haukkua
      silence: Olisi kannattanut jättää haukkumatta
    estimated: "{verdict} (valmentajan arvio)."
    and: ", ja "
  contrast:
    wins-game: {game: sillä voittaa varmasti koko pelin, deal: sillä voittaa varmasti jaon}
    wins-deal: sillä voittaa varmasti jaon
    loses-game:
      game: "{worse} häviää varmasti koko pelin"
      deal: "{worse} häviää varmasti jaon"
    loses-deal: "{worse} häviää varmasti jaon"
    both-lose: kumpikin häviää tämän tikin
    neither-takes: kumpikaan ei vie tätä tikkiä
    both-win: tikki on varma kummallakin lyönnillä
    sure: sillä tikki on varma
    takes: "se menee johtoon, toisin kuin {worse}"
    safer:
      one: "se häviää vain yhdelle piilossa olevalle kortille, kun taas {worse} häviää {other} kortille"
      many: "se häviää {count} piilossa olevalle kortille, kun taas {worse} häviää {other} kortille"
    more-tricks: sillä voi voittaa {count:trick-gen} eikä vain {other}
    fewer-tricks: "jos {worse} kaatuu, vastustaja saa {count:trick-gen}"
    partner-heads:
      partner: pelikaverisi on jo johdossa
      hand: toinen kätesi on jo johdossa
    exposed:
      one: "piilossa on kortti, jolle {worse} häviää"
      many: "piilossa on {count:card}, joille {worse} häviää"
    free-bark: haukulla saa panna pois pelimerkin ilman riskiä
    bark: haukulla saa panna pois pelimerkin, jos lyönti voittaa
    risky-bark: jos vastustaja vie tikin, hän saa haukun takia panna pois pelimerkin
    keeps-winner: {one: "{cards} voi voittaa vielä myöhemmin", trick: "{cards} säästyy myöhempään tikkiin"}
    keeps-seven: "{cards} säästyy myöhempään aloitukseen"
    keeps-feller: "{cards} säästyy seiskan kaatamiseen"
    keeps-pair: "{cards} jäävät käteen yhdessä lyötäviksi"
  it: sen
  card: "{card:gen}"
  place:
    won: {one: "{cards} on jo voitetuissa tikeissä", many: molemmat ovat jo voitetuissa tikeissä}
    discarded: {one: "{cards} on poistopinossa", many: molemmat ovat poistopinossa}
    on-table: {one: "{cards} on jo pöydässä", many: molemmat ovat jo pöydässä}
    own: {one: "{cards} on sinulla itselläsi", many: molemmat ovat sinulla itselläsi}
  fact:
    last-word:
      one: "Voitat tikin, sillä yksikään vastustaja ei lyö jälkeesi."
      many: "Voitat {count:trick-gen}, sillä yksikään vastustaja ei lyö jälkeesi."
    unbeatable: "{card:par} ei tässä voita mikään."
    beaters-gone:
      one: "Vain {cards} voittaa {target}, ja {where}."
      many: "Vain {cards} voittavat {target}, mutta {where}."
      counted: "Piilossa ei ole yhtään korttia, joka voittaisi {target}."
    beaters-out:
      one: "Piilossa olevista korteista vain {cards} voittaa {target}."
      many: "Piilossa olevista korteista vain {cards} voittavat {target}."
      counted: "Piilossa on {count:card}, ja niistä {number} voittaa {target}."
    set: Voit saada {count:trick-gen}, ja vastustajan pitäisi voittaa jokainen kortti.
    set-safe: "Piilossa olevat kortit eivät riitä voittamaan näitä."
    partner-has:
      partner: "Pelikaverisi vie tämän tikin."
      hand: "Toinen kätesi vie tämän tikin."
    partner-heads:
      partner: "Pelikaverisi on johdossa, mutta vastustaja voi vielä voittaa {cards:gen}."
      hand: "Toinen kätesi on johdossa, mutta vastustaja voi vielä voittaa {cards:gen}."
    overtakes:
      partner: "Lyöt oman pelikaverisi yli."
      hand: "Lyöt oman kätesi yli."
    cannot-beat: "Et pysty voittamaan {cards:par}."
    declines: "Jätät {cards:gen} johtoon, vaikka voisit lyödä yli."
    idle: "Tällä ei voi voittaa, joten tikki jää muiden vietäväksi."
    void: "Tikki jää tyhjäksi, eikä kukaan saa sitä."
    wins-game: "Jos saat tikin, voitat koko pelin."
    loses-game: "Jos vastustaja jää johtoon, häviät pelin."
    wins-deal: "Jos saat tikin, voitat jaon."
    loses-deal: "Jos vastustaja jää johtoon, häviät jaon."
    forces-game: "Löi vastustaja mitä tahansa, voit varmistaa toisella kädelläsi tikin ja koko pelin."
    forces-deal: "Löi vastustaja mitä tahansa, voit varmistaa toisella kädelläsi tikin ja jaon."
    leaves-forest: Yksikin tikki pitää sinut poissa metsästä, joka tuplaisi tappion.
    safe-bark:
      one: "Haukkumalla saat panna pois pelimerkin ilman riskiä."
      many: "Kun sinäkin haukut, saat panna pois {count:counter-gen} ilman riskiä."
    bark:
      one: "Haukun panoksena on pelimerkki, jonka tikin voittaja saa panna pois."
      many: "Kun sinäkin haukut, panoksena on {count:counter}."
    fatal-bark: Jos lyönti kaatuu, voit hävitä haukun takia koko pelin.
    missed-bark: Jos et hauku, menetät varman tilaisuuden panna pois pelimerkin.
    silent: "Kun et hauku, panos ei kasva."
    cheaper:
      one: "Heikompikin riittäisi: {cards} voittaa yhtä varmasti."
      many: "Heikommatkin riittäisivät: {cards} voittavat yhtä varmasti."
    gives-up: "Menetät samalla {cards:gen}."
    nothing-lost:
      one: "Menetät vain arvottoman kortin."
      many: "Menetät vain arvottomia kortteja."
    splits: "{cards} joutuvat erilleen, vaikka niillä voisi aloittaa yhdessä."
    keeps-set: "Säästät {cards:gen}, joilla voi aloittaa yhdessä."
    keeps-bark: "Säästät {cards:gen} myöhempää haukkua varten."
    misses-game:
      game: "Voittaisit varmasti koko pelin lyömällä {cards:gen}."
      deal: "Voittaisit varmasti jaon lyömällä {cards:gen}."
    misses-game-bark:
      game: "Voittaisit varmasti koko pelin, jos haukkuisit ja löisit {cards:gen}."
      deal: "Voittaisit varmasti jaon, jos haukkuisit ja löisit {cards:gen}."
    misses-trick: "Voittaisit varmasti lyömällä {cards:gen}."
    spends: "{cards} kannattaisi kuitenkin säästää."
    waits: "{cards} kannattaa kuitenkin lyödä vasta, kun näet, mitä pitää voittaa. Aloita arvottomalla."
    better: "Parempi olisi lyödä {cards}."
    better-bark: "Parempi olisi haukkua ja lyödä {cards}."
    keeps: "Säästät {cards:gen} myöhemmäksi."
