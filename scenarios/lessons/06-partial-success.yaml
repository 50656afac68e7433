title: "Lesson 6: Partial success"
note: |
  One lookup can ask for several keys, and has only one status to report with. If every key is
  found it is SUCCESS, and if none is, NOT_FOUND. The trap lies in between.

  By OpenPMIx's manual, the blocking PMIx_Lookup gives SUCCESS if any key was found, and leaves
  the others with the type UNDEF. PMIx_Lookup_nb, which returns at once and calls you back with
  the answer, gives PARTIAL_SUCCESS and only the keys that it found. The Standard and the released
  libraries give PARTIAL_SUCCESS from both.

  So a careful program accepts either status, and then checks each key. It is never told why a key
  is missing. The story can tell you, because it sees inside the datastore.

  Exercise.

  a. In the last lookup, ask for `[password, colour]` instead. One is forbidden and one does not
  exist. Is the status NOT_FOUND or NO_PERMISSIONS?

  b. Now ask for `[password]` alone.
users:
  - {name: alice, uid: 1000, gid: 100}
jobs:
  - {namespace: ocean}
  - {namespace: viewer}
steps:
  - note: ocean publishes a port, and a password that only root (user 0) may read.
    by: ocean
    publish: {data: {port: "tcp://node1:5000"}}
  - by: ocean
    publish: {data: {password: sesame}, info: {access_userids: {uint32: [0]}}}

  - note: Nobody has published "colour". A program that checks only for SUCCESS would use it anyway.
    by: viewer
    lookup: {keys: [port, colour]}
    expect:
      values: {port: "tcp://node1:5000"}
      missing: [colour]
      profiles:
        standard: {status: PARTIAL_SUCCESS, missing: [colour]}
        openpmix: {status: PARTIAL_SUCCESS, missing: [colour]}

  - note: The same question, through the non-blocking call.
    by: viewer
    lookup_nb: {keys: [port, colour]}
    expect: {status: PARTIAL_SUCCESS, values: {port: "tcp://node1:5000"}, missing: [colour]}

  - note: To the caller, a forbidden key looks just like one that does not exist.
    by: viewer
    lookup_nb: {keys: [port, password]}
    expect: {status: PARTIAL_SUCCESS, values: {port: "tcp://node1:5000"}, missing: [password]}

  - note: When nothing is found, there is no doubt.
    by: viewer
    lookup_nb: {keys: [colour, size]}
    expect: NOT_FOUND

# Answers
# a. NOT_FOUND.
# b. NO_PERMISSIONS, which is given only when every key was there and was refused.
