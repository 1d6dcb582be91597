print:
  title: Tulosteet
  lead: Monisteet voi tulostaa mustavalkoisina. Ne noudattavat valitsemiasi kotisääntöjä.
  house-rules: "**Kotisäännöt:** {rules}"
  corners: Korttien kulmat ja kieli ovat asetustesi mukaiset.
  no-such-theme: Linkin aihetta ei löydy, joten valittuna on sekalainen moniste.
  bad-seed: Monisteen numero on kokonaisluku väliltä 1–{most}. Koodi on monisteen joka sivulla, ja se on muotoa {code}.
  code-changed: Tuon monisteen vastauksia ei voi antaa. Aiheesta ”{theme}” ei enää tule samoja pulmia, tai koodissa on virhe. Tarkista koodi tai tuo aiheen tiedosto sellaisena kuin se oli tulostettaessa.
  code-unchecked: Tuon monisteen vastauksista ei voi olla varma. Koodissa ei ole tarkistusnumeroita, joten siitä ei näe, onko aihe ”{theme}” muuttunut. Valitse aihe ja monisteen numero itse ja vertaa vastausten kortteja monisteeseen.
  code-theme: Monisteen aihetta ”{theme}” ei löydy. Tarkista koodi tai lisää aiheen tiedosto sivun ”Esitä tai jaa” kohdassa ”Omat”.
  unprintable:
    letters: "Nämä kirjaimet puuttuvat monisteiden fontista, joten ne tulostuvat neliöinä: {signs}"
    emoji: "Nämä emojit ja symbolit jäävät pois: {signs}"
    more: "{signs} ja {count} muuta"
    note: Muuta tekstiä tai täydennä aukot käsin. Näytöllä koko teksti näkyy PDF:n reunassa muistilappuna.
  paper: Paperi
  no-such-lesson: Linkin oppituntia ei ole tässä selaimessa, joten tilalle on valittu tehtävämoniste.
  lesson:
    lead: Oppitunnin tekstit ja kysymykset järjestyksessä, tilaa vastauksille ja erillinen vastausmoniste.
    no-deals: Pöydässä pelattava jako jää pois monisteesta.
    sheet: Moniste
    key: Vastaukset
  foot: Moniste {code} · sivu {page}
  family:
    title: Suvun kartta ja aikajana
    about: Yhdeltä sivulta näkee, missä Poreen sukulaisia pelataan ja milloin ne mainitaan ensi kertaa.
    download: Lataa kartta ja aikajana
    file: pore-suku
    foot: "Paikat ovat likimääräisiä ja rajat nykyiset. Ääriviivat: Natural Earth (public domain). Vuosilukujen lähteet ovat Poreessa kunkin pelin sivulla."
  sheet:
    title: Sääntömoniste
    about: Arvojärjestys ja säännöt yhdellä sivulla. Omat tulkintamme ovat erillään lähteen säännöistä.
    file: pore-saannot
    download: Lataa säännöt
    account: Lähteestä
    rulings: Omat tulkintamme, ei lähteestä
    sources: Lähde on Poreen ainoa tunnettu kuvaus Kurki-Suonion korttipelikirjassa, jonka tunnemme yhden blogikirjoituksen kautta. Itse ratkaisemamme kohdat on merkitty katkoviivalla. Punaisista maista näkyvät vain ääriviivat. Suomenkielisen tekstin on kirjoittanut kielimalli, eikä äidinkielinen lukija ole tarkistanut sitä.
  crib:
    title: Apulaput
    about: Sivulta leikataan kuusi taskukokoista lappua, joissa on arvojärjestys ja tämä loru.
    file: pore-apulaput
    download: Lataa apulaput
    heading: Pore
    play: Jaon vie **viisi tikkiä**. **Haukku** Poreella tai Rakilla on veto merkistä. Jos aloitat **kahdella tai kolmella samalla**, muiden on voitettava ne kaikki.
    chain: "Ketju: seiska, K♣, K♠, valtti."
  rhyme:
    trumps: "**Pystykorva**, **Pore**, **Rakki** – / niille nousee joka lakki."
    ranks: "**Ysi**, **ässä**, **jätkä**, **kuusi** – / siinä järjestys on uusi."
    suits: "**Risti**, **pata**, **hertta**, **ruutu** – / maiden arvot eivät muutu."
    sevens: "**Seiska** alkuun: valtti taipuu. / **Ristikunkku**: seiska vaipuu."
  hint:
    trump: korkein ensin
    suits: "**Maat** {order}"
    sevens: Aloitusseiskan kaataa vain korkeampi seiska tai K♣. Muuten nämä viisi ovat arvottomia.
    trick-card: valttien jälkeen, korkein ensin
    worthless: eivät voita mitään (katkoviiva = tulkintamme)
  rule:
    plain-kings:
      on: K♠ ja K♦ ovat arvottomia, paitsi K♠ kuningasketjussa.
      off: K♠ ja K♦ ovat arvottomia.
    trump-order: "Valtit ovat {trumps}."
    trumps-on-top: Ne voittavat kaikki tikkikortit.
    rank-order: "Tikkikorttien järjestys on {ranks}."
    suit-order: "Samanarvoisista ratkaisee maa: {suits}."
    seven-feller: Seikankaatajalla K♣ ei ole muuta voimaa.
    silent-pystykorva: Pystykorvalla ei saa haukkua.
    set-of-sevens:
      on: Monen seiskan aloituksessa jokaiseen tarvitaan oma korkeampi seiska tai K♣. Kuningasketju toimii kortti kerrallaan.
      off: Monen seiskan aloituksessa jokaiseen tarvitaan oma korkeampi seiska tai K♣.
    king-chain:
      on: "**Kotisääntönä kuningasketju:** neljän käden pelissä K♠ voittaa seiskan kaataneen ristikuninkaan, ja sen voittaa mikä tahansa valtti. Seiskaa K♠ ei voita."
      off: "**Kotisääntö:** kuningasketju-muunnelma ei ole käytössä."
    feller-holds:
      on: K♣ kaataa sen seiskan, joka on johdossa. Sen jälkeen tikin voi viedä vain kuningasketjulla.
    worthless-set:
      on: "**Kotisääntö:** yhdessä lyödyillä arvottomillakin saa tikit, jos niitä ei voiteta."
      off: "**Kotisääntö:** pelkillä arvottomilla ei saa tikkejä, vaikka niitä ei voitettaisi."
    last-seat-barks:
      on: "**Kotisääntö:** viimeisenäkin lyövä saa haukkua."
      off: "**Kotisääntö:** viimeinen saa vain vastata aiempaan haukkuun."
  house:
    chain: {on: Kuningasketju on käytössä neljän käden pelissä., off: Kuningasketju ei ole käytössä.}
    worthless_sets_score: {on: Pelkillä arvottomillakin saa tikkejä., off: Pelkillä arvottomilla ei saa tikkejä.}
    last_seat_barks: {on: Viimeinenkin saa haukkua., off: Viimeinen saa vain vastata haukkuun.}
  worksheet:
    title: Tehtävämoniste
    lead: Pulmia ja tilaa vastata. Vastaukset perusteluineen ovat erillisellä arkilla.
    file: pore-moniste
    heading: "Pore: {theme}"
    about: Moniste {code}. Kortit on lyöty vasemmalta oikealle. Punaisista ♥ ♦ näkyy vain ääriviiva.
    name: Nimi
    theme: Aihe
    basics: Perusteet
    mixed: Vähän kaikkea
    count: Pulmia
    only: Tässä aiheessa pulmia on vain {count}.
    seed: Monisteen numero tai koodi
    use: Käytä
    another: Arvo uusi
    same: Tähän monisteeseen tulostuu koodi **{code}**. Kun kirjoitat sen myöhemmin tähän, saat saman monisteen ja sen vastaukset.
    download: Moniste {seed}
  key:
    file: pore-vastaukset
    heading: "Vastaukset: {theme}"
    about: Monisteeseen {code}.
    download: Vastaukset {seed}
  task:
    winner: "**Kuka voittaa tämän tikin?**"
    tick: Rastita voittaja.
    circle: Ympyröi lyöntisi.
    order: Kirjoita kortit järjestykseen vahvimmasta alkaen.
    sort: "Kirjoita jokaisen kortin ryhmä: {groups}."
    why: Miksi?
    answer: Vastaus
    or: tai
    not-yours: Oma puolesi ei voittanut, joten se ei saa mitään.
    left: Sinulla oli {before}, joten jäljelle jää {after}.
    with-bark: "{cards} haukkuen"
    your-play: "Lyöntisi: {cards}."
    turn:
      lead: Sinä aloitat. Pöydässä on {count} kättä.
      between: Pöydässä on {count} kättä, joten et lyö viimeisenä.
      last: Lyöt viimeisenä.
