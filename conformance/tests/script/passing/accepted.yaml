# What is close to a scenario of ../refused/, and is right.
id: file.made
title: A file may be looked for if a step makes it or a file below it, or if it is intended
intended: [none]
jobs: [{namespace: a, ranks: 2}]
steps:
  - find_file: a
    expect: NOT_FOUND
  - write_file: 'a/b/f${rank}'
  - find_file: a/b/
  - find_file: a/b/f1
  - find_file: none
    expect: NOT_FOUND
---
id: file.output
title: A file may be looked for if forwarded output can make it
jobs: [{namespace: t, tool: true}, {namespace: a}]
steps:
  - by: t
    iof_pull: {procs: a, info: {iof_output_to_file: /scratch/out}}
  - by: t
    find_file: out.a.0.stdout
    expect: NOT_FOUND
---
id: slip.apparent
title: What only looks like a slip still runs
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: [a:0]
    publish: {data: {port: tcp:5000, a:0: x, blank: }}
  - lookup: [port, a:0]
    expect: {values: {port: tcp:5000, a:0: x}}
  - lookup: ['k${rank}']
    expect: {status: NOT_FOUND, missing: [k0]}
  - put: {key: m, value: {contain: x, other: y}}
  - get: m
    expect: {value: {not: {contain: z}}, missing: [job_size]}
  - put: {key: pmix.mine, value: v}
    expect: BAD_PARAM
  - put: {key: pmix.foo, value: v}
    expect: BAD_PARAM
  - get: pmix.nope
    expect: NOT_FOUND
  - fence: {info: [{timeout: 5}, {timeout: 5}]}
  - {commit}
---
id: slip.intended
title: An unknown name is accepted if it is intended, or is close to no other
intended: [pmix.of.the.future, nine]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: mine, codes: 7001}
  - fence: {info: {pmix.of.the.future: x}}
  - deregister_event_handler: nine
    expect: ANY_ERROR
  - deregister_event_handler: stranger
    expect: ANY_ERROR
