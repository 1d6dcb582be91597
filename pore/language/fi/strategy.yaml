ask:
  force: "**Voita jako varmasti enintään {count} tikin aikana.** Monen kortin lyönti lasketaan yhdeksi."
  force-now: "**Voita jako tällä tikillä.**"
  best: "**Mikä lyönti on paras?**"
strategy:
  your-game: "Tämä on omasta pelistäsi. Silloin lyöntisi oli {play}. **Etsi parempi.**"
  both-hands: Pelaat Etelän ja Pohjoisen käsillä.
  with-bark: "{cards} haukkuen"
  stock: "Pakka päältä lukien: {cards}"
  gone: "Menneet hyvät kortit: {cards}"
  none-gone: Hyviä kortteja ei ole mennyt.
  forces: "{play} voittaa, pelasi vastustaja miten tahansa."
  lets-go: "Jos lyöt {play}, voiton voi estää."
  forced: Jako on sinun, eikä sitä olisi voinut estää.
  see-why: Katso miksi
  refutation: Näin voitto estetään ({count}/{total})
  deal-lost: Jako on hävitty.
  out-of-tricks: Se oli viimeinen sallittu tikki, eikä jakoa ole voitettu.
  lesson: Oppitunti
  decimal-point: ","
  count:
    behind: "{play} ei mene johtoon."
    partners: "{play} jättää pelikaverin johtoon."
    other-hand: "{play} jättää toisen kätesi johtoon."
    last: "{play} vie tikin."
    none: "Piilossa on {total} korttia, eikä niillä voi voittaa lyöntiä {play}."
    one: Piilossa on {total} korttia, ja niistä 1 voittaa kortin {card}.
    many: Piilossa on {total} korttia, ja niistä {count} voittaa kortin {card}.
    set: Kaikki lyönnin kortit on voitettava.
  exact:
    right: "Jako on sinun, olivat muut kortit missä tahansa."
    less: "Se voittaa jaon, mutta toinen varma lyönti tuo enemmän pelimerkkejä."
    wrong: "Se ei voita jakoa nyt varmasti, mutta toinen lyönti voittaa."
  simulated:
    right: Botit pelasivat jaon {layouts} kertaa. Tämä oli keskimäärin {amount} merkkiä parempi kuin seuraavaksi paras.
    wrong: Botit pelasivat jaon {layouts} kertaa. Tämä oli keskimäärin {amount} merkkiä huonompi kuin paras lyönti.
  coach:
    right: Se on valmentajan arvion mukaan paras tai lähes paras lyönti.
    wrong: Valmentajan arvion mukaan parempikin lyönti löytyy.
  paper:
    first-play: Ympyröi ensimmäinen lyöntisi.
    tricks: "Tikit: {tricks}."
    hand: "{name}: {cards}."
    turn: "Lyöntijärjestys: {names}."
    line: "Tikki tikiltä parasta puolustusta vastaan: {line}."
idea:
  spend-trump: {name: Valtin ajoitus, about: "Käytä se silloin, kun se ratkaisee jotakin."}
  save-feller: {name: Säästä K♣, about: Vain se kaataa minkä tahansa aloitusseiskan.}
  lead-sevens: {name: Seiskalla aloittaminen, about: "Seiska on vahva vain aloituskorttina, joten valitse oikea hetki."}
  sets: {name: Parien kerääminen ja hajottaminen, about: Monen kortin lyönnillä voittaa tai häviää monta tikkiä kerralla.}
  bark: {name: Milloin haukku kannattaa, about: "Pelimerkin panee pois se, joka voittaa tikin."}
  partner: {name: Yhteispeli, about: "Tikit ovat yhteiset, joten valitse, kumpi käsi ne ottaa."}
  count: {name: Korttien laskeminen, about: "Kortti on valtin veroinen, kun kaikki sitä vahvemmat ovat menneet."}
  forest: {name: Metsän välttäminen, about: "Ilman tikkejä jää metsään, ja silloin hävitty jako on kahden arvoinen."}
  thrift: {name: Korttien säästäminen, about: "Lyö heikoin kortti, joka riittää."}
  duck: {name: Tikistä luopuminen, about: "Niin voi säästää hyvän kortin tai vaikuttaa siihen, kuka nostaa ensin ja aloittaa."}
mistake:
  strategy:
    hands: force-pulmassa on oltava kaksi, kolme tai neljä kättä, mutta tässä niitä on {count}.
    hand-size: kädessä {hand} pitäisi olla {count:card}. Jätä pois kortit, jotka se on jo lyönyt tikkiin.
    too-deep: kun käsiä on {count}, voiton voi todistaa enintään {most} tikin päähän.
    too-much: tiedoston force-pulmien todistaminen vaatii yli {most} tilannetta. Jaa tiedosto osiin.
    reshuffle: pakka voi loppua näin monen tikin aikana. Salli vähemmän tikkejä.
    short-stock: näiden tikkien aikana voidaan nostaa {count:card}. Luettele pakkaan niin monta.
    not-forced: jakoa ei voi voittaa varmasti, kun käytössä on {count:trick}. Puolustus torjuu jokaisen lyönnin.
    answer: vastaus on {answer}, mutta oikeat lyönnit ovat {plays}.
    few-gone: luettele menneet kortit ja aloita tikkejä voittaneista ({count:card}).
    many-gone: kortteja on mennyt niin paljon, ettei niitä riitä muihin käsiin.
    other-hand: other_hand käy vain pelimuodossa two-double.
    not-legal: "lyöntiä {play} ei voi tehdä tässä."
    no-sure: mikään lyönti ei voita jakoa varmasti tällä tikillä, joten pulma ei ole tarkka.
    no-best: nimeä hyväksyttävät lyönnit kohdassa best.
    figures: simuloitu pulma tarvitsee kohdan layouts ja kohtaan behind luvun jokaiselle lyönnille {plays}.
