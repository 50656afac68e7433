# The files of test_openpmix.c.

#> name: query.results-shape-table
profile: openpmix
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}]
steps:
  - query_info: {keys: [query_proc_table], qualifiers: {nspace: a}}
    expect: {value: {PMIX_QUERY_PROC_TABLE: {type: data_array}}}
  - c: a_query_lends_its_bare_answer
---
#> name: query.callback-array
profile: openpmix
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}]
steps:
  - c: a_query_lends_its_bare_answer
---
#> name: put.reserved-key
profile: openpmix
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: pmix.mine, value: x}
  - get: {key: pmix.mine}
    expect: {value: x}
---
#> name: lookup.partial
profile: openpmix
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: 'a:0'
    publish: {data: {k: v}}
  - lookup: {keys: [k, j]}
    expect: {status: PARTIAL_SUCCESS, values: {k: v}}
---
#> name: lookup.wait-all/zero
profile: openpmix
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: 'a:0'
    publish: {data: {k: v}}
  - lookup: {keys: [k, j], info: {wait: 0}}
    expect: {status: PARTIAL_SUCCESS, values: {k: v}, elapsed: 0s..1s}
---
#> name: event.default-beside-specific
profile: openpmix
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: all}
  - register_event_handler: {name: specific, codes: 7001}
  - notify_event: {status: 7001, range: proc_local}
  - await_event: {timeout: 1s}
    expect: {handler: specific}
  - await_event: {timeout: 1s}
    expect: {handler: all}
---
#> name: event.deregister-unknown
profile: openpmix
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {name: h}
  - deregister_event_handler: h
  - deregister_event_handler: h
  - deregister_event_handler_nb: h
---
#> name: reserved keys
profile: openpmix
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: PMIX_PROC_URI, value: 'uri ${rank}'}
  - put: {key: PMIX_HOSTNAME, value: mine}
  - put: {key: PMIX_JOB_SIZE, value: {uint32: 77}}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - get: {key: PMIX_PROC_URI, proc: 'a:${next}'}
    expect: {value: 'uri ${next}'}
  - get: {key: pmix.absent, proc: 'a:${next}'}
    expect: NOT_FOUND
  - get: {key: PMIX_HOSTNAME, proc: 'a:1'}
    expect: {value: n2}
  - get: {key: PMIX_JOB_SIZE, proc: 'a:*'}
    expect: {value: {uint32: 2}}
