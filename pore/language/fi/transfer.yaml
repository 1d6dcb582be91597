transfer:
  title: Toinen laite
  about: Kertakäyttöisellä koodilla siirrät edistymisesi, pelisi, omat oppituntisi ja luokkasi toiseen selaimeen. Ne säilyvät myös täällä.
  about-file: Yhdellä tiedostolla siirrät edistymisesi, pelisi ja omat oppituntisi toiseen selaimeen. Ne säilyvät myös täällä.
  start: Jatka toisella laitteella
  enter: Anna toisen laitteen koodi
  code: Koodi
  where: Avaa toisella laitteella **Omat tiedot** ja napauta **Jatka toisella laitteella**.
  qr: QR-koodi, joka tuo tietosi toiselle laitteelle
  how: Skannaa tämä toisella laitteella. Voit myös avata sillä osoitteen {address} ja antaa koodin edistymissivun kohdassa **Omat tiedot**.
  only-here: Vain tämän koneen selaimet pääsevät osoitteeseen {address} antamaan koodin. Toiselle laitteelle tiedot siirtyvät tiedostossa.
  or-let-in: Samassa verkossa olevalle laitteelle saat myös QR-koodin. Silloin kuka tahansa verkossa voi avata Poreen, kunnes estät puhelimet tai sammutat Poreen.
  secret: Koodi toimii kerran ja on voimassa {minutes} minuuttia. Se avaa myös luokkasi, joten älä näytä sitä oppilaille.
  arrived: Jatka tällä laitteella
  about-arriving: Toisen laitteen tiedot lisätään täällä oleviin. Käytä vain koodia, jonka olet itse tehnyt.
  bring: Tuo tietoni
  done: Tietosi ovat nyt täällä.
  step-save: "**1.** Tallenna kaikki tiedostoon."
  step-send: "**2.** Lähetä tiedosto toiselle laitteelle, vaikka viestinä itsellesi."
  step-import: "**3.** Avaa Pore siellä, mene edistymissivun kohtaan **Omat tiedot** ja napauta **Tuo tiedostosta**."
rooms:
  refused:
    not-a-transfer-code: Koodissa on {length} kirjainta ja numeroa. Tarkista se toiselta laitteelta.
    no-transfer: Koodi on väärä, käytetty tai yli {minutes} minuuttia vanha. Tee toisella laitteella uusi.
    large-transfer: Koodilla siirtyy enintään {most} Mt. Vie tiedot tiedostoon.
    many-transfers: Palvelimella odottaa liian monta koodia. Yritä uudelleen {minutes} minuutin päästä tai vie tiedot tiedostoon.
