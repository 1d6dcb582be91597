"""One module for each relative that can be played, with what is particular to its rules."""

from ..variant import Variant
from .alkort import Alkort
from .braus import Braus
from .brus import Brus
from .bruus import Bruus
from .icelandic_brus import IcelandicBrus
from .karnoffel import Karnoffel
from .knuffeln import Knuffeln
from .styrivolt import Styrivolt
from .treikort import Treikort
from .voormsi import Voormsi

VARIANTS: dict[str, Variant] = {
    variant.id: variant
    for variant in (
        Brus(),
        Karnoffel(),
        Bruus(),
        Braus(),
        Alkort(),
        IcelandicBrus(),
        Voormsi(),
        Treikort(),
        Knuffeln(),
        Styrivolt(),
    )
}
