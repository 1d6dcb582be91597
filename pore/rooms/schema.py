"""The database's tables, as this release has them.

The log holds each room's events, as a name and JSON. Presence says who was last seen, and guesses
are wrong codes. Copies and transfers are people's sealed files. Snapshots only speed up long
classes, and can be emptied at any time.
"""

import sqlalchemy as sql

metadata = sql.MetaData()


def _of_room() -> sql.Column[str]:
    owner = sql.ForeignKey("pore_rooms.channel", ondelete="CASCADE")
    return sql.Column("room", sql.String(32), owner, primary_key=True)


version = sql.Table("pore_version", metadata, sql.Column("number", sql.Integer, primary_key=True))
rooms = sql.Table(
    "pore_rooms",
    metadata,
    sql.Column("channel", sql.String(32), primary_key=True),
    sql.Column("code", sql.String(16), nullable=False, unique=True),
    sql.Column("kind", sql.String(16), nullable=False),
    sql.Column("opener", sql.String(32), nullable=False, index=True),  # It is a token's hash.
    sql.Column("request", sql.String(32), nullable=False, unique=True),  # A tap opens one.
    sql.Column("length", sql.Integer, nullable=False),
    sql.Column("length_for_all", sql.Integer, nullable=False),
    sql.Column("changed", sql.Double, nullable=False, index=True),
    sql.Column(  # A class's table names its class here.
        "owner",
        sql.String(32),
        sql.ForeignKey("pore_rooms.channel", ondelete="CASCADE"),
        index=True,
    ),
    sql.Column("noticed", sql.Double),  # It was first seen to be near its end at this time.
)
log = sql.Table(
    "pore_log",
    metadata,
    _of_room(),
    sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("at", sql.Double, nullable=False),
    sql.Column("member", sql.Integer),  # This member's act began with this event.
    sql.Column("name", sql.String(40), nullable=False),
    sql.Column("event", sql.Text, nullable=False),
)
presence = sql.Table(
    "pore_presence",
    metadata,
    _of_room(),
    sql.Column("member", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("seen", sql.Double, nullable=False),
)
guesses = sql.Table(
    "pore_guesses",
    metadata,
    sql.Column("guesser", sql.String(32), primary_key=True),
    sql.Column("code", sql.String(16), primary_key=True),
    sql.Column("address", sql.String(32), nullable=False, index=True),
    sql.Column("at", sql.Double, nullable=False),
)
copies = sql.Table(
    "pore_copies",
    metadata,
    sql.Column("name", sql.String(32), primary_key=True),  # It derives from a cookie's secret.
    sql.Column("size", sql.Integer, nullable=False),
    sql.Column("changed", sql.Double, nullable=False),
    sql.Column("expires", sql.Double, nullable=False),
    sql.Column("sealed", sql.Text, nullable=False),
)
transfers = sql.Table(
    "pore_transfers",
    metadata,
    sql.Column("name", sql.String(32), primary_key=True),  # It derives from a one-use code.
    sql.Column("sender", sql.String(32), nullable=False),  # It is a token's hash.
    sql.Column("size", sql.Integer, nullable=False),
    sql.Column("at", sql.Double, nullable=False),
    sql.Column("sealed", sql.Text, nullable=False),
)
snapshots = sql.Table(
    "pore_snapshots",
    metadata,
    _of_room(),
    sql.Column("shape", sql.String(32), nullable=False),
    sql.Column("fold", sql.LargeBinary, nullable=False),
)
