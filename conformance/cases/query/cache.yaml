id: query.cached
title: A repeated query is answered from the cache, which the Standard only recommends
requirements: [query.cached]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: query_info}
  - {name: nb, verb: query_info_nb}
steps:
  - query_info: {keys: [query_namespaces]}
    expect: {values: {query_namespaces: {includes: [a]}}}
  - "${verb}": {keys: [query_namespaces]}
    expect: {values: {query_namespaces: {includes: [a]}}, upcall: none}
---
id: query.refresh
title: A refresh brings the current value, and later queries get it too
requirements: [query.refresh]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1}]
rows:
  - {name: blocking, verb: query_info}
  - {name: nb, verb: query_info_nb}
steps:
  - by: a
    query_info: {keys: [query_namespaces]}
    expect: {values: {query_namespaces: {includes: [a, b]}}, unsupported: [NOT_FOUND]}
  - {by: b, finalize: {}}
  - {by: b, exit: 0}
  - sleep: 500ms
  - by: a
    "${verb}": {keys: [query_namespaces], qualifiers: {query_refresh_cache: true}}
    expect: {values: {query_namespaces: {all_of: [{includes: [a]}, {not: {includes: [b]}}]}}}
  - by: a
    "${verb}": {keys: [query_namespaces]}
    expect: {values: {query_namespaces: {all_of: [{includes: [a]}, {not: {includes: [b]}}]}}}
---
id: query.local-only
title: What only the host knows is not found locally
requirements: [query.local-only]
jobs: [{namespace: a, ranks: 1}]
queues: [{name: batch}]
rows:
  - {name: blocking, verb: query_info}
  - {name: nb, verb: query_info_nb}
steps:
  - "${verb}": {keys: [query_queue_list], qualifiers: {query_local_only: true}, required: [query_local_only]}
    note: The Standard lets the library pass this qualifier on, and the host decide what is local.
    expect: {status: NOT_FOUND, missing: [query_queue_list], profiles: {standard: [NOT_FOUND, SUCCESS]}}
  - "${verb}": {keys: [query_queue_list]}
    expect: {values: {query_queue_list: batch}}
