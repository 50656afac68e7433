title: "Lesson 8: Persistence"
note: |
  A published key lives in the datastore, not in its publisher, so it can outlive the publisher.
  The directive PERSISTENCE says for how long.

  FIRST_READ keeps it until one lookup has returned it. PROC keeps it until the publishing process
  ends. APP, the default, keeps it until every process of the publisher's application has ended,
  which here is its whole job. SESSION keeps it until the session ends, and INDEF until it is
  removed. The publisher can always remove it sooner, with PMIx_Unpublish.

  Too short a life, and a slow reader finds nothing. Too long, and readers find the address of a
  service that is gone, while its successor cannot publish the same key in the same range.

  Exercise.

  a. Make both ranks of ocean, not only ocean:0, publish "port". What does the second get?

  b. Undo that. Change one word so that "port" is still there at the end. Would you want it to be?
users:
  - {name: alice, uid: 1000, gid: 100}
jobs:
  - {namespace: ocean, ranks: 2}
  - {namespace: viewer}
steps:
  - note: ocean:0 publishes three keys with three lifetimes.
    by: ocean:0
    publish: {data: {ticket: "42"}, info: {persistence: first_read}}
  - by: ocean:0
    publish: {data: {leader: "rank 0"}, info: {persistence: proc}}
  - by: ocean:0
    publish: {data: {port: "tcp://node1:5000"}, info: {persistence: app}}

  - note: A FIRST_READ key goes to one reader, once.
    by: viewer
    lookup: {keys: [ticket]}
    expect: {values: {ticket: "42"}}
  - by: viewer
    lookup: {keys: [ticket]}
    expect: NOT_FOUND

  - note: The publisher ends, and its PROC key goes with it.
    by: ocean:0
    finalize: {}
  - by: ocean:0
    exit: 0
  - sleep: 1s
  - by: viewer
    lookup: {keys: [leader]}
    expect: NOT_FOUND

  - note: The APP key stays, since ocean:1 is still running.
    by: viewer
    lookup: {keys: [port]}
    expect: {values: {port: "tcp://node1:5000"}}

  - note: Now the application's last process ends.
    by: ocean:1
    finalize: {}
  - by: ocean:1
    exit: 0
  - sleep: 1s
  - by: viewer
    lookup: {keys: [port]}
    expect: NOT_FOUND

# Answers
# a. With "by: ocean" on that step, one of the two gets DUPLICATE_KEY. The first value stays.
# b. Make "persistence: app" "persistence: session" (or indef). Probably not: viewer would then
#    connect to a port on which nobody listens.
