# An expectation that could check nothing is refused.

#> test: A field that the verb does not yield is refused
#> refused: NOT_FOUND
#> at: [k]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: k, expect: {missing: [k]}}
---
#> refused: NOT_FOUND
#> at: m]
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: m, value: {x: y}}
  - {get_nb: m, expect: {missing: [m]}}
---
#> refused: fence yields no "missing"
#> at: [k]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {fence: {}, expect: {missing: [k]}}
---
#> refused: "values"
#> at: {not
jobs: [{namespace: a, ranks: 2}]
steps:
  - {lookup: k, expect: {value: {not: v}}}
---
#> refused: no "publishers"
#> at: {k:
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: k, expect: {publishers: {k: 'a:0'}}}
---
#> refused: no upcall
#> at: none
jobs: [{namespace: a, ranks: 2}]
steps:
  - {commit: {}, expect: {upcall: none}}
---
#> refused: "outcomes"
#> at: {timeout
jobs: [{namespace: a, ranks: 2}]
steps:
  - {fence: {}, expect: {upcall: {timeout: 1}, outcomes: [{count: 2}]}}
---
#> refused: no "code"
#> at: 7001
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: k, expect: {status: ANY, code: 7001}}
---
#> refused: no "missing"
#> at: k}
jobs: [{namespace: a, ranks: 2}]
steps:
  - {fence: {}, expect: {outcomes: [{count: 2, missing: k}]}}
---
#> refused: no "missing"
#> at: k}
jobs: [{namespace: a, ranks: 2}]
steps:
  - {fence: {}, profiles: {standard: {missing: k}}}
---
#> refused: no "value"
#> at: value
jobs: [{namespace: a, ranks: 2}]
steps:
  - {repeat: 2, steps: [{parallel: {x: [{commit: {}, save: {v: value}}]}}]}
---
#> refused: no "publishers"
#> at: publishers
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: k, save: {v: publishers.k}}
---
#> refused: inside a callback
#> at: k}
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {steps: [{lookup_nb: k, expect: {missing: k}}]}
---
#> test: A key that cannot come is refused
#> refused: "port"
#> at: prot
jobs: [{namespace: a, ranks: 2}]
steps:
  - {lookup: [port], expect: {status: ANY, missing: [prot]}}
---
#> refused: not ask
#> at: j0
jobs: [{namespace: a, ranks: 2}]
steps:
  - {lookup_nb: ['k${rank}'], expect: {status: ANY, missing: [j0]}}
---
#> refused: not ask
#> at: j}
jobs: [{namespace: a, ranks: 2}]
steps:
  - publish: {data: {j: v}}
  - {lookup: k, expect: {status: ANY, missing: j}}
---
#> refused: "port"
#> at: values
jobs: [{namespace: a, ranks: 2}]
steps:
  - {lookup: [port], save: {p: values.prot}}
---
#> refused: not ask
#> at: job_size
jobs: [{namespace: a, ranks: 2}]
steps:
  - {query_info: [query_namespaces], expect: {missing: [job_size]}}
---
#> refused: "cores"
#> at: core
jobs: [{namespace: a, ranks: 2}]
steps:
  - {load_topology: {}, expect: {missing: [core]}}
---
#> refused: PMIX_EVENT_TEXT_MESSAGE
#> at: event_txt
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: mine, codes: 7001}
  - {await_event: mine, expect: {missing: [event_txt_message]}}
---
#> test: A misspelt test is refused
#> refused: "contains"
#> at: contain
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: k, expect: {value: {not: {contain: v}}}}
---
#> refused: "members"
#> at: member
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: k, expect: {value: {member: [v]}}}
---
#> refused: STRING
#> at: strnig
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: k, expect: {value: {any_of: [v, {strnig: 1}]}}}
---
#> refused: "count"
#> at: cuont
jobs: [{namespace: a, ranks: 2}]
steps:
  - {lookup: k, expect: {values: {k: {not: [{cuont: 1}]}}}}
---
#> refused: all_of
#> at: contains
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: k, expect: {value: {not: {contains: v, between: [1, 2]}}}}
---
#> refused: not a valid
#> at: many
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: k, expect: {value: {not: {count: many}}}}
---
#> refused: backwards
#> at: [5
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: k, expect: {value: {not: {between: [5, 1]}}}}
---
#> refused: at least one
#> at: []
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: k, expect: {value: {all_of: []}}}
---
#> refused: NOT_FOUND
#> at: NOT_
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: mine, codes: 7001}
  - {await_event: mine, expect: {code: {not: NOT_FOND}}}
---
#> refused: "a"
#> at: 'b:0
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: mine, codes: 7001}
  - {await_event: mine, expect: {source: {not: 'b:0'}}}
