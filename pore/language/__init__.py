"""English and Finnish: the catalogues, and verdicts put into sentences."""
