# What the oracle's common tables leave to this system.
bands:
  - [brigand, brigand, brute]
  - [ordinary, cutthroat, ordinary]
  - [cutthroat, brigand]
  - [guard, guard, knight]
  - [brute, brigand]
  - [fencing_master, ordinary]
  - [knight, guard]
