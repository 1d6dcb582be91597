"""Mining the strategy puzzles from played games. docs/bots.md says what each puzzle claims.

The miner plays seeded deals, and takes at most one turn of each kind from a deal. It keeps a turn
only if the play of `steady` fails there, and a named idea tells the two plays apart. A forced
puzzle has one winning choice of cards, and allows the fewest tricks that will do. An exact puzzle
must also be clearly best in a simulation.
"""
