id: query.success
title: A key that the host knows comes back with SUCCESS
requirements: [query.success, query.callback]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: query_info}
  - {name: nb, verb: query_info_nb}
steps:
  - "${verb}": {keys: [query_namespaces]}
    expect: {values: {query_namespaces: {includes: [a]}}, unsupported: [NOT_FOUND]}
---
id: query.partial
title: A known and an unknown key give PARTIAL_SUCCESS and the known value
note: "openpmix/openpmix#3499"
requirements: [query.partial, query.unsupported-key, query.several]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: query_info}
  - {name: nb, verb: query_info_nb}
steps:
  - query_info: {keys: [query_namespaces]}
    expect: {unsupported: [NOT_FOUND]}
  - "${verb}": {keys: [query_namespaces, example.unknown], qualifiers: {query_refresh_cache: true}}
    expect: {status: PARTIAL_SUCCESS, values: {query_namespaces: {includes: [a]}}, missing: [example.unknown], unsupported: []}
    profiles: {standard: {status: PARTIAL_SUCCESS, values: {query_namespaces: {includes: [a]}}, missing: [example.unknown], unsupported: [NOT_SUPPORTED]}}
    note: The Standard says only that an unsupported key should count as one that was not found.
---
id: query.partial-table
title: An unknown key beside the process table gives PARTIAL_SUCCESS
note: For a host that has the table but does not list namespaces.
requirements: [query.partial, query.unsupported-key]
jobs: [{namespace: a, ranks: 1}]
steps:
  - query_info: {keys: [query_proc_table], qualifiers: {nspace: "${namespace}"}}
    expect: {unsupported: [NOT_FOUND]}
  - query_info: {keys: [query_proc_table, example.unknown], qualifiers: {nspace: "${namespace}", query_refresh_cache: true}}
    expect: {status: PARTIAL_SUCCESS, values: {query_proc_table: {type: data_array}}, missing: [example.unknown], unsupported: []}
    profiles: {standard: {status: PARTIAL_SUCCESS, values: {query_proc_table: {type: data_array}}, missing: [example.unknown], unsupported: [NOT_SUPPORTED]}}
    note: The Standard says only that an unsupported key should count as one that was not found.
---
id: query.partial-queries
title: A query that finds nothing does not spoil the next
requirements: [query.partial, query.several]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: query_info}
  - {name: nb, verb: query_info_nb}
steps:
  - query_info: {keys: [query_namespaces]}
    expect: {unsupported: [NOT_FOUND]}
  - "${verb}": {queries: [{keys: [example.unknown]}, {keys: [query_namespaces]}]}
    expect: {status: PARTIAL_SUCCESS, values: {query_namespaces: {includes: [a]}}, missing: [example.unknown], unsupported: []}
    profiles: {standard: {status: PARTIAL_SUCCESS, values: {query_namespaces: {includes: [a]}}, missing: [example.unknown], unsupported: [NOT_SUPPORTED]}}
    note: The Standard says only that an unsupported key should count as one that was not found.
---
id: query.not-found
title: Unknown keys alone give NOT_FOUND
requirements: [query.not-found, query.unsupported-key]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: query_info}
  - {name: nb, verb: query_info_nb}
steps:
  - query_info: {keys: [query_namespaces]}
    expect: {unsupported: [NOT_FOUND]}
  - "${verb}": {keys: [example.unknown, example.other]}
    expect: {status: NOT_FOUND, missing: [example.unknown, example.other], unsupported: []}
    profiles: {standard: {status: NOT_FOUND, missing: [example.unknown, example.other], unsupported: [NOT_SUPPORTED]}}
    note: The Standard says only that an unsupported key should count as one that was not found.
---
id: query.not-supported
title: A host that takes no queries gives NOT_SUPPORTED
requirements: [query.not-supported]
host: {without: [query]}
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: query_info}
  - {name: nb, verb: query_info_nb}
steps:
  - "${verb}": {keys: [query_queue_list]}
    expect: NOT_SUPPORTED
---
id: query.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [query.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: query_info}
  - {name: nb, verb: query_info_nb}
steps:
  - progress_thread_stop: {}
  - "${verb}": {keys: [query_namespaces]}
    expect: NOT_AVAILABLE
---
id: query.uninitialized
title: A call before PMIx_Init or after PMIx_Finalize gives INIT
requirements: [query.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: blocking, verb: query_info}
  - {name: nb, verb: query_info_nb}
steps:
  - "${verb}": {keys: [query_namespaces]}
    expect: INIT
  - init: {}
  - finalize: {}
  - "${verb}": {keys: [query_namespaces]}
    expect: INIT
---
id: query.unreachable
title: A process cut off from its server gets an error, such as UNREACH
requirements: [query.other-errors]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: query_info}
  - {name: nb, verb: query_info_nb}
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - by: a
    "${verb}": {keys: [query_namespaces]}
    expect: {status: ANY_ERROR, missing: [query_namespaces]}
---
id: query.in-callback
title: The blocking form gives WOULD_BLOCK inside a callback
requirements: [query.in-callback]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: query_in_callback
