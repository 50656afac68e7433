id: query.no-results
title: A call that fails leaves NULL and zero
requirements: [query.no-results]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: query_fails_empty
---
id: query.no-results-nb
title: The callback of a call that fails gets NULL and zero
requirements: [query.no-results]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: query_fails_empty_nb
---
id: query.caller-owns
title: The results are the caller's to change and free
requirements: [query.caller-owns]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: query_results_are_fresh
---
id: query.callback-array
title: The array that a callback gets lasts until its owner releases it
requirements: [query.callback-array]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: query_callback_keeps_array
    expect: {status: SUCCESS, profiles: {openpmix: {value: {bool: true}}}}
---
id: query.duplicate-keys
title: A key that is asked for twice is answered twice
requirements: [query.duplicate-keys]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: query_twice
---
id: query.callback
title: An accepted call calls back exactly once
requirements: [query.callback]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: host, key: pmix.qry.ns}
  - {name: local, key: pmix.qry.stabiver}
  - {name: unknown, key: example.unknown}
steps:
  - c: {name: query_calls_back_once, with: "${key}"}
---
id: query.results-shape
title: Each query has a PMIX_QUERY_RESULTS, which begins with its qualifiers
requirements: [query.results-shape, query.results-qualifiers]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, probe: query_shape}
  - {name: nb, probe: query_shape_nb}
steps:
  - c: "${probe}"
---
id: query.results-shape-table
title: The process table comes inside PMIX_QUERY_RESULTS
note: For a host that has the table but does not list namespaces.
requirements: [query.results-shape]
jobs: [{namespace: a, ranks: 1}]
steps:
  - query_info: {keys: [query_proc_table], qualifiers: {nspace: "${namespace}"}}
    expect: {unsupported: [NOT_FOUND]}
  - query_info: {keys: [query_proc_table], qualifiers: {nspace: "${namespace}"}}
    expect:
      value: {PMIX_QUERY_RESULTS: {PMIX_QUERY_PROC_TABLE: {type: data_array}}}
      profiles: {openpmix: {value: {PMIX_QUERY_PROC_TABLE: {type: data_array}}}}
---
id: query.results-each-query
title: By the Standard, a query that found nothing has an empty PMIX_QUERY_RESULTS
requirements: [query.results-each-query, query.results-shape]
jobs: [{namespace: a, ranks: 1}]
steps:
  - query_info: {keys: [example.unknown]}
    expect: {status: NOT_FOUND, unsupported: [NOT_SUPPORTED]}
    note: The Standard says only that an unsupported key should count as one that was not found.
  - c: query_shape_of_nothing
