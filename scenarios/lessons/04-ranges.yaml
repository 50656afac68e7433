title: "Lesson 4: Ranges, from both sides"
note: |
  A get must name the process that put the value. Two jobs that were started separately do not
  know each other's names, so they use a notice board instead: the datastore, kept by the system
  that runs the jobs. PMIx_Publish pins up a key, and PMIx_Lookup finds it by the key alone. There
  is no commit and no fence.

  A range is a circle drawn around a process: itself (PROC_LOCAL), its node (LOCAL), its job
  (NAMESPACE), its session (SESSION) or everyone (GLOBAL). A session is the set of resources that
  the scheduler gave out as one allocation, with the jobs that run in it.

  Both sides draw a circle. The publisher's range says who may see the key, and the requester's
  says whose keys to search. Each must be inside the other's. Both default to SESSION, and
  NOT_FOUND does not tell you which was too small. `pmixsim explain ranges` prints every pairing.

  Exercise.

  a. Change the range in which ocean publishes "grid", so that viewer finds it. Two ranges besides
  GLOBAL will do. Which of them still works if viewer moves to node2?

  b. Undo that, and add `info: {range: namespace}` to viewer's lookup of "results". It was
  published for everyone. Is it found?
nodes:
  - name: node[1-2]
users:
  - {name: alice, uid: 1000, gid: 100}
jobs:
  - {namespace: ocean, nodes: node1}
  - {namespace: viewer, nodes: node1}
  - {namespace: archive, nodes: node2, session: 2}
steps:
  - note: ocean publishes one key for its own job, and one for everyone.
    by: ocean
    publish: {data: {grid: 64x64}, info: {range: namespace}}
  - by: ocean
    publish: {data: {results: /data/run7}, info: {range: global}}

  - note: The publisher's side. viewer searches widely enough, but is outside the circle that ocean drew.
    by: viewer
    lookup: {keys: [grid]}
    expect: NOT_FOUND

  - note: Here each is inside the other's circle. A lookup also tells who published the key.
    by: viewer
    lookup: {keys: [results]}
    expect: {values: {results: /data/run7}, publishers: {results: "ocean:0"}}

  - note: The requester's side. archive may see the key, but by default searches only its own session.
    by: archive
    lookup: {keys: [results]}
    expect: NOT_FOUND

  - note: A wider search finds it.
    by: archive
    lookup: {keys: [results], info: {range: global}}
    expect: {values: {results: /data/run7}}

  - note: But no search, however wide, gets past the publisher's range.
    by: archive
    lookup: {keys: [grid], info: {range: global}}
    expect: NOT_FOUND

# Answers
# a. LOCAL, since both run on node1, and SESSION. Only SESSION still works with viewer on node2.
# b. No. viewer now searches only what its own job has published.
