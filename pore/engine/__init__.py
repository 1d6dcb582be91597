"""The rules of Pore. Immutable, seeded, and built on the standard library alone."""
