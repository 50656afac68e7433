# Every rank waits for a key of its own, and then they are published. The benchmark varies the sizes.
title: Waiting lookups
nodes:
  - name: node[001-100]
jobs:
  - {namespace: app, ranks: 10000}
  - {namespace: source, ranks: 1}
steps:
  - by: app
    lookup: {keys: ["key-${rank}"], info: {wait: 0}}
    background: true
    expect: {values: {"key-${rank}": "${rank}"}, elapsed: 1s..}
  - sleep: 1s
  - repeat: 10000
    steps:
      - by: source
        publish: {data: {"key-${i}": "${i}"}}
