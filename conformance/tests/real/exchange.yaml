# Two ranks exchange a value. EXCHANGE, in commands.h, fills in the nodes.
nodes: ['NODES']
jobs: [{namespace: app, ranks: 2}]
steps:
  - put: {key: k, value: 'from ${rank}'}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - get: {key: k, proc: 'app:${next}'}
    expect: {value: 'from ${next}'}
