title: "Lesson 2: Scopes"
note: |
  Not every value is of use to everyone. The name of a shared-memory segment helps only processes
  on the same node, and a network address only those on other nodes. So each PMIx_Put has a scope,
  which says who may read the value.

  LOCAL is for processes on the same node, REMOTE for those on other nodes, and GLOBAL for both.
  INTERNAL is for the process itself. REMOTE is not a wider LOCAL: it leaves the neighbours out.

  A scope is about where the reader runs, and belongs to put and get. Do not confuse it with the
  range of publish and lookup (lesson 4), although both have a LOCAL and a GLOBAL.

  Here a get from outside the scope gives EXISTS_OUTSIDE_SCOPE. A real library may give NOT_FOUND
  instead, or wait. `pmixsim explain scopes` prints the whole table of who sees what.

  Exercise.

  a. Add `placement: cyclic` to the job, so that the ranks are dealt to the nodes in turn. Which
  gets change their results?

  b. Undo that. Change one word, so that app:1 and app:2 can both read "network".
nodes:
  - name: node[1-2]
users:
  - {name: alice, uid: 1000, gid: 100}
jobs:
  - {namespace: app, ranks: 4}
steps:
  - note: app:0 puts three values, each with another scope.
    by: app:0
    put: {key: memory, value: /dev/shm/app0, scope: local}
  - by: app:0
    put: {key: network, value: "tcp://node1:5000", scope: remote}
  - by: app:0
    put: {key: scratch, value: mine, scope: internal}
  - by: app:0
    commit: {}
  - fence: {info: {collect_data: true}}

  - note: app:1 shares node1 with app:0. It gets the LOCAL value, and not the REMOTE one.
    by: app:1
    get: {proc: "app:0", key: memory}
    expect: {value: /dev/shm/app0}
  - by: app:1
    get: {proc: "app:0", key: network}
    expect: EXISTS_OUTSIDE_SCOPE
    profiles: {openpmix: NOT_FOUND}

  - note: app:2 is on node2, where it is the other way round.
    by: app:2
    get: {proc: "app:0", key: memory}
    expect: EXISTS_OUTSIDE_SCOPE
    profiles: {openpmix: NOT_FOUND}
  - by: app:2
    get: {proc: "app:0", key: network}
    expect: {value: "tcp://node1:5000"}

  - note: An INTERNAL value never leaves its process. To others it looks like one not yet put.
    by: app:1
    get: {proc: "app:0", key: scratch, info: {timeout: 1}}
    expect: TIMEOUT

  - note: The process that put a value can read it, whatever the scope.
    by: app:0
    get: {proc: "app:0", key: scratch}
    expect: {value: mine}

# Answers
# a. The four gets of "memory" and "network": app:1 is now on node2 and app:2 on node1, so they
#    swap results. A program must not guess its neighbours from their ranks.
# b. Make "scope: remote" "scope: global". The step that expects EXISTS_OUTSIDE_SCOPE for app:1 then
#    fails the run, until you change its "expect" too.
