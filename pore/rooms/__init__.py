"""What several browsers share: a code, members, and a log of what happened.

A member is a random token in a browser, of which the database holds only a hash. Each copy of the
server caches the rooms' states and checks them against the log, so a restored backup is noticed.
"""

ROOMS_VARIABLE = "PORE_ROOMS"
OFF = "off"
