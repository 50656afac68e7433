title: "Lesson 9: Queries and their cache"
note: |
  Get and lookup read what other processes have stored. PMIx_Query_info asks the system itself:
  which jobs are running, which queues there are, how much time is left. A query has keys, which
  are its questions, and qualifiers, which say what they are about or how to answer.

  An answer is costly, since it comes from the host: the launcher or resource manager behind the
  PMIx server. So the library keeps it, and answers the same query from that cache the next time.
  The cache does not notice when the world changes, and an old answer is still a SUCCESS.

  The qualifier QUERY_REFRESH_CACHE asks the host again, and replaces what was kept. It is needed
  on every query that must be up to date.

  Exercise.

  a. Delete the first query. What does the next one, which has no refresh either, answer now?

  b. Undo that, and have monitor:1 make the second query instead. Does it share monitor:0's cache?
users:
  - {name: alice, uid: 1000, gid: 100}
jobs:
  - {namespace: monitor, ranks: 2}
  - {namespace: worker}
steps:
  - note: Which jobs are running? The first query goes to the host.
    by: monitor:0
    query_info: {keys: [query_namespaces]}
    expect: {values: {query_namespaces: "monitor,worker"}}

  - note: The worker's job ends.
    by: worker
    finalize: {}
  - by: worker
    exit: 0
  - sleep: 1s

  - note: The same query still lists it. The answer is stale, and nothing tells the caller so.
    by: monitor:0
    query_info: {keys: [query_namespaces]}
    expect: {values: {query_namespaces: "monitor,worker"}}

  - note: A refresh gets the truth.
    by: monitor:0
    query_info: {keys: [query_namespaces], qualifiers: {query_refresh_cache: true}}
    expect: {values: {query_namespaces: monitor}}

  - note: The cache now has the new answer.
    by: monitor:0
    query_info: {keys: [query_namespaces]}
    expect: {values: {query_namespaces: monitor}}

# Answers
# a. Only "monitor". Nothing was cached yet, so the host is asked.
# b. No. Here each process has a cache of its own, so monitor:1 gets only "monitor", while monitor:0
#    would still list both.
