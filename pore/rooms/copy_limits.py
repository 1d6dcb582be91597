"""How much of people's own things a server holds, and for how long. The manual states these."""

COPY_DAYS = 365
MOST_COPIES = 50_000
LARGEST_COPY_BYTES = 6_000_000  # This is before it is compressed. A browser holds about 5 MB.
ALL_COPIES_BYTES = 250_000_000

TRANSFER_MINUTES = 10
MOST_TRANSFERS = 2000
ALL_TRANSFERS_BYTES = 50_000_000
