own:
  part: Opettajalta
  upload: Tuo tiedosto
  here: Tässä selaimessa
  served: Kaikille tämän palvelimen käyttäjille
  lesson: Oppitunti · {count:step}
  one-puzzle: 1 pulma
  puzzles: "{count} pulmaa"
  open: Avaa
  present: Esitä
  share: Jaa
  print: Tulosta
  download: Lataa
  replace: Korvaa
  remove: Poista
  undo: Kumoa
  revert: Palauta tuotu tiedosto
  reverted: "{name} on palautettu sellaiseksi kuin se oli tuotaessa."
  kept-both: Sinulla oli jo tiedosto {name}, joten molemmat ovat tallessa.
  replace-earlier: Korvaa aiempi tällä
  mend-here: Korjaa editorissa
  added: "{name} on valmis käyttöön."
  replaced: "{name} on korvattu uudella versiolla."
  removed: "{name} on poistettu."
  refused: "Tiedostoa {name} ei lisätty"
  unsaved: "Tiedostoa {name} ei tallennettu"
  make-room: Selain ei tallentanut sitä, joten se katoaa, kun lataat sivun uudelleen tai suljet välilehden. Jos tila on täynnä, poista jokin toinen tiedosto.
  left-out: "{name} on jätetty pois"
  mend: Korjaa tiedosto ja tuo se uudelleen. Mikään muu ei muuttunut.
  mend-served: Korjaa tiedosto ja käynnistä Pore uudelleen. Muut tiedostot toimivat tavalliseen tapaan.
  line: Rivi {line}
  more: "Muita virheitä: {count}. Komento ”pore check” luettelee ne kaikki."
  renamed: "Jo käytössä olleet tunnukset on vaihdettu, jotta mikään ei korvaudu: {changes}"
  guide:
    title: Tai kirjoita se tekstitiedostoon
    start: "**Aloita pohjasta** millä tahansa tekstieditorilla. Yksi kieli riittää."
    cards: "**Kortissa** on arvo ja maa: JC, 7♥ tai risti 11. Luettele tikin kortit lyöntijärjestyksessä. Plus yhdistää kortit (9C+9H), ja huutomerkki on haukku (8S!)."
    answers: "**Vastaukset** tulevat säännöistä. Jos kirjoitat vastauksen itse, Pore huomauttaa mahdollisesta virheestä."
    layout: "**Sisennä välilyönneillä** ja pane teksti lainausmerkkeihin, jos siinä on kaksoispiste."
    kinds: "**Muita tehtävätyyppejä** näet pohjista. Kaikki on lueteltu englanniksi ohjeessa docs/reference.md."
    everyone: "**Koko luokka** saa tiedostot käyttöönsä, kun panet ne kansioon ja annat tämän komennon:"
    folder: KANSIO
    example-title: Seiskat
  starter:
    my-puzzles.yaml: Pulmapohja
    my-lesson.yaml: Oppituntipohja
    pore.schema.json: JSON Schema editorille
