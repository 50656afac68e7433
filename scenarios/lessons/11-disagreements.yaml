title: "Lesson 11: Where the manual and the Standard disagree"
note: |
  PMIx is described twice: by the PMIx Standard, and by the manual of OpenPMIx, the library that
  most systems use. In places they disagree, and the released library does not always side with
  its own manual. A program that relies on one reading may break on the next system.

  pmixsim has a profile for each reading: `manual`, which is the default, `standard`, and
  `openpmix`, which is the manual's except where the releases were measured to differ. The three
  lookups here meet three disagreements. Each `expect` in the file gives the manual's result, and
  under `profiles` the others.

  A portable program keeps to the common ground. It accepts both SUCCESS and PARTIAL_SUCCESS, and
  checks each key. It waits for one key at a time. It counts neither on reading another user's
  data, nor on its own being private.

  Exercise.

  a. Run these, and compare the stories with this one. In which lookups does `openpmix` side with
  the Standard?

      pmixsim explain 11-disagreements.yaml --profile standard
      pmixsim explain 11-disagreements.yaml --profile openpmix

  b. Change `wait: 1` to `wait: 0`. Do the profiles still disagree on that lookup?
users:
  - {name: alice, uid: 1000, gid: 100}
  - {name: bob, uid: 1001, gid: 100}
jobs:
  - {namespace: ocean, user: alice}
  - {namespace: viewer, user: alice}
  - {namespace: guest, user: bob}
steps:
  - by: ocean
    publish: {data: {port: "tcp://node1:5000"}}

  - note: One key of two is found. The manual calls that SUCCESS, and the Standard PARTIAL_SUCCESS.
    by: viewer
    lookup: {keys: [port, colour]}
    expect:
      status: SUCCESS
      profiles: {standard: PARTIAL_SUCCESS, openpmix: PARTIAL_SUCCESS}

  - note: By the manual, any WAIT waits for all the keys. By the Standard, its value is how many will do.
    by: viewer
    lookup_nb: {keys: [port, colour], info: {wait: 1, timeout: 5}}
    expect:
      status: TIMEOUT
      profiles: {standard: PARTIAL_SUCCESS, openpmix: PARTIAL_SUCCESS}

  - note: The manual keeps alice's data from bob. The Standard gives it to him, as no access list forbids it.
    by: guest
    lookup: {keys: [port]}
    expect:
      status: NO_PERMISSIONS
      profiles: {standard: SUCCESS}

# Answers
# a. In the first two. It keeps the manual's rule for other users.
# b. The two documents now agree: both wait for both keys, and give TIMEOUT. The releases return at
#    the first key whatever the value, and so does `openpmix`.
