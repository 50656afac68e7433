#> name: right
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {name: first, codes: [7100], results: {seen: true}}
  - register_event_handler_nb: {name: second, codes: [7100, 7101]}
  - notify_event: {status: 7100, range: proc_local}
  - await_event: {handler: second, timeout: 1s}
    expect: {code: 7100, results: {seen: true}}
  - {await_event: {handler: first, timeout: 1s}, expect: {code: 7100}}
  - deregister_event_handler: first
  - notify_event: {status: 7100, range: proc_local}
  - {await_event: {handler: first, timeout: 100ms}, expect: TIMEOUT}
  - get_relative_locality: {locality1: "hwloc:SK0:CR0", locality2: "hwloc:SK0:CR1"}
    expect: {values: {share_package: true, share_core: false}}
  - c: event_return_object
  - c: {name: pack_samples, with: app}
---
#> name: wrong
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {name: h, codes: [7100]}
  - notify_event: {status: 7100, range: proc_local}
  - c: {name: group_event_names, with: h, proc: {nspace: a, rank: 7}}
