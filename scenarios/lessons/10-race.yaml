title: "Lesson 10: A race, and its replay"
note: |
  This scenario passes, and it has a bug. The job ocean publishes its port while viewer looks it
  up, and nothing makes the one come before the other. That is a race. On a real cluster it works
  until the day that a message is slow, and then works again when you go looking for the cause.

  In the simulator a schedule decides every order and delay, and the same schedule always gives
  the same run. `explore` tries many. It cuts the first that fails down to the few delays that
  matter, and saves it in a file. You can then replay the failure as often as you like, or have it
  told:

      $ pmixsim explore 10-race.yaml --save race.json
      FAIL 10-race: Lesson 10: A race, and its replay
      ...
          observed: NOT_FOUND
      ...
        replay: pmixsim run --replay race.json
      0 passed, 1 failed

      $ pmixsim explain --replay race.json
      ...
        2. viewer:0 calls lookup {keys: [port]}, and gets NOT_FOUND.
      ...

  Exercise.

  a. Copy the lesson with `pmixsim lesson 10`, and run those two commands. What had to be late for
  the lookup to fail?

  b. Try the usual cure: add `- sleep: 100us` between the two steps, and explore again. Then try
  `1s`. Is the bug gone?

  c. Take the sleep out, and cure it properly with what lesson 7 taught. Explore again.
nodes:
  - name: node[1-2]
users:
  - {name: alice, uid: 1000, gid: 100}
jobs:
  - {namespace: ocean, nodes: node1}
  - {namespace: viewer, nodes: node2}
steps:
  - note: Because of "background", the next step does not wait for this publish to finish.
    by: ocean
    publish: {data: {port: "tcp://node1:5000"}}
    background: true

  - note: The lookup succeeds only if the publish has reached the datastore first.
    by: viewer
    lookup: {keys: [port]}
    expect: {values: {port: "tcp://node1:5000"}}

# Answers
# a. The publish. explore reports one slow message from node1's daemon, the process that holds that
#    node's PMIx server, so the lookup reaches the datastore first.
# b. With 100us explore still finds a failure. With 1s it finds none, because its delays are far
#    shorter than that. The bug is only hidden: a busy node can be later than any sleep.
# c. Add "info: {wait: 0, timeout: 10}" to the lookup. Either order now works.
