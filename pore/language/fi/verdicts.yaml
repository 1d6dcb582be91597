duel:
  wins: "{card} voittaa {target:gen}: {because}."
  loses: "{card} ei voita {target:par}: {because}."
  pair: "{card} voittaa {target:gen}"
  here: " tässä tikissä"
  set-wins: "Kaikki kortit kaatuvat: {pairs}."
  set-loses: "{play} eivät riitä, sillä kaikki kortit pitäisi voittaa."
because:
  trump-order: valttien järjestys on {trumps}
  trumps-on-top: valtti voittaa aina tikkikortin
  rank-order: "{high_rank} on {low_rank:par} korkeampi maasta riippumatta"
  suit-order: kun arvo on sama, {high_suit} voittaa {low_suit:gen}
  worthless: arvoton kortti ei voita mitään
  plain-kings: tulkintamme mukaan pata- ja ruutukuningas ovat arvottomia
  highest-wins: "{low} on{here} arvoton"
  seven-led: aloitusseiskan voittaa vain korkeampi seiska tai ristikuningas, ei edes valtti
  higher-seven: tikki aloitettiin seiskalla, ja seiskoissa {high_suit} voittaa {low_suit:gen}
  seven-not-led: seiska on arvoton, ellei tikkiä aloitettu seiskalla
  seven-feller: se on seikankaataja, ja tikki aloitettiin seiskalla
  idle-feller: seikankaataja on arvoton, ellei tikkiä aloitettu seiskalla
  feller-holds: tulkintamme mukaan seiskan kaatanutta kuningasta ei voita seiska, tikkikortti eikä valtti
  king-chain: ketjussa ristikuninkaan voittaa vain patakuningas ja sen vain valtti
  chain-order: tulkintamme mukaan ketju etenee vain järjestyksessä seiska, K♣, K♠, valtti
lead:
  highest-wins: "{play} aloittaa tikin ja on johdossa."
  seven-led: "{play} aloittaa tikin, joten sen voittaa vain korkeampi seiska tai ristikuningas."
  worthless: "{play} aloittaa tikin, mutta se on arvoton."
  plain-kings: "{play} aloittaa tikin, mutta tulkintamme mukaan se on arvoton."
  idle-feller: "{play} aloittaa tikin, mutta ilman kaadettavaa seiskaa se on arvoton."
  set-lead: "{play} aloittavat tikin yhdessä. Vastauksen on voitettava jokainen kortti."
  set-of-sevens: "{play} aloittavat yhdessä. Tulkintamme mukaan jokaiseen tarvitaan oma korkeampi seiska tai K♣."
  worthless-set: "{play} ovat arvottomia, mutta tulkintamme mukaan ne tuovat tikit, jos kukaan ei voita niitä."
  idle-set: "{play} ovat arvottomia, eikä niillä tämän kotisäännön mukaan saa tikkejä."
outcome:
  because: "{play} voittaa tikin: {because}."
  single: "{play} voittaa tikin."
  set: "{play} voittavat {count:trick-gen}."
  void: "Kukaan ei voita: kaikki kortit ovat tässä arvottomia, joten tikki on tyhjä."
  void-set: "Kukaan ei voita: tämän kotisäännön mukaan pelkillä arvottomilla ei saa tikkejä."
  stake: Haukun ansiosta voittaja saa panna pois {count:counter-gen}.
not-so:
  worthless-lead: "{play} ei voita, vaikka se aloitti: {because}."
  seven-led: "Joku kyllä voittaa: tikki aloitettiin seiskalla, ja aloitusseiska on vahva."
  worthless-set: "Joku kyllä voittaa: tulkintamme mukaan yhdessä lyödyt arvottomatkin tuovat tikit, jos niitä ei voiteta."
  trump: Tikki on tyhjä vain, jos kaikki kortit ovat arvottomia, mutta {card} on valtti.
  trick-card: Tikki on tyhjä vain, jos kaikki kortit ovat arvottomia, mutta {card} on tikkikortti.
