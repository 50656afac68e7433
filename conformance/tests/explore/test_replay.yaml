# The files of test_replay.c.

#> name: 300 ranks
nodes: [a, b]
jobs: [{namespace: app, ranks: 300}]
steps:
  - fence: {}
