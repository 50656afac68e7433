id: query.namespaces
title: Every running job is listed
requirements: [query.namespaces]
jobs: [{namespace: app, ranks: 2}, {namespace: other, ranks: 1}]
steps:
  - by: "app:0"
    query_info: {keys: [query_namespaces]}
    expect: {values: {query_namespaces: {all_of: [{type: string}, {includes: ["${namespace}"]}]}}, unsupported: [NOT_FOUND]}
  - by: "other"
    query_info: {keys: [query_namespaces]}
    expect: {values: {query_namespaces: {includes: [app, other]}}, unsupported: [NOT_FOUND]}
---
id: query.namespace-info
title: A namespace comes with its command line, and PMIX_NSPACE selects it
requirements: [query.namespace-info]
jobs: [{namespace: app, ranks: 2}, {namespace: other, ranks: 1}]
steps:
  - by: "app:0"
    query_info: {keys: [query_namespace_info]}
    expect: {values: {query_namespace_info: {includes: [{contains: app}, {contains: other}]}}, unsupported: [NOT_FOUND]}
  - by: "app:0"
    query_info: {keys: [query_namespace_info], qualifiers: {nspace: "${namespace}"}, required: [nspace]}
    expect: {values: {query_namespace_info: {all_of: [{not: {includes: [{contains: '"other"'}]}}, {contains: "${namespace}"}, {any_of: [{contains: CMD_LINE}, {contains: APP_ARGV}]}]}}, unsupported: [NOT_FOUND]}
---
id: query.job-status
title: A running job has a status
requirements: [query.job-status]
jobs: [{namespace: app, ranks: 2}]
steps:
  - by: "app:0"
    query_info: {keys: [query_job_status], qualifiers: {nspace: "${namespace}"}}
    expect: {values: {query_job_status: {type: status}}, unsupported: [NOT_FOUND]}
---
id: query.proc-table
title: The table has every rank in order, with its node and its pid
requirements: [query.proc-table]
jobs: [{namespace: app, ranks: 2}]
steps:
  - by: "app:0"
    query_info: {keys: [query_proc_table], qualifiers: {nspace: "${namespace}"}}
    expect: {values: {query_proc_table: [{proc: "app:0", hostname: "${node}", pid: {between: [1, 2147483647]}}, {proc: "app:1"}]}, unsupported: [NOT_FOUND]}
---
id: query.proc-table-nodes
title: The table has the ranks of other nodes too
requirements: [query.proc-table]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: app, ranks: 4}]
steps:
  - by: "app:0"
    query_info: {keys: [query_proc_table], qualifiers: {nspace: "${namespace}"}}
    expect: {values: {query_proc_table: [{proc: "app:0", hostname: n1}, {proc: "app:1", hostname: n1}, {proc: "app:2", hostname: n2}, {proc: "app:3", hostname: n2}]}, unsupported: [NOT_FOUND]}
---
id: query.local-proc-table
title: The local table has the caller's node alone
requirements: [query.local-proc-table]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: app, ranks: 4}]
steps:
  - by: "app:0"
    query_info: {keys: [query_local_proc_table], qualifiers: {nspace: "${namespace}"}}
    expect: {values: {query_local_proc_table: [{proc: "app:0"}, {proc: "app:1"}]}, unsupported: [NOT_FOUND]}
  - by: "app:3"
    query_info: {keys: [query_local_proc_table], qualifiers: {nspace: "${namespace}"}}
    expect: {values: {query_local_proc_table: [{proc: "app:2"}, {proc: "app:3"}]}, unsupported: [NOT_FOUND]}
---
id: query.local-proc-table-named
title: PMIX_HOSTNAME chooses the node of the local table
requirements: [query.local-proc-table]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: app, ranks: 4}]
steps:
  - by: "app:0"
    query_info: {keys: [query_local_proc_table], qualifiers: {nspace: "${namespace}", hostname: n2}, required: [hostname]}
    expect: {values: {query_local_proc_table: [{proc: "app:2"}, {proc: "app:3"}]}, unsupported: [NOT_FOUND]}
---
id: query.resolve-peers
title: A namespace's peers on a node leave out other jobs
requirements: [query.resolve-peers]
jobs: [{namespace: app, ranks: 2}, {namespace: other, ranks: 1}]
steps:
  - by: "app:0"
    query_info: {keys: [query_resolve_peers], qualifiers: {nspace: "${namespace}", hostname: "${node}"}}
    expect: {values: {query_resolve_peers: {members: ["app:0", "app:1"]}}, unsupported: [NOT_FOUND]}
---
id: query.resolve-peers-remote
title: The peers are those of the named node
requirements: [query.resolve-peers]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: app, ranks: 4}]
steps:
  - by: "app:0"
    query_info: {keys: [query_resolve_peers], qualifiers: {nspace: "${namespace}", hostname: n2}}
    expect: {values: {query_resolve_peers: {members: ["app:2", "app:3"]}}, unsupported: [NOT_FOUND]}
---
id: query.resolve-node
title: Only the nodes that hold the namespace's ranks are listed
requirements: [query.resolve-node]
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: app, ranks: 2, nodes: [n1, n3]}]
steps:
  - by: "app:0"
    query_info: {keys: [query_resolve_node], qualifiers: {nspace: "${namespace}"}}
    expect: {values: {query_resolve_node: {members: [n1, n3]}}, unsupported: [NOT_FOUND]}
