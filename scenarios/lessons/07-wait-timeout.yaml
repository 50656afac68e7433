title: "Lesson 7: WAIT and TIMEOUT"
note: |
  A get waits for its value. A lookup does not: it reports what the datastore holds at that
  moment. A job that looks before the other has published therefore gets NOT_FOUND.

  The directive WAIT makes the datastore hold the lookup until the keys are published. Its value
  is a number, and 0 does not mean "do not wait": write 0 to wait for all the keys. TIMEOUT sets a
  limit in seconds, where 0 is no limit. TIMEOUT alone does not make a lookup wait.

  Give every WAIT a TIMEOUT, since the publisher may have crashed. A real system is also free to
  ignore both directives, so be ready for NOT_FOUND, and to try again.

  Exercise.

  a. Make ocean slower: change `sleep: 5s` to `sleep: 1m`. What does the last lookup give?

  b. Undo that, and take the timeout out of the lookup that has `timeout: 3`. Steps run in order,
  so the publish cannot start until that lookup ends. What does pmixsim say?
nodes:
  - name: node[1-2]
users:
  - {name: alice, uid: 1000, gid: 100}
jobs:
  - {namespace: ocean, nodes: node1}
  - {namespace: viewer, nodes: node2}
steps:
  - note: viewer is early. A TIMEOUT without WAIT changes nothing, and the answer comes at once.
    by: viewer
    lookup: {keys: [port], info: {timeout: 10}}
    expect: {status: NOT_FOUND, elapsed: 0s..1s}

  - note: With WAIT it waits, here in vain.
    by: viewer
    lookup: {keys: [port], info: {wait: 0, timeout: 3}}
    expect: {status: TIMEOUT, elapsed: 3s..4s}

  - note: It tries again. "background" lets the next steps go ahead while it waits.
    by: viewer
    lookup: {keys: [port], info: {wait: 0, timeout: 30}}
    background: true
    expect: {values: {port: "tcp://node1:5000"}, elapsed: 4s..6s}

  - sleep: 5s

  - note: ocean is ready at last, and its publish answers the waiting lookup.
    by: ocean
    publish: {data: {port: "tcp://node1:5000"}}

# Answers
# a. TIMEOUT, after 30 s. The publish comes too late, and still succeeds.
# b. HANG. It sees the DEADLOCK at once, and names the call that is stuck. A real job would just sit.
