rooms:
  title: Join a class or a table
  about-code: Type the nine digits that your teacher or friend gave you.
  code: Code
  with-code: Code {code}
  kind: {class: Join the class, table: Join your friends' table}
  name: Your name
  about-name: Any nickname will do. If you leave it empty, you will be {name}.
  join: Join
  given-names: Otter, Lynx, Hare, Elk, Swan, Crane, Owl, Fox, Badger, Beaver, Seal, Pike, Perch, Raven, Magpie, Wren, Marten, Stoat, Bear, Wolf, Hedgehog, Squirrel, Reindeer, Grouse, Heron, Loon, Swift, Robin, Salmon, Bumblebee
  elsewhere: Live classes and friends' tables are at another address.
  go-there: Go there
  with-people: Play with people
  refused:
    off: Live classes and friends' tables are not available at this address, but everything else works.
    unreachable: The database of classes and tables cannot be reached just now. Everything else works.
    disk-full: The server's disk is full, so that was not saved. What was saved earlier can still be read. Whoever runs this server needs to free some space.
    file-gone: The file that held the classes and tables has been deleted or moved. Whoever runs this server can put it back, or restart Pore to begin with none.
    damaged: The saved data of this class or table is damaged, so it cannot go on. Open a new one.
    bad-location: "The place given for rooms (--rooms or PORE_ROOMS) is neither a file's path nor a PostgreSQL URL. A URL begins with postgresql://, with no space or anything else before it."
    bad-url: "The PostgreSQL URL given for rooms (--rooms or PORE_ROOMS) cannot be read. Write it as postgresql://user:password@host:port/database, with no space after it, and %40 for an @ in the password."
    newer: The database of classes and tables belongs to a newer Pore. Whoever runs this server needs to update it.
    not-a-code: A code has {digits} digits. Check it, and type it again.
    no-room: No class or table has this code. Check the digits. A table is deleted after {days} days without use. A class is deleted after six months without use, or when its teacher deletes it.
    guessing: Too many wrong codes have been tried. Wait {minutes} minutes, and try again.
    closed: Nobody new can join just now. Ask the teacher to let you in.
    full: There is no more room here. Only {most} people can join.
    removed: You have been removed from this class or table.
    not-a-member: You have not joined this class or table.
    not-the-host: Only the one who opened this class or table can do that.
    no-name: Type a name.
    long-name: A name has at most {most} characters.
    too-fast: That was too many taps in one minute. Wait a moment.
    long-log: This class or table has been used so much that it cannot store any more. Open a new one.
    server-full: This server already holds {most} classes and tables. Try again later.
    too-many-opened: You have {most} classes and tables open. Delete a class, or wait until an old table has gone unused for {days} days.
    seat-taken: Someone has just taken that seat.
    no-seat: Only those who have a seat can do that.
    still-here: That player is still here.
