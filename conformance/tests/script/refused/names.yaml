# A name that nothing in the scenario or in PMIx has is refused.

#> test: A name that no step has made is refused
#> refused: "mine"
#> at: nine
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: mine, codes: 7001}
  - {await_event: {handler: nine}, expect: TIMEOUT}
---
#> refused: "mine"
#> at: nine
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: mine, codes: 7001}
  - {await_event: {}, expect: {handler: {not: nine}}}
---
#> refused: "mine"
#> at: nine
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: mine, codes: 7001}
  - {deregister_event_handler_nb: nine, expect: BAD_PARAM}
---
#> refused: register_event_handler
#> at: {await
jobs: [{namespace: a, ranks: 2}]
steps:
  - {await_event: {timeout: 1s}, expect: TIMEOUT}
---
#> refused: "out"
#> at: oot
jobs: [{namespace: a, ranks: 2}]
steps:
  - iof_pull: {procs: a, name: out}
  - await_output: {name: oot}
---
#> refused: iof_pull
#> at: out
jobs: [{namespace: a, ranks: 2}]
steps:
  - iof_deregister: out
---
#> refused: "fast"
#> at: fats
jobs: [{namespace: a, ranks: 2}]
steps:
  - fabric_register_nb: fast
  - fabric_update: fats
---
#> refused: "lookup"
#> at: lokup
jobs: [{namespace: a, ranks: 2}]
steps:
  - server_init: {module: {lokup: SUCCESS}}
---
#> refused: SUCCESS
#> at: SUCCES
jobs: [{namespace: a, ranks: 2}]
steps:
  - server_init: {module: {lookup: SUCCES}}
---
#> refused: not among
#> at: log_stdout
jobs: [{namespace: a, ranks: 2}]
steps:
  - log: {data: {log_stderr: x}, required_channels: [log_stdout]}
---
#> refused: not among
#> at: timeout
jobs: [{namespace: a, ranks: 2}]
steps:
  - lookup: {keys: k, info: {wait: 0}, required: [timeout]}
---
#> refused: no server_init
#> at: publish
jobs: [{namespace: a, ranks: 2}]
steps:
  - server_init: {module: {lookup: SUCCESS}}
  - {await_upcall: publish, expect: TIMEOUT}
---
#> refused: from the rows
#> at: port
rows: [{name: r, port: 1}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: k, save: {port: value}}
---
#> refused: unknown name
#> at: put_no
jobs: [{namespace: a, ranks: 2}]
steps:
  - c: put_no_such_probe
---
#> refused: ${prot}
#> at: '${prot
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: k, save: {port: value}}
  - get: '${prot}'
---
#> test: A file that no step makes is refused
#> refused: "top/result"
#> at: top/reslt
jobs: [{namespace: a, ranks: 2}]
steps:
  - write_file: top/result
  - {find_file: top/reslt, expect: NOT_FOUND}
---
#> refused: intended
#> at: top/f
jobs: [{namespace: a, ranks: 2}]
steps:
  - write_file: top/
  - {find_file: top/f, expect: NOT_FOUND}
---
#> refused: write_file
#> at: g0
jobs: [{namespace: a, ranks: 2}]
steps:
  - write_file: 'f${rank}'
  - {find_file: g0, expect: NOT_FOUND}
---
#> refused: write_file
#> at: f,
jobs: [{namespace: a, ranks: 2}]
steps:
  - {find_file: f, expect: NOT_FOUND}
---
#> test: A reserved key that no attribute has is refused
#> refused: "pmix.range"
#> at: pmix.
jobs: [{namespace: a, ranks: 2}]
steps:
  - publish: {data: {k: v}, info: {pmix.rnage: local}}
---
#> refused: "pmix.range"
#> at: PMIX.
jobs: [{namespace: a, ranks: 2}]
steps:
  - lookup: {keys: k, info: {PMIX.Range: local}}
---
#> refused: intended
#> at: pmix.
jobs: [{namespace: a, ranks: 2}]
steps:
  - get: {key: k, qualifiers: {pmix.nothing.like.it: 1}}
---
#> refused: "pmix.qry.ns"
#> at: pmix.
jobs: [{namespace: a, ranks: 2}]
steps:
  - query_info: {queries: [{keys: [pmix.qry.nss]}]}
---
#> refused: "pmix.wdir"
#> at: pmix.
jobs: [{namespace: a, ranks: 2}]
steps:
  - spawn: {apps: [{cmd: a, info: {pmix.wdri: /}}]}
---
#> refused: "pmix.rank"
#> at: pmix.
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: pmix.rnak, expect: NOT_FOUND}
---
#> refused: "pmix.job.size"
#> at: pmix.
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: pmix.job.sise, expect: NOT_FOUND}
