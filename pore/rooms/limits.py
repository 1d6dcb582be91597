"""How much a server holds, and for how long. The manual states these."""

from pore.engine.errors import PoreError

MOST_ROOMS = 2000
MOST_ROOMS_OPENED = 60  # This counts the rooms of one browser that are still kept.
MOST_MEMBERS = 120  # A room's host and those who have been removed do not count.
MOST_TABLES_KEPT = 60  # When a class has more, those that have been idle longest are deleted.
LONGEST_NAME = 24
LONGEST_CLASS_NAME = 40
LONGEST_LOG = 20_000
LONGEST_CLASS_LOG = 400_000
MOST_ACTS_A_MINUTE = 240  # Each member may make so many.
MOST_CLAIMS_A_DAY = 300  # So often can one room be asked for a place in a new browser.
IDLE_DAYS = 7
CLASS_IDLE_DAYS = 184  # No six months are longer.
MOST_HOMEWORK = 200
AWAY_SECONDS = 30
TURN_SECONDS = 60  # After this, the others may let a bot play for someone who is here.
WAIT_SECONDS = 3  # A database that does not answer is waited for so long.

# These limit wrong codes. One browser reaches its own limit long before it could lock out its
# class.
GUESSING_MINUTES = 10
MOST_GUESSES = 10
MOST_GUESSES_AT_AN_ADDRESS = 600


class RoomError(PoreError):
    """A room refuses something, or cannot be reached."""

    SECTION = "rooms.refused"
