"""Cut pore/web/fonts out of the fonts that Streamlit ships: python -m tools.make_fonts

It needs `pip install brotli`.
"""

from io import BytesIO
from pathlib import Path

import streamlit
from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

SOURCES = Path(streamlit.__file__).parent / "static" / "static" / "media"
TARGET = Path(__file__).resolve().parents[1] / "pore" / "web" / "fonts"
FONTS = {
    "sans": "SourceSansVF-Upright",
    "sans-italic": "SourceSansVF-Italic",
    "serif": "SourceSerifVariable-Roman",
    "code": "SourceCodeVF-Upright",
}
# Latin letters, punctuation, arrows, suits and ticks.
CHARACTERS = "20-7E,A0-17F,2010-2026,2039-203A,20AC,2190-2193,2212,2264-2265,2660-2666,2713,2717"
# The serif is only for headings, so its shapes for small print are left out.
RANGES = {"wght": (400, 700), "opsz": (20, 60)}
NAMING = (1, 3, 4, 6, 16, 25)  # the name table's entries that hold the family's name


def cut(source: Path) -> TTFont:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(name_IDs=["*"], hinting=False)
    options.layout_features += ["tnum", "lnum"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
    subsetter.subset(font)
    font.save(smaller := BytesIO())
    font = TTFont(smaller, recalcTimestamp=False)
    font = instantiateVariableFont(
        font, {axis.axisTag: RANGES[axis.axisTag] for axis in font["fvar"].axes}
    )
    # The licence reserves the name Source for the unchanged fonts.
    for entry in font["name"].names:
        if entry.nameID in NAMING or entry.nameID > 255:
            entry.string = str(entry).replace("Source", "Pore")
    return font


if __name__ == "__main__":
    for name, original in FONTS.items():
        cut(next(SOURCES.glob(f"{original}.*"))).save(TARGET / f"{name}.woff2")
