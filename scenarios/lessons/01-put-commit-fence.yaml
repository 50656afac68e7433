title: "Lesson 1: Put, commit and fence"
note: |
  A parallel program starts as many processes that know nothing of each other. Before they can
  talk, each must learn the others' network addresses. PMIx is how they ask the system that
  started them. The processes of one job share a name, its namespace, and are numbered by rank:
  app:1 is rank 1 of the job app. Each is a client of the PMIx server on its own machine, or node.

  The exchange takes four calls. PMIx_Put stores a value under a key, inside the calling process.
  PMIx_Commit hands what was put to the node's server. PMIx_Fence waits until every process has
  called it, and with the directive (an option) COLLECT_DATA the servers swap what was committed.
  PMIx_Get then reads a value, by its key and the process that put it.

  A get waits for a value that is not there yet, so a forgotten commit shows as a hang. The last
  get below has a TIMEOUT for that reason. Time is simulated, and waiting costs you nothing.

  Exercise. Copy this lesson with the first command, and run it with the second after each change.
  Guess the result first. A run ends in FAIL when a result is not the one that the file expects,
  which is often the point. The answers are at the end of the file.

      pmixsim lesson 1
      pmixsim explain 01-put-commit-fence.yaml

  a. Delete the commit step, with its note. Does the fence fail? Does the last get?

  b. Put the commit back, and change `ranks: 2` to `ranks: 8`. How many more calls does each
  process need to learn its neighbour's address?
nodes:
  - name: node[1-2]
users:
  - {name: alice, uid: 1000, gid: 100}
jobs:
  - {namespace: app, ranks: 2}
steps:
  - note: A step without "by" is taken by every process. Each puts its own address, under the same key.
    put: {key: address, value: "tcp://${node}:500${rank}"}

  - note: A process can read its own value at once.
    by: app:0
    get: {proc: "app:0", key: address}
    expect: {value: "tcp://node1:5000"}

  - note: Nobody else can, since the value has not left the process. IMMEDIATE asks not to wait for it.
    by: app:1
    get: {proc: "app:0", key: address, info: {immediate: true}}
    expect: NOT_FOUND

  - note: The commit takes each value as far as the server of its own node.
    commit: {}

  - note: The fence takes it to the other nodes.
    fence: {info: {collect_data: true}}

  - note: Now each process can read the address of the next rank.
    get: {proc: "app:${next}", key: address, info: {timeout: 1}}
    expect: {value: {contains: ":500${next}"}}

# Answers
# a. The fence succeeds: it carries whatever was committed, even if that is nothing. The get gives
#    TIMEOUT. Without its timeout it would wait for ever.
# b. None. Each still makes one put, one commit, one fence and one get.
