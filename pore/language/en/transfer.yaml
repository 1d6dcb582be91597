transfer:
  title: Another device
  about: A one-time code takes your progress, games, own lessons and classes to another browser. They stay here too.
  about-file: One file takes your progress, games and own lessons to another browser. They stay here too.
  start: Continue on another device
  enter: Enter a code from another device
  code: Code
  where: On the other device, open **Your data** and tap **Continue on another device**.
  qr: A QR code that brings your things to another device
  how: Scan this with the other device. Or open {address} there, go to **Your data** on the progress page, and enter the code.
  only-here: Only browsers on this computer can open {address} and enter the code. For another device, use a file.
  or-let-in: Or get a QR code for a device on this network. Anyone on the network can then open Pore, until you shut phones out or stop Pore.
  secret: The code works once, for {minutes} minutes. It opens your classes too, so keep it off the projector.
  arrived: Continue on this device
  about-arriving: Your things from the other device are added to what is here. Use only a code that you made yourself.
  bring: Bring my things
  done: Your things are here now.
  step-save: "**1.** Save everything to a file."
  step-send: "**2.** Send the file to the other device, for example in a message to yourself."
  step-import: "**3.** Open Pore there, go to **Your data** on the progress page, and tap **Import a file**."
rooms:
  refused:
    not-a-transfer-code: That code has {length} letters and digits. Check it on the other device.
    no-transfer: That code is wrong, used or more than {minutes} minutes old. Make a new one on the other device.
    large-transfer: A code carries at most {most} MB. Export to a file instead.
    many-transfers: The server has too many codes waiting. Try again in {minutes} minutes, or export to a file.
