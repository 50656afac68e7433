id: query.session-realm
title: The session has more nodes than the caller's job
requirements: [query.session-realm, query.requester]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: app, ranks: 1, nodes: n1}, {namespace: other, ranks: 1, nodes: n2}]
steps:
  - by: "app:0"
    query_info: {keys: [num_nodes], qualifiers: {session_info: true}}
    expect: {values: {num_nodes: 2}, unsupported: [NOT_FOUND]}
---
id: query.job-realm
title: The job is the one that is named
requirements: [query.job-realm]
jobs: [{namespace: app, ranks: 2}, {namespace: other, ranks: 1}]
steps:
  - by: "app:0"
    query_info: {keys: [job_size], qualifiers: {job_info: true, procid: "other:*"}}
    expect: {values: {job_size: 1}, unsupported: [NOT_FOUND]}
  - by: "app:0"
    query_info: {keys: [job_size], qualifiers: {job_info: true, procid: "app:*"}}
    expect: {values: {job_size: 2}, unsupported: [NOT_FOUND]}
---
id: query.app-realm
title: The application is the named process's
requirements: [query.app-realm]
jobs: [{namespace: app, apps: [{ranks: 1}, {ranks: 2}]}]
steps:
  - by: "app:0"
    query_info: {keys: [app_size], qualifiers: {app_info: true, procid: "app:2"}}
    expect: {values: {app_size: 2}, unsupported: [NOT_FOUND]}
  - by: "app:0"
    query_info: {keys: [app_size], qualifiers: {app_info: true, procid: "app:0"}}
    expect: {values: {app_size: 1}, unsupported: [NOT_FOUND]}
  - by: "app:0"
    query_info: {keys: [local_size], qualifiers: {app_info: true, procid: "app:2"}}
    expect: {values: {local_size: 2}, unsupported: [NOT_FOUND]}
---
id: query.node-realm
title: The node is the named process's
requirements: [query.node-realm]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: app, ranks: 3}]
steps:
  - by: "app:0"
    query_info: {keys: [node_size], qualifiers: {node_info: true, procid: "app:0"}}
    expect: {values: {node_size: 2}, unsupported: [NOT_FOUND]}
  - by: "app:0"
    query_info: {keys: [node_size], qualifiers: {node_info: true, procid: "app:2"}}
    expect: {values: {node_size: 1}, unsupported: [NOT_FOUND]}
---
id: query.proc-realm
title: The process is named in either form
requirements: [query.proc-realm]
jobs: [{namespace: app, ranks: 2}]
rows:
  - {name: procid, qualifiers: {pmix.proc.info: {bool: true}, procid: "app:1"}}
  - {name: nspace-and-rank, qualifiers: {pmix.proc.info: {bool: true}, nspace: "${namespace}", rank: 1}}
steps:
  - by: "app:0"
    query_info: {keys: [rank], qualifiers: "${qualifiers}"}
    expect: {values: {rank: 1}, unsupported: [NOT_FOUND]}
