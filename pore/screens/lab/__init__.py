"""The trick lab judges any trick in Pore or in every game. /teach and /family both show it."""
