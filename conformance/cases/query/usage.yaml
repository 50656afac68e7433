id: query.memory-usage
title: A process's memory is reported, in whatever layout
requirements: [query.memory-usage]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: app, ranks: 4}, {namespace: other, ranks: 1, nodes: n2}]
resource_usage:
  processes:
    - {of: "app:0", rss: 1111MiB}
    - {of: "app:1", rss: 3333MiB}
    - {of: "app:2", rss: 4444MiB}
    - {of: "app:3", rss: 8888MiB}
  nodes: [{of: n1, daemon_memory: 24MiB}, {of: n2, daemon_memory: 48MiB}]
steps:
  - by: "app:0"
    query_info: {keys: [query_memory_usage], qualifiers: {procid: "app:1"}}
    expect: {values: {query_memory_usage: {all_of: [{contains: "3333"}, {not: {contains: "8888"}}]}}, unsupported: [NOT_FOUND]}
---
id: query.proc-resource-usage
title: Usage is of one process, or of each for the wildcard rank
requirements: [query.proc-resource-usage]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: app, ranks: 4}, {namespace: other, ranks: 1, nodes: n2}]
resource_usage:
  processes:
    - {of: "app:0", rss: 1111MiB}
    - {of: "app:1", rss: 3333MiB}
    - {of: "app:2", rss: 4444MiB}
    - {of: "app:3", rss: 8888MiB}
  nodes: [{of: n1, daemon_memory: 24MiB}, {of: n2, daemon_memory: 48MiB}]
steps:
  - by: "app:0"
    query_info: {keys: [query_proc_resource_usage], qualifiers: {procid: "app:3"}}
    expect: {values: {query_proc_resource_usage: {all_of: [{contains: "8888"}, {not: {contains: "3333"}}]}}, unsupported: [NOT_FOUND]}
  - by: "app:0"
    query_info: {keys: [query_proc_resource_usage], qualifiers: {procid: "app:*"}}
    expect: {values: {query_proc_resource_usage: {count: 4}}, unsupported: [NOT_FOUND]}
---
id: query.node-resource-usage
title: PMIX_NSPACE selects the namespace's nodes
requirements: [query.node-resource-usage]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: app, ranks: 4}, {namespace: other, ranks: 1, nodes: n2}]
resource_usage:
  processes:
    - {of: "app:0", rss: 1111MiB}
    - {of: "app:1", rss: 3333MiB}
    - {of: "app:2", rss: 4444MiB}
    - {of: "app:3", rss: 8888MiB}
  nodes: [{of: n1, daemon_memory: 24MiB}, {of: n2, daemon_memory: 48MiB}]
steps:
  - by: "app:0"
    query_info: {keys: [query_node_resource_usage], qualifiers: {nspace: app}}
    expect: {values: {query_node_resource_usage: {all_of: [{contains: n1}, {contains: n2}]}}, unsupported: [NOT_FOUND]}
  - by: "app:0"
    query_info: {keys: [query_node_resource_usage], qualifiers: {nspace: other}}
    expect: {values: {query_node_resource_usage: {all_of: [{contains: "n2"}, {not: {contains: "n1"}}]}}, unsupported: [NOT_FOUND]}
---
id: query.daemon-memory
title: The daemon is that of the caller's node
requirements: [query.daemon-memory]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: app, ranks: 4}, {namespace: other, ranks: 1, nodes: n2}]
resource_usage:
  processes:
    - {of: "app:0", rss: 1111MiB}
    - {of: "app:1", rss: 3333MiB}
    - {of: "app:2", rss: 4444MiB}
    - {of: "app:3", rss: 8888MiB}
  nodes: [{of: n1, daemon_memory: 24MiB}, {of: n2, daemon_memory: 48MiB}]
steps:
  - by: "app:0"
    query_info: {keys: [daemon_memory]}
    expect: {values: {daemon_memory: {float: 24}}, unsupported: [NOT_FOUND]}
  - by: "app:2"
    query_info: {keys: [daemon_memory]}
    expect: {values: {daemon_memory: {float: 48}}, unsupported: [NOT_FOUND]}
---
id: query.client-avg-memory
title: The mean is over the clients of the caller's node
requirements: [query.client-avg-memory]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: app, ranks: 4}, {namespace: other, ranks: 1, nodes: n2}]
resource_usage:
  processes:
    - {of: "app:0", rss: 1111MiB}
    - {of: "app:1", rss: 3333MiB}
    - {of: "app:2", rss: 4444MiB}
    - {of: "app:3", rss: 8888MiB}
  nodes: [{of: n1, daemon_memory: 24MiB}, {of: n2, daemon_memory: 48MiB}]
steps:
  - by: "app:0"
    query_info: {keys: [client_avg_memory]}
    expect: {values: {client_avg_memory: {float: 2222}}, unsupported: [NOT_FOUND]}
---
id: query.report-avg
title: The mean is reported
requirements: [query.report-avg]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: app, ranks: 4}, {namespace: other, ranks: 1, nodes: n2}]
resource_usage:
  processes:
    - {of: "app:0", rss: 1111MiB}
    - {of: "app:1", rss: 3333MiB}
    - {of: "app:2", rss: 4444MiB}
    - {of: "app:3", rss: 8888MiB}
  nodes: [{of: n1, daemon_memory: 24MiB}, {of: n2, daemon_memory: 48MiB}]
steps:
  - by: "app:0"
    query_info: {keys: [query_proc_resource_usage], qualifiers: {hostname: n1, query_report_avg: true}}
    expect: {values: {query_proc_resource_usage: {contains: "2222"}}, unsupported: [NOT_FOUND]}
---
id: query.report-minmax
title: The extremes are reported
requirements: [query.report-minmax]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: app, ranks: 4}, {namespace: other, ranks: 1, nodes: n2}]
resource_usage:
  processes:
    - {of: "app:0", rss: 1111MiB}
    - {of: "app:1", rss: 3333MiB}
    - {of: "app:2", rss: 4444MiB}
    - {of: "app:3", rss: 8888MiB}
  nodes: [{of: n1, daemon_memory: 24MiB}, {of: n2, daemon_memory: 48MiB}]
steps:
  - by: "app:0"
    query_info: {keys: [query_memory_usage], qualifiers: {procid: "app:*", query_report_minmax: true}}
    expect: {values: {query_memory_usage: {all_of: [{contains: "1111"}, {contains: "8888"}, {not: {contains: "3333"}}]}}, unsupported: [NOT_FOUND]}
