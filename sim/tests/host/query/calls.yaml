# What the library does with a query, where the documents leave a choice.

title: Stopping the engine first delivers a local answer
jobs: [{namespace: a}]
steps:
  - c: query_then_stop
---
title: A process that is cut off gets UNREACH but keeps its cache
jobs: [{namespace: a}]
steps:
  - query_info: [query_namespaces]
  - fault: {disconnect: "a:0"}
  - sleep: 1s
  - {query_info: [query_queue_list], expect: UNREACH}
  - {query_info_nb: [query_queue_list], expect: UNREACH}
  - {query_info: [query_namespaces], expect: {values: {query_namespaces: a}}}
---
title: PMIX_QUERY_LOCAL_ONLY reads the cache
jobs: [{namespace: a}]
steps:
  - query_info: [query_namespaces]
  - query_info: {keys: [query_namespaces], qualifiers: {query_local_only: true}}
    expect: {values: {query_namespaces: a}}
---
title: A malformed query is a bad parameter
jobs: [{namespace: a}]
steps:
  - {query_info: {keys: []}, expect: BAD_PARAM}
  - {query_info: [query_results], expect: BAD_PARAM}
  - {query_info: [query_qualifiers], expect: BAD_PARAM}
  - {query_info: [query_namespaces, query_attribute_support], expect: BAD_PARAM}
  - {query_info: {keys: [query_namespaces], qualifiers: {rank: 0}}, expect: BAD_PARAM}
---
title: Only the blocking form gives the ABI before init
jobs: [{namespace: a, init: false}]
steps:
  - {query_info_nb: [query_stable_abi_version], expect: INIT}
---
title: Under the manual a callback's array is the caller's own
jobs: [{namespace: a}]
steps:
  - {c: query_callback_keeps_array, expect: {value: {bool: false}}}
---
title: Under the Standard a callback's array stays the library's
profile: standard
jobs: [{namespace: a}]
steps:
  - {c: query_callback_keeps_array, expect: {value: {bool: true}}}
---
title: What one host registers is unknown to the servers of the others
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: n1, register_attributes: {function: extra, attrs: [timeout]}}
  - {by: n2, register_attributes: {function: other, attrs: [timeout]}}
  - {by: n2, register_attributes: {function: extra, attrs: [wait]}}
  - {by: n3, register_attributes: {function: extra, attrs: [timeout]}}
  - {by: n1, register_attributes: {function: other, attrs: [wait]}}
  - {by: [n1, n2, n3], register_attributes: {function: extra, attrs: [wait]}, expect: REPEAT_ATTR_REGISTRATION}
  - {by: [n1, n2, n3], register_attributes: {function: lookup, attrs: [wait]}, expect: REPEAT_ATTR_REGISTRATION}
  - {by: n3, register_attributes: {function: other, attrs: [wait]}}
