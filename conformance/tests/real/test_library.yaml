# The files of test_library.c.

#> name: two programs
nodes: ['node[1-2]']
jobs:
  - {namespace: a, ranks: 2, program: [./say, 'one  $word']}
  - {namespace: b, ranks: 1, program: [./say, two]}
---
# The key tells programs/faulty_library.c what to do.
#> name: faults
id: crash
jobs: [{namespace: a}]
steps:
  - put: {key: crash, value: v}
--- # The file goes on.
id: crash-server
jobs: [{namespace: a}]
steps:
  - put: {key: crash-server, value: v}
--- # The file goes on.
id: flood
jobs: [{namespace: a}]
steps:
  - put: {key: flood, value: v}
--- # The file goes on.
id: hang
jobs: [{namespace: a}]
steps:
  - put: {key: hang, value: v}
--- # The file goes on.
id: work
jobs: [{namespace: a}]
steps:
  - put: {key: work, value: v}
---
#> name: stop
jobs: [{namespace: a}, {namespace: t, tool: true}]
steps:
  - by: t
    iof_pull: {procs: ['a:0']}
  - by: t
    iof_deregister: {linger: 500ms}
    expect: {status: ANY, upcall: {iof_stop: true}}
