# The cluster whose processes target_selector.c names.
nodes: n[1-3],app
jobs:
  - {namespace: app, ranks: 8}
  - {namespace: a.b-c, ranks: 1}
  - {namespace: wide, ranks: 100000}
