# The files of test_surroundings.c.

#> name: steps and faults
jobs:
  - {namespace: app, ranks: 2, program: [./surroundings, looks_up]}
  - {namespace: server}
steps:
  - sleep: 5s
  - fault: {kill: 'app:0'}
  - by: server
    publish: {data: {port: here}}
---
#> name: tool
jobs:
  - {namespace: app, program: [./surroundings, looks_up]}
  - {namespace: t, tool: true}
  - {namespace: server}
steps:
  - by: t
    iof_pull: {procs: ['app:*']}
  - by: server
    publish: {data: {port: here}}
  - by: t
    await_output: {}
    expect: {value: "0 here\n"}
---
#> name: different programs
id: a
jobs: [{namespace: a, program: [./misuse, keeps]}]
--- # The file goes on.
id: b
jobs: [{namespace: b, ranks: 2, program: [./failures, asserts]}]
--- # The file goes on.
id: c
jobs: [{namespace: c}]
