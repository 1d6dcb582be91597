from pore.cli import main

main(prog_name="pore")
