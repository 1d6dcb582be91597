# nom: nominative; gen: the whole object ("voittaa ysin"); par: partitive ("ei voita ysiä").
and: ja
card:
  plain: "{suit}{rank}"
  spoken: "{suit}{rank}"
  JC: {name: Pystykorva, nom: Pystykorva, gen: Pystykorvan, par: Pystykorvaa}
  KH: {name: Pore, nom: Pore, gen: Poreen, par: Poretta}
  8S: {name: Rakki, nom: Rakki, gen: Rakin, par: Rakkia}
suit:
  C: {nom: risti, gen: ristin, par: ristiä}
  S: {nom: pata, gen: padan, par: pataa}
  H: {nom: hertta, gen: hertan, par: herttaa}
  D: {nom: ruutu, gen: ruudun, par: ruutua}
rank:
  A: {nom: ässä, gen: ässän, par: ässää}
  K: {nom: kuningas, gen: kuninkaan, par: kuningasta}
  Q: {nom: rouva, gen: rouvan, par: rouvaa}
  J: {nom: sotilas, gen: sotilaan, par: sotilasta}
  10: {nom: kymppi, gen: kympin, par: kymppiä}
  9: {nom: ysi, gen: ysin, par: ysiä}
  8: {nom: kasi, gen: kasin, par: kasia}
  7: {nom: seiska, gen: seiskan, par: seiskaa}
  6: {nom: kutonen, gen: kutosen, par: kutosta}
  5: {nom: vitonen, gen: vitosen, par: vitosta}
  4: {nom: nelonen, gen: nelosen, par: nelosta}
  3: {nom: kolmonen, gen: kolmosen, par: kolmosta}
  2: {nom: kakkonen, gen: kakkosen, par: kakkosta}
german:
  switch: Ranskalaiset maat
  card: "{suit}{rank} ({french})"
  court: "{suit}-{rank} ({french})"
  rank: {Q: Ober, J: Unter, 10: Banner}
  suit: {C: terho, S: lehti, H: hertta, D: kulkus}
  key: Terho on ♣, lehti ♠ ja kulkunen ♦. Ober vastaa rouvaa, Unter sotilasta ja Banner kymppiä. Vastineen näet kortin kulmasta.
noun:
  trick: {one: tikki, many: tikkiä}
  trick-gen: {one: tikin, many: tikkiä}
  counter: {one: pelimerkki, many: pelimerkkiä}
  counter-gen: {one: pelimerkin, many: pelimerkkiä}
  card: {one: kortti, many: korttia}
  point: {one: piste, many: pistettä}
  point-gen: {one: pisteen, many: pistettä}
  step: {one: vaihe, many: vaihetta}
class:
  trump:
    badge: valtti
    name: Valtit
    hint: Voittavat kaikki tikkikortit
    is: "{card} on yksi kolmesta valtista."
  trick-card:
    badge: tikkikortti
    name: Tikkikortit
    hint: Ensin arvo, sitten maa
    is: "{card} on tikkikortti. Tikkikorttien järjestys on {ranks}."
  seven:
    badge: seiska
    name: Seiskat
    hint: Vahvoja vain, jos tikki aloitetaan seiskalla. Silloin valtitkin häviävät.
    is: "{card} on seiska: vahva, jos tikki aloitetaan seiskalla, muuten arvoton."
  feller:
    badge: 7-kaataja
    name: Seikankaataja
    hint: Kaataa aloitusseiskan, ei muuta
    is: "{card} on seikankaataja: se kaataa aloitusseiskan mutta ei mitään muuta."
  worthless:
    badge: arvoton
    name: Arvottomat
    hint: Eivät voita mitään, eivät edes toisiaan
    ruling: "**Oma tulkintamme:** K♠ ja K♦ kuuluvat näihin. K♠ tehoaa vain kuningasketju-muunnelmassa."
    is: "{card} on arvoton: se ei voita mitään."
  chain-king:
    badge: ketju
  in-pack:
    name: Mukana
    is: "{card} on mukana: pois jäävät vain kympit, neloset, kolmoset ja kakkoset."
  not-in-pack:
    name: Jää pois
    is: "{card} jää pois: pakassa ei ole kymppejä, nelosia, kolmosia eikä kakkosia."
  other:
    name: Muut kortit
