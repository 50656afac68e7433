# Scenarios that must be refused, or must fail with a report that gives the cause.

#> test: A deadlock report says that a job waits to be spawned
#> fails: it waits for its job to be spawned
jobs: [{namespace: a, ranks: 1}, {namespace: c, ranks: 2, spawned: true}]
steps:
  - {by: c, fence: {}}
