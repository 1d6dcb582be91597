family:
  ask: "**Kuka voittaa tämän tikin {inside}?**"
  ask-chosen: "**Kuka voittaa tämän tikin {inside}?** Valittu maa on {suit}."
  ask-two-chosen: "**Kuka voittaa tämän tikin {inside}?** Valitut maat ovat {suit} ja {other}."
  pass: passi
  rests-on:
    disputed: Lähteet ovat järjestyksestä eri mieltä.
    ruling: Tulos perustuu osin omaan tulkintaamme.
    assumed: Tulos riippuu siitä, mitä oletamme jaon muusta kulusta.
    reconstructed: Säännöt on päätelty jälkikäteen vanhoista lähteistä.
  nobody: Ei kukaan
  risks: Riskeeraan!
  chosen-tag: "{game} · valittu maa {suit}"
  two-chosen-tag: "{game} · valitut maat {suit}"
  outcome:
    won: "{inside} voittaa {card}."
    unknown: "{inside} voittajaa ei tiedetä."
    unplayable: "{inside} tällaista tikkiä ei voi pelata."
    won-because: "{inside} tikin vie {card}, joka voittaa {target:gen}: {because}."
    won-set: "{inside} voittavat {card}, ja ne tuovat {count:trick}."
    stake: "{card:gen} lyönyt puoli saa {count:point-gen}."
  obstacle:
    no_ranking: Emme ole nähneet pelin koko arvojärjestystä.
    two_suits: Se riippuu kahdesta valitusta maasta. Anna ne, esimerkiksi --chosen HS.
    outside_pack: Pelin pakasta puuttuu {cards}.
    too_many_cards: Tikkiin tulee vain {count} korttia.
    unplayable_lead: "{cards} ei kelpaa aloitukseksi: vain seiskoja ja arvojärjestyksen kortteja saa lyödä."
  turn:
    leads: "{card} aloittaa tikin."
    wins: "{card} voittaa {target:gen}: {because}."
    loses: "{card} ei voita {target:par}: {because}."
    passes: "{card} jää käteen, koska se ei voita {target:par}: {because}."
    all-passed: Muut passaavat, koska kukaan ei pysty voittamaan {target:par}.
    passed: Pelaaja passaa, koska mikään hänen korteistaan ei voita {target:par}.
    leads-set: "{card} aloittavat tikin yhdessä. Vastauksen on voitettava jokainen kortti."
    set-wins: "{card} voittavat {target:gen} kortti kortilta."
    set-loses: "{card} eivät riitä voittamaan {target:par}."
    counts-as: "{card} on yksi neljästä samasta, joten se vastaa {target:par}."
  because:
    joker: "{high} voittaa aina, paitsi aloituskorttina"
    joker_led: aloituskorttina {low} on voimaton, ja seuraava kortti lasketaan aloitukseksi
    second_feller: se voittaa seiskan kaataneen kuninkaan
    feller: se kaataa minkä tahansa seiskan, kun tikki on aloitettu seiskalla
    higher_seven: tikki aloitettiin seiskalla, ja seiskoissa {high_suit} voittaa {low_suit:gen}
    later_equal: ne ovat samanarvoisia, ja myöhempi voittaa
    upset: arvojärjestyksen ulkopuolella {high_rank} voittaa {low_rank:gen}
    earlier_equal: ne ovat samanarvoisia, ja aiempi voittaa
    own_trick: aloitusseiska on yksinään tikki
    unbeatable_seven: aloitusseiskaa ei voita mikään
    seven_holds: aloitusseiskan kaataa vain korkeampi seiska tai {feller}
    feller_holds: seiskan kaataneen kuninkaan voittaa {second}, eikä tavallinen järjestys päde
    seven_not_led: tällä seiskalla on voimaa vain aloituskorttina
    higher: "{high} on tässä pelissä korkeampi"
    rank_order: "{high_rank} on {low_rank:par} korkeampi"
    suit_order: kun arvo on sama, {high_suit} voittaa {low_suit:gen}
    unranked: "{low} ei kuulu pelin arvojärjestykseen"
    both_unranked: molemmat ovat arvottomia, joten aiempi pysyy johdossa
    chosen_order: valitussa maassa {high_rank} on {low_rank:par} korkeampi
    led_order: aloitusmaassa {high_rank} on {low_rank:par} korkeampi
    chosen_over_led: valitun maan {high_rank} on aloitusmaan {low_rank:par} korkeampi
    led_over_chosen: valitun maan {low_rank} ei riitä aloitusmaan {high_rank:par} vastaan
    chosen_idle: valitun maan {low_rank} on voimaton, kun tikki aloitetaan muulla maalla
    other_suit: se ei ole aloitusmaata eikä valittua maata
    higher_seven_only: aloitusseiskan kaataa vain korkeampi seiska
    feller_too_late: "{second} voittaa {feller:gen} vain heti seuraavalla lyönnillä"
    last_feller_holds: kun {second} on voittanut {feller:gen}, tavallinen järjestys ei päde
    too_low: "{high:gen} kaataa vasta valitun maan {least} tai korkeampi"
    high_enough: "{low:gen} kaataa valitun maan {least} tai korkeampi"
    plain_ace: tavallisen maan ässä voittaa oman maansa tavalliset kortit
    plain_order: tavallisessa maassa {high_rank} on {low_rank:par} korkeampi
    off_the_ladder: "{low} ei kuulu arvojärjestykseen eikä ole saman tavallisen maan korkeampi kortti"
    no_plain_order: "{low} ei kuulu arvojärjestykseen, ja muista korteista vain tavallisen maan ässä voittaa omaa maataan"
  not-so:
    someone: "{inside} joku voittaa aina, jos tikin ylipäätään voi pelata."
  caveat:
    ruling: Oma tulkintamme
    assumed: Oma oletuksemme
    disputed: Lähteet ovat eri mieltä
    reconstructed: Rekonstruktio
  led-seven:
    unbeatable: Aloitusseiskaa ei voita mikään. Muut seiskat eivät voita mitään.
    own-trick: Aloitusseiska on yksinään tikki.
    powerless: Seiskoilla ei ole voimaa edes aloituskorttina.
    chosen-unbeatable: Valitun maan aloitusseiskaa ei voita mikään. Muulloin se ei voita mitään.
    higher-seven: Seiskoilla on voimaa vain, jos tikki aloitetaan seiskalla. Sen voittaa vain korkeampi seiska.
    contested: Seiskoilla on voimaa vain, jos tikki aloitetaan seiskalla. Sen voittaa korkeampi seiska tai {feller}, ja {feller:gen} voittaa myöhemmin lyöty {second}.
    contested-at-once: Seiskoilla on voimaa vain, jos tikki aloitetaan seiskalla. Sen voittaa korkeampi seiska tai {feller}, ja {feller:gen} voittaa heti perään lyöty {second}.
    ranked: Valitun maan seiskalla on voimaa vain aloituskorttina, ja silloin sen voittaa vain valitun maan sotilas.
  special:
    must-beat: Vain arvojärjestykseen kuuluvia kortteja saa lyödä, mutta seiskalla saa aloittaa. Edellinen kortti on voitettava, tai on passattava.
    no-other-card: Arvojärjestykseen kuulumaton kortti ei voi voittaa.
    earlier: Samanarvoisista voittaa aiempi.
    later: Samanarvoisista voittaa myöhempi.
    lead-keeps: Jos kaikki kortit ovat arvottomia, aloittaja voittaa.
    lead-keeps-unless: Arvoton kortti ei voita toista arvotonta, paitsi että {upsets}.
    upset: "{high} voittaa {low:gen}"
    joker: "{card} voittaa aina, paitsi aloituskorttina. Silloin seuraava kortti lasketaan aloitukseksi."
    sets: Aloittaa saa enintään {count} samanarvoisella kortilla. Vastauksen on voitettava ne kaikki kortti kortilta.
    free-cards: Arvojärjestykseen kuulumaton valitun maan kasi tai ysi ei voita mitään, mutta aloituskorttina sen kaataa vasta valitun maan {least} tai korkeampi.
    least: "Arvojärjestyksen ulkopuolella {takers}. Muut kaataa mikä tahansa arvojärjestyksen kortti."
    taker: "{high:gen} kaataa vasta valitun maan {least} tai korkeampi"
    plain-ace: Tavallisen eli valitsematta jääneen maan ässä voittaa oman maansa tavalliset kortit. Muut arvojärjestyksen ulkopuoliset kortit eivät voita mitään.
    plain-ranked: Tavallisen maan kortin voittaa myös saman maan korkeampi kortti tutussa järjestyksessä.
  plural: {A: ässät, K: kuninkaat, Q: rouvat, J: sotilaat, 10: kympit, 9: ysit, 8: kasit, 7: seiskat, 6: kutoset, 5: vitoset, 4: neloset, 3: kolmoset, 2: kakkoset}
