picker:
  pack: Pakka
  how: Napautus lisää kortin tai ottaa sen pois.
  picked: "{name}, mukana"
  would-win: "{name}, voittaisi"
lab:
  begin: Valitse kortteja pakasta tai kirjoita tikki. Voit siirtää tai vaihtaa tikin kortin valitsemalla sen.
  pick: Valitse lyötävä kortti.
  pick-instead: Valitse tilalle toinen kortti.
  win-next: Merkityt kortit voittaisivat seuraavaksi lyötyinä.
  none-next: Mikään kortti ei voittaisi seuraavaksi lyötynä.
  win-instead: Merkityt kortit voittaisivat {card:gen} tilalla.
  none-instead: Mikään muu kortti ei voittaisi {card:gen} tilalla.
  win-in-set: Merkityt kortit voivat kuulua voittavaan vastaukseen.
  none-in-set: Voittavaa vastausta ei tässä ole.
  chosen: "{name}, valittu"
  so-far: "Johdossa: {play}"
  nobody-yet: Kukaan ei vielä johda.
  impossible: "{count}. lyönti ei ole mahdollinen"
  short: "{count}. lyönnistä puuttuu kortteja. Jokainen lyö yhtä monta kuin aloittaja, tässä {size:card}."
  twice: "{card} on mukana kahdesti, mutta pakassa niitä on vain yksi."
  rulings: "Omia tulkintojamme, joita ei ole lähteessä: {rules}."
  earlier: Aiemmaksi
  later: Myöhemmäksi
  bark: Hauku
  remove: Poista
  clear: Tyhjennä
  type: Kirjoita tikki
  example: "Tai kirjoita: hertta 7, Rakki"
  judge: Ratkaise
  hands: Käsiä
  size: Kortteja kerralla
  house-rules: Kotisäännöt
  return: Takaisin esitykseen
  broken: Linkin tikkiä ei voi käyttää.
  own-trick: Oma tikkisi
  previous: Edellinen esimerkki
  next: Seuraava esimerkki
  pick-anew: Valitse kortit
  examples: Esimerkit
  link: Linkki
  first-suit: Valittu maa
  second-suit: Toinen, jos valittuja on kaksi
  fewer: Kolmesta ensimmäisestä voittaisi {card}.
  differs: toisin kuin Poreessa
  broken-suits: Linkin valittuja maita ei voi lukea, joten ne ovat tässä {suit} ja {other}.
  link-title: Linkki tähän tikkiin
  in: {label: Missä pelissä tikki ratkaistaan, pore: Pore, all: Kaikki pelit}
  all-verdicts: Näytä voittajat
  waiting: Kun pöydällä on kaksi lyöntiä, näet jokaisen pelin tuloksen.
  no-set:
    relative-single: Tässä pelissä lyödään yksi kortti kerrallaan.
    relative-set: Tässä pelissä lyödään enintään {most:card} kerralla.
    mixed-set: Aloituksen korttien on oltava samanarvoisia.
