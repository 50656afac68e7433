# The files of test_explain.c.

#> name: two obstacles
users: [{name: u, uid: 1, gid: 1}, {name: v, uid: 2, gid: 2}]
jobs: [{namespace: a}, {namespace: b, user: v, session: 2}]
steps:
  - by: a
    publish: {data: {k: v}}
  - by: b
    lookup: [k]
    expect: NOT_FOUND
---
#> name: access list
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: 'a:0'
    publish: {data: {k: v}, info: {access_userids: [7]}}
  - by: 'a:1'
    lookup: [k]
    expect: NO_PERMISSIONS
---
#> name: data that is gone
nodes: [{name: 'node[1-2]'}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - by: 'a:0'
    publish: {data: {once: v}, info: {persistence: first_read}}
  - by: 'a:0'
    publish: {data: {mine: v}, info: {persistence: proc}}
  - by: 'a:0'
    publish: {data: {taken: v, kept: v}}
  - by: 'a:0'
    publish: {data: {kept: w}}
    expect: DUPLICATE_KEY
  - by: 'a:0'
    unpublish: [taken]
  - by: 'a:0'
    unpublish: {keys: [kept], info: {range: global}}
  - by: 'a:1'
    lookup: [once]
  - by: 'a:0'
    finalize: {}
  - by: 'a:0'
    exit: 0
  - by: 'a:2'
    lookup: [once, mine, taken, never]
    expect: NOT_FOUND
---
#> name: waiting lookup
nodes: [{name: 'node[1-2]'}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - by: 'a:1'
    lookup: {keys: [k], info: {wait: 0}}
    background: true
  - sleep: 5s
  - by: 'a:0'
    publish: {data: {k: v}}
  - by: 'a:2'
    lookup: {keys: [j], info: {wait: 0, timeout: 2}}
    expect: TIMEOUT
---
#> name: stale value
nodes: [{name: 'node[1-2]'}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - by: 'a:0'
    put: {key: k, value: old}
  - by: 'a:0'
    commit: {}
  - by: 'a:2'
    get: {proc: 'a:0', key: k}
  - by: 'a:0'
    put: {key: k, value: new}
  - by: 'a:0'
    commit: {}
  - by: 'a:2'
    get: {proc: 'a:0', key: k}
    expect: {value: old}
  - by: 'a:2'
    get: {proc: 'a:0', key: k, info: {get_refresh_cache: true}}
    expect: {value: new}
---
#> name: cached query
jobs: [{namespace: a}, {namespace: b}]
steps:
  - by: a
    query_info: [query_namespaces]
  - by: b
    finalize: {}
  - by: b
    exit: 0
  - by: a
    query_info: [query_namespaces]
  - by: a
    query_info: {keys: [query_namespaces], qualifiers: {query_refresh_cache: true}}
---
#> name: gets that find nothing
nodes: [{name: 'node[1-2]'}]
jobs: [{namespace: a, ranks: 4}]
host: {without: [direct_modex]}
steps:
  - by: 'a:0'
    put: {key: k, value: v}
  - by: 'a:0'
    put: {key: i, value: v, scope: internal}
  - by: 'a:0'
    commit: {}
  - by: 'a:1'
    get: {proc: 'a:0', key: k, info: {optional: true}}
    expect: NOT_FOUND
  - by: 'a:1'
    get: {proc: 'a:0', key: i, info: {immediate: true}}
    expect: NOT_FOUND
  - by: 'a:2'
    get: {proc: 'a:0', key: k}
    expect: NOT_FOUND
  - by: 'a:1'
    get: {proc: 'a:*', key: k}
    expect: NOT_FOUND
  - by: 'a:1'
    get: {proc: 'a:0', key: typo, info: {timeout: 1}}
    expect: TIMEOUT
---
#> name: fence that times out
nodes: [{name: 'node[1-2]'}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - by: 'a:0-1'
    fence: {info: {timeout: 1}}
    expect: TIMEOUT
---
#> name: out of range
nodes: [{name: 'node[1-2]'}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - by: 'a:0'
    publish: {data: {k: v}, info: {range: local}}
  - by: 'a:2'
    lookup: [k]
---
#> name: not committed
nodes: [{name: 'node[1-2]'}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - by: 'a:0'
    put: {key: k, value: v}
  - by: 'a:2'
    get: {proc: 'a:0', key: k}
---
#> name: 300 ranks
nodes: [{name: 'n[1-10]'}]
jobs: [{namespace: a, ranks: 300}]
steps:
  - put: {key: k, value: '${rank}'}
  - commit: {}
---
#> name: control characters
title: "a\e[31m"
note: "b\e[31m"
jobs: [{namespace: a}]
steps:
  - note: "c\e"
    publish: {data: {"k\e": "v\e"}}
