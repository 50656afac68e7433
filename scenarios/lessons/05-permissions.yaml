title: "Lesson 5: Users and permissions"
note: |
  A cluster is shared by many people, and a range says nothing about them. So after both ranges
  have matched, the datastore makes a second check: who is asking? The library adds the caller's
  user id to each publish and lookup by itself.

  By OpenPMIx's manual, published data goes only to processes of the user who published it. Even
  range GLOBAL does not change that. A publisher can also give an access list, with ACCESS_USERIDS
  or ACCESS_GRPIDS. Whoever is not on the list is refused.

  The status tells the two checks apart. NOT_FOUND means that no such key is in range, and
  NO_PERMISSIONS that there is one, but not for you. A real system may say NOT_FOUND to another
  user too. It may also ignore an access list, so do not trust one with a secret untested.

  Exercise.

  a. Give the job guest to alice. Which of its lookups succeed now?

  b. Undo that. The PMIx Standard has another rule for other users (lesson 11). Run this, and work
  the rule out from the story:

      pmixsim explain 05-permissions.yaml --profile standard
users:
  - {name: alice, uid: 1000, gid: 100}
  - {name: bob, uid: 1001, gid: 100}
jobs:
  - {namespace: ocean, user: alice}
  - {namespace: viewer, user: alice}
  - {namespace: guest, user: bob}
steps:
  - note: alice's job ocean publishes a key as widely as it can, and another for bob (user 1001) alone.
    by: ocean
    publish: {data: {port: "tcp://node1:5000"}, info: {range: global}}
  - by: ocean
    publish: {data: {for-bob: hello}, info: {access_userids: {uint32: [1001]}}}

  - note: Another of alice's jobs finds the first.
    by: viewer
    lookup: {keys: [port]}
    expect: {values: {port: "tcp://node1:5000"}}

  - note: bob's job is in range too, but belongs to another user.
    by: guest
    lookup: {keys: [port]}
    expect: {status: NO_PERMISSIONS, profiles: {standard: SUCCESS}}

  - note: An access list shuts out even the publisher's own user, who is not on it.
    by: viewer
    lookup: {keys: [for-bob]}
    expect: NO_PERMISSIONS

  - note: Does it let bob in? By the manual, a list can only narrow who sees a key.
    by: guest
    lookup: {keys: [for-bob]}
    expect: {status: NO_PERMISSIONS, profiles: {standard: SUCCESS}}

# Answers
# a. Only that of "port". The access list of "for-bob" does not have alice on it.
# b. bob gets both keys. By the Standard, any user in range may read a key, unless an access list
#    leaves that user out.
