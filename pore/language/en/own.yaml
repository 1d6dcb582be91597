own:
  part: From your teacher
