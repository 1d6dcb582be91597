own:
  part: Opettajan omat
