"""What several browsers share: a code, members, and a log of what happened."""

ROOMS_VARIABLE = "PORE_ROOMS"
OFF = "off"
