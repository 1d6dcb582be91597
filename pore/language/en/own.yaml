own:
  part: From your teacher
  upload: Upload a file
  here: In this browser
  served: For everyone on this server
  lesson: Lesson · {count:step}
  one-puzzle: 1 puzzle
  puzzles: "{count} puzzles"
  open: Open
  present: Present
  share: Share
  print: Print
  download: Download
  replace: Replace
  remove: Remove
  undo: Undo
  revert: Back to the uploaded file
  reverted: "{name} is back to the version you uploaded."
  kept-both: You already had a file called {name}, so both are kept.
  replace-earlier: Replace the earlier one with it
  mend-here: Fix it in the editor
  added: "{name} is ready to use."
  replaced: "{name} has been replaced with the new version."
  removed: "{name} has been removed."
  refused: "{name} was not added"
  unsaved: "{name} was not saved"
  make-room: The browser would not store it, so it lasts only until you reload or close this tab. If the storage is full, remove another file.
  left-out: "{name} is left out"
  mend: Fix the file and upload it again. Nothing else has changed.
  mend-served: Fix the file and restart Pore. The other files work as usual.
  line: Line {line}
  more: "More mistakes: {count}. The command “pore check” lists them all."
  renamed: "Ids that were already taken have been changed here, so nothing is overwritten: {changes}"
  guide:
    title: Or write one as a text file
    start: "**Start from a template**, in any text editor. One language is enough."
    cards: "**Cards** are a rank and a suit: JC, 7♥ or risti 11. List a trick in playing order. A plus joins a set (9C+9H), and an exclamation mark is a bark (8S!)."
    answers: "**Answers** come from the rules. If you state one, Pore tells you when it disagrees."
    layout: "**Indent with spaces**, and put quotes round text that holds a colon."
    kinds: "**Other kinds** of task are shown in the templates, and all are listed in docs/reference.md."
    everyone: "**For the whole class**, put the files in a folder and run this command:"
    folder: FOLDER
    example-title: Sevens
  starter:
    my-puzzles.yaml: Puzzle template
    my-lesson.yaml: Lesson template
    pore.schema.json: JSON Schema for editors
