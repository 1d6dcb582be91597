# Each source is credited to its original. `read_in_copy` says that some of it was read elsewhere;
# an address is then the original's, or its site's index if the page's own is not known.

kurki-suonio:
  title:
    en: Kurki-Suonio, Korttipeli ja pasianssit, as one Finnish blog post retells it and spells its title
    fi: Kurki-Suonio, Korttipeli ja pasianssit; sisältö ja kirjan nimi yhden blogikirjoituksen mukaan
parlett:
  title: David Parlett, The Penguin Book of Card Games
parlett-karnoffel:
  title: "David Parlett, Historic Card Games: Karnöffel"
  url: https://www.parlettgames.uk/histocs/karnoeffel.html

pagat-kaiserjass: {title: "pagat.com: Kaiserjass", url: "https://www.pagat.com/karnoeff/kaiserja.html", read_in_copy: true}
pagat-styrivolt: {title: "pagat.com: Stýrivolt (Jógvan Bærentsen, Anthony Smith)", url: "https://www.pagat.com/karnoeffel/styrivolt.html"}
pagat-knuffeln: {title: "pagat.com: Knüffeln (John McLeod, Paul Eaton)", url: "https://www.pagat.com/karnoeffel/knueffeln.html"}
pagat-alkort: {title: "pagat.com: Alkort (Þ. Guðmundsson, Anthony Smith)", url: "https://www.pagat.com/karnoeffel/alkort.html"}
pagat-treikort: {title: "pagat.com: Treikort (Þ. Guðmundsson, Anthony Smith)", url: "https://www.pagat.com/karnoeffel/treikort.html"}
pagat-bruus: {title: "pagat.com: Bruus (John McLeod, Paul Eaton)", url: "https://www.pagat.com/karnoeffel/bruus.html"}
pagat-brus: {title: "pagat.com: Brus (John McLeod)", url: "https://www.pagat.com/karnoeffel/brus.html"}
pagat-icelandic-brus: {title: "pagat.com: Brús in Iceland (John McLeod)", url: "https://www.pagat.com/karnoeffel/brus.html#iceland"}
pagat-braus: {title: "pagat.com: Bräus (Kartofilen, Anthony Smith)", url: "https://www.pagat.com/karnoeffel/braus.html"}
pagat-voormsi: {title: "pagat.com: Vorms / Voormsi (Anthony Smith)", url: "https://www.pagat.com/karnoeffel/vorms.html"}

wiki-karnoffel: {title: "Wikipedia: Karnöffel", url: "https://en.wikipedia.org/wiki/Karn%C3%B6ffel", read_in_copy: true}
wiki-kaisern: {title: "Wikipedia: Kaisern", url: "https://en.wikipedia.org/wiki/Kaisern", read_in_copy: true}
wiki-knuffeln: {title: "Wikipedia: Karnüffel", url: "https://en.wikipedia.org/wiki/Karn%C3%BCffel", read_in_copy: true}
wiki-bruus: {title: "Wikipedia: Bruus", url: "https://en.wikipedia.org/wiki/Bruus", read_in_copy: true}
wiki-brus: {title: "Wikipedia: Brus (card game)", url: "https://en.wikipedia.org/wiki/Brus_(card_game)", read_in_copy: true}
wiki-icelandic-brus: {title: "Wikipedia: Brús", url: "https://en.wikipedia.org/wiki/Br%C3%BAs"}
wiki-braus: {title: "Wikipedia: Bräus", url: "https://en.wikipedia.org/wiki/Br%C3%A4us", read_in_copy: true}
wiki-voormsi: {title: "Wikipedia: Voormsi", url: "https://en.wikipedia.org/wiki/Voormsi", read_in_copy: true}
wiki-druzbart: {title: "Wikipedia: Drużbart", url: "https://en.wikipedia.org/wiki/Dru%C5%BCbart", read_in_copy: true}
wiki-karniffel: {title: "Wikipedia: Karniffel", url: "https://en.wikipedia.org/wiki/Karniffel", read_in_copy: true}
dewiki-kaisern:
  title: {en: "German Wikipedia: Kaisern (Kartenspiel)", fi: "Saksankielinen Wikipedia: Kaisern (Kartenspiel)"}
  url: https://de.wikipedia.org/wiki/Kaisern_(Kartenspiel)
  read_in_copy: true
dewiki-bruus:
  title: {en: "German Wikipedia: Bruus", fi: "Saksankielinen Wikipedia: Bruus"}
  url: https://de.wikipedia.org/wiki/Bruus
  read_in_copy: true
ndswiki-bruus:
  title: {en: "Low German Wikipedia: Bruus (Koortenspeel)", fi: "Alasaksankielinen Wikipedia: Bruus (Koortenspeel)"}
  url: https://nds.wikipedia.org/wiki/Bruus_(Koortenspeel)
wikibooks-braus:
  title: {en: "German Wikibooks: Bräus", fi: "Saksankielinen Wikibooks: Bräus"}
  url: https://de.wikibooks.org/wiki/Kartenspiele:_Br%C3%A4us

guardcaptain:
  title:
    en: Glenn Overby's rules of Karnöffel
    fi: Glenn Overbyn Karnöffel-säännöt
  url: https://web.archive.org/web/20070325021710/http://home.earthlink.net/~guardcaptain/Karn.html
period-games: {title: "periodgames.rokeclif.org: Karnöffel", url: "http://periodgames.rokeclif.org/games/card-games/karnoeffel"}
britannica: {title: Encyclopaedia Britannica, url: "http://www.britannica.com/print/topic/1232595"}
timarit:
  title: {en: "Timarit.is, page 7618176", fi: "Timarit.is, sivu 7618176"}
  url: https://timarit.is/page/7618176
vikan: {title: "Vikan, 19.12.2000", url: "https://timarit.is/page/4548198"}
nidwalden-museum: {title: "Nidwaldner Museum: Kaiserjassen", url: "https://nidwaldner-museum.ch/objekte-aus-der-sammlung/kaiserjassen/"}
luzerner-zeitung:
  title: "Luzerner Zeitung: Kaiserturnier in Buochs"
  url: https://www.luzernerzeitung.ch/amp/zentralschweiz/nidwalden/kaiserturnier-in-buochs-in-nidwalden-ist-eine-500-jahre-alte-tradition-erhalten-geblieben-doch-was-genau-ist-eigentlich-dieser-kaiserjass-ld.2330512
gamefarm: {title: "gamefarm.jp: Karnöffel", url: "https://gamefarm.jp/rule/karnoffel.html"}
hattstedt:
  title:
    en: “Totgesagte leben länger”, a report on Knüffeln in Hattstedt
    fi: ”Totgesagte leben länger”, juttu Hattstedtin Knüffeln-pelaajista
  read_in_copy: true
spilareglur: {title: "spilareglur.is: Alkort", url: "http://spilareglur.is/Game?id=35"}
bockhoeft: {title: "bockhoeft.de: Brus", url: "http://bockhoeft.de/brus.htm"}
dansogspil: {title: "dansogspil.dk: Brus", url: "https://dansogspil.dk/brus.php"}
kortspelsregler: {title: kortspelsregler.com, url: "https://kortspelsregler.com/category/uncategorized/"}
brus-championship: {title: "tsv.umse.is: HM í Brús 2025", url: "https://tsv.umse.is/frettir/hm-%C3%AD-br%C3%BAs-2025"}
brus-leaflet:
  title: {en: "An Icelandic text on Brús, author not known", fi: "Islanninkielinen Brús-ohje, tekijä ei tiedossa"}
  read_in_copy: true
