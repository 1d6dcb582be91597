ask:
  relative: "**Kuka voittaa tikin?** Pelin nimi näkyy pöydällä."
family:
  ask: "**Kuka voittaa tämän tikin {inside}?**"
  ask-chosen: "**Kuka voittaa tämän tikin {inside}?** Valittu maa on {suit}."
  pass: passi
  rests-on:
    inferred: Tulos perustuu osin omaan päätelmäämme.
    assumed: Oletamme, että seiskalla saa aloittaa.
    disputed: Lähteet ovat järjestyksestä eri mieltä.
    reconstructed: Säännöt on koottu nykyaikana.
  nobody: Ei kukaan
  not-known: Ei tiedetä
  chosen-tag: "{game} · valittu maa {suit}"
  outcome:
    won: "{inside} voittaa {card}."
    unknown: "{inside} voittajaa ei tiedetä."
    unplayable: "{inside} tästä ei synny tikkiä."
  obstacle:
    no_ranking: Emme ole nähneet pelin koko arvojärjestystä.
    seven_led: Näkemämme lähteet eivät kerro, mitä tapahtuu, kun tikki aloitetaan seiskalla.
    past_last_feller: Näkemämme lähteet eivät kerro, voiko {cards:par} enää voittaa.
    outside_pack: Pelin pakasta puuttuu {cards}.
    too_many_cards: Tikkiin tulee vain {count} korttia.
    unplayable_lead: "{cards} ei kelpaa aloitukseksi: vain seiskoja ja arvojärjestyksen kortteja saa lyödä."
  turn:
    leads: "{card} aloittaa tikin."
    wins: "{card} voittaa {target:gen}: {because}."
    loses: "{card} ei voita {target:par}: {because}."
    passes: "{card} jää käteen, koska se ei voita {target:par}: {because}."
    not-known: Ei tiedetä, voittaako {card} {target:gen}.
  because:
    joker: "{high} voittaa aina, paitsi aloituskorttina"
    joker_led: aloituskorttina {low} on voimaton, ja seuraava kortti lasketaan aloitukseksi
    second_feller: se voittaa seiskan kaataneen kuninkaan
    feller: se kaataa minkä tahansa seiskan, kun tikki on aloitettu seiskalla
    higher_seven: tikki aloitettiin seiskalla, ja seiskoissa {high_suit} voittaa {low_suit:gen}
    later_equal: ne ovat samanarvoisia, ja myöhempi voittaa
    upset: järjestyksen ulkopuolella {high_rank} voittaa {low_rank:gen}
    earlier_equal: ne ovat samanarvoisia, ja aiempi voittaa
    own_trick: aloitusseiska on yksinään tikki
    unbeatable_seven: aloitusseiskaa ei voita mikään
    seven_holds: aloitusseiskan kaataa vain korkeampi seiska tai {feller}
    feller_holds: seiskan kaataneen kuninkaan voittaa {second}, eikä tavallinen järjestys päde
    seven_not_led: tällä seiskalla on voimaa vain aloituskorttina
    higher: "{high} on tässä pelissä korkeampi"
    rank_order: "{high_rank} on {low_rank:par} korkeampi"
    suit_order: kun arvo on sama, {high_suit} voittaa {low_suit:gen}
    unranked: "{low} on tässä pelissä arvoton"
    both_unranked: molemmat ovat arvottomia, joten aiempi pysyy johdossa
    chosen_order: valitussa maassa {high_rank} on {low_rank:par} korkeampi
    led_order: aloitusmaassa {high_rank} on {low_rank:par} korkeampi
    chosen_over_led: valitun maan {high_rank} on aloitusmaan {low_rank:par} korkeampi
    led_over_chosen: valitun maan {low_rank} ei riitä aloitusmaan {high_rank:par} vastaan
    chosen_idle: valitun maan {low_rank} on voimaton, kun tikki aloitetaan muulla maalla
    other_suit: se ei ole aloitusmaata eikä valittua maata
  not-so:
    known: Lähteistä kyllä selviää, kuka tämän voittaa.
    someone: "{inside} joku voittaa aina, jos tikin ylipäätään voi pelata."
    no-trick: Vastaus kyllä selviää lähteistä. Voiko tätä tikkiä edes pelata?
  caveat:
    inferred: Oma päätelmämme
    assumed: Oma oletuksemme
    disputed: Lähteet eri mieltä
    reconstructed: Rekonstruktio
  led-seven:
    unknown: Ei tiedetä, mitä tapahtuu, kun tikki aloitetaan seiskalla.
    unbeatable: Aloitusseiskaa ei voita mikään. Muut seiskat eivät voita mitään.
    own-trick: Aloitusseiska on yksinään tikki.
    contested: Seiskoilla on voimaa vain, jos tikki aloitetaan seiskalla. Sen voittaa korkeampi seiska tai {feller}, ja {feller:gen} voittaa {second}. Ei tiedetä, mikä sitten voittaa {second:gen}.
    ranked: Valitun maan seiskalla on voimaa vain aloituskorttina, ja silloin sen voittaa vain valitun maan sotilas.
  special:
    must-beat: Vain järjestyksen kortteja saa lyödä, ja seiskalla saa aloittaa. Pelaaja joko voittaa edellisen kortin tai passaa.
    no-other-card: Järjestyksen ulkopuolinen kortti ei voi voittaa.
    earlier: Samanarvoisista voittaa aiempi.
    later: Samanarvoisista voittaa myöhempi.
    lead-keeps: Jos kaikki kortit ovat arvottomia, aloittaja voittaa.
    lead-keeps-unless: Arvoton kortti ei voita toista arvotonta, paitsi että {upsets}.
    upset: "{high} voittaa {low:gen}"
    joker: "{card} voittaa aina, paitsi aloituskorttina. Silloin seuraava kortti lasketaan aloitukseksi."
  plural: {A: ässät, K: kuninkaat, Q: rouvat, J: sotilaat, 10: kympit, 9: ysit, 8: kasit, 7: seiskat, 6: kutoset, 5: vitoset, 4: neloset, 3: kolmoset, 2: kakkoset}
