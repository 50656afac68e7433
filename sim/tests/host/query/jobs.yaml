# What the simulator answers about jobs, process sets and usage, where the documents leave a choice.

title: Answers follow the processes that end
nodes: [{name: "n[1-2]", memory: 1GiB}]
jobs: [{namespace: a, ranks: 4, command: "sim -v"}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - by: "a:0"
    query_info: {keys: [query_job_status], qualifiers: {query_refresh_cache: true, nspace: a}}
    expect: {values: {query_job_status: {status: SUCCESS}}}
  - by: "a:0"
    query_info: {keys: [query_namespace_info], qualifiers: {query_refresh_cache: true, nspace: a}}
    expect: {values: {query_namespace_info: [{job_info_array: {nspace: a, cmd_line: sim -v}}]}}
  - by: "a:0"
    query_info: {keys: [proc_pid], qualifiers: {query_refresh_cache: true}}
    expect: {values: {proc_pid: {type: pid}}}
  - {by: ["a:1", b], finalize: {}}
  - {by: ["a:1", b], exit: 3}
  - sleep: 1s
  - by: "a:0"
    query_info: {keys: [query_job_status], qualifiers: {query_refresh_cache: true, nspace: a}}
    expect: {values: {query_job_status: {status: JOB_NON_ZERO_TERM}}}
  - by: "a:0"
    query_info: {keys: [proc_state_status], qualifiers: {query_refresh_cache: true, procid: "a:1"}}
    expect: {values: {proc_state_status: TERM_NON_ZERO}}
  - by: "a:0"
    query_info: {keys: [query_local_proc_table], qualifiers: {query_refresh_cache: true, nspace: a}}
    expect: {values: {query_local_proc_table: [{state: RUNNING, executable_name: sim}, {exit_code: 3}]}}
  - by: "a:0"
    query_info: {keys: [query_resolve_peers], qualifiers: {query_refresh_cache: true}}
    expect: {values: {query_resolve_peers: ["a:0"]}}
  - by: "a:0"
    query_info: {keys: [query_resolve_peers], qualifiers: {query_refresh_cache: true, nspace: b}}
    expect: {values: {query_resolve_peers: {count: 0}}}
  - by: "a:0"
    query_info: {keys: [query_namespaces], qualifiers: {query_refresh_cache: true}}
    expect: {values: {query_namespaces: a}}
  - by: "a:0"
    query_info: {keys: [query_namespace_info], qualifiers: {query_refresh_cache: true, nspace: b}}
    expect: NOT_FOUND
  - by: "a:0"
    query_info: {keys: [query_job_status], qualifiers: {query_refresh_cache: true, nspace: b}}
    expect: NOT_FOUND
---
title: A missing qualifier is refused and an unknown name is not found
nodes: [{name: "n[1-2]", memory: 1GiB}]
jobs: [{namespace: a, ranks: 4, command: "sim -v"}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - {by: "a:0", query_info: {keys: [query_job_status], qualifiers: {query_refresh_cache: true}}, expect: BAD_PARAM}
  - {by: "a:0", query_info: {keys: [query_proc_table], qualifiers: {query_refresh_cache: true}}, expect: BAD_PARAM}
  - {by: "a:0", query_info: {keys: [query_pset_membership], qualifiers: {query_refresh_cache: true}}, expect: BAD_PARAM}
  - by: "a:0"
    query_info: {keys: [query_pset_names], qualifiers: {query_refresh_cache: true, range: custom}}
    expect: BAD_PARAM
  - {by: "a:0", query_info: {keys: [proc_pid], qualifiers: {query_refresh_cache: true, nspace: a}}, expect: BAD_PARAM}
  - {by: "a:0", query_info: {keys: [local_rank], qualifiers: {query_refresh_cache: true, nspace: a}}, expect: BAD_PARAM}
  - by: "a:0"
    query_info: {keys: [num_nodes], qualifiers: {query_refresh_cache: true, job_info: true, app_info: true}}
    expect: BAD_PARAM
  - by: "a:0"
    query_info: {keys: [query_proc_table], qualifiers: {query_refresh_cache: true, nspace: c}}
    expect: NOT_FOUND
  - by: "a:0"
    query_info: {keys: [query_resolve_peers], qualifiers: {query_refresh_cache: true, hostname: n3}}
    expect: NOT_FOUND
  - by: "a:0"
    query_info: {keys: [query_pset_membership], qualifiers: {query_refresh_cache: true, pset_name: s}}
    expect: NOT_FOUND
  - by: "a:0"
    query_info: {keys: [local_rank], qualifiers: {query_refresh_cache: true, nspace: a, rank: 4}}
    expect: NOT_FOUND
  - by: "a:0"
    query_info: {keys: [job_size], qualifiers: {query_refresh_cache: true, node_info: true}}
    expect: NOT_FOUND
  - by: "a:0"
    query_info: {keys: [univ_size], qualifiers: {query_refresh_cache: true, session_id: 3}}
    expect: NOT_FOUND
  - {by: "a:0", query_info: {keys: [query_memory_usage], qualifiers: {query_refresh_cache: true}}, expect: NOT_FOUND}
  - by: "a:0"
    query_info: {keys: [query_node_resource_usage], qualifiers: {query_refresh_cache: true}}
    expect: NOT_FOUND
  - {by: "a:0", query_info: {keys: [daemon_memory], qualifiers: {query_refresh_cache: true}}, expect: NOT_FOUND}
  - {by: "a:0", query_info: {keys: [client_avg_memory], qualifiers: {query_refresh_cache: true}}, expect: NOT_FOUND}
---
title: Without a namespace the nodes are those of every job
nodes: [{name: "n[1-4]"}]
jobs: [{namespace: a, ranks: 2, nodes: "n[1-2]"}, {namespace: b, ranks: 2, nodes: "n[2-3]"}]
steps:
  - by: "a:0"
    query_info: {keys: [query_resolve_node], qualifiers: {query_refresh_cache: true}}
    expect: {values: {query_resolve_node: "n1,n2,n3"}}
  - by: "a:0"
    query_info: {keys: [query_resolve_node], qualifiers: {query_refresh_cache: true, nspace: ""}}
    expect: {values: {query_resolve_node: "n1,n2,n3"}}
  - by: "a:0"
    query_info: {keys: [query_resolve_node], qualifiers: {query_refresh_cache: true, nspace: b}}
    expect: {values: {query_resolve_node: "n2,n3"}}
---
title: Having no sets or groups is an answer
nodes: [{name: "n[1-2]", memory: 1GiB}]
jobs: [{namespace: a, ranks: 4, command: "sim -v"}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - by: "a:0"
    query_info: {keys: [query_num_psets], qualifiers: {query_refresh_cache: true}}
    expect: {values: {query_num_psets: {size: 0}}}
  - by: "a:0"
    query_info: {keys: [query_pset_names], qualifiers: {query_refresh_cache: true}}
    expect: {values: {query_pset_names: {count: 0}}}
  - by: "a:0"
    query_info: {keys: [query_num_groups], qualifiers: {query_refresh_cache: true}}
    expect: {values: {query_num_groups: {size: 0}}}
  - by: "a:0"
    query_info: {keys: [query_group_names], qualifiers: {query_refresh_cache: true}}
    expect: {values: {query_group_names: {count: 0}}}
---
title: PMIX_QUERY_LOCAL_ONLY finds what the process and its server hold
nodes: [{name: "n[1-2]", memory: 1GiB}]
jobs: [{namespace: a, ranks: 4, command: "sim -v"}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - by: "a:0"
    query_info: {keys: [job_size], qualifiers: {query_refresh_cache: true, query_local_only: true}}
    expect: {values: {job_size: 4}}
  - by: "a:0"
    query_info: {keys: [local_rank], qualifiers: {query_refresh_cache: true, query_local_only: true, procid: "a:3"}}
    expect: {values: {local_rank: 1}}
  - by: "a:0"
    query_info: {keys: [query_namespaces], qualifiers: {query_refresh_cache: true, query_local_only: true}}
    expect: {values: {query_namespaces: {includes: [a]}}}
  - by: "a:0"
    query_info:
      keys: [query_resolve_peers]
      qualifiers: {query_refresh_cache: true, query_local_only: true, nspace: a}
    expect: {values: {query_resolve_peers: ["a:0", "a:1"]}}
  - by: "a:0"
    query_info: {keys: [query_resolve_node], qualifiers: {query_refresh_cache: true, query_local_only: true, nspace: a}}
    expect: {values: {query_resolve_node: "n1,n2"}}
  - by: "a:0"
    query_info:
      keys: [query_local_proc_table]
      qualifiers: {query_refresh_cache: true, query_local_only: true, nspace: a}
    expect:
      values:
        query_local_proc_table:
          - {proc: "a:0", hostname: n1, executable_name: sim, pid: {not: 0}, state: CONNECTED}
          - proc: "a:1"
  - by: "a:0"
    query_info: {keys: [query_supported_keys], qualifiers: {query_refresh_cache: true, query_local_only: true}}
    expect: {values: {query_supported_keys: {includes: [pmix.qry.lptable, pmix.qry.stabiver]}}}
  - by: "a:0"
    query_info:
      keys: [query_local_proc_table]
      qualifiers: {query_refresh_cache: true, query_local_only: true, nspace: a, hostname: n2}
    expect: NOT_FOUND
  - by: "a:0"
    query_info: {keys: [query_resolve_node], qualifiers: {query_refresh_cache: true, query_local_only: true, nspace: c}}
    expect: NOT_FOUND
  - by: "a:0"
    query_info: {keys: [query_proc_table], qualifiers: {query_refresh_cache: true, query_local_only: true, nspace: a}}
    expect: NOT_FOUND
---
title: A job's own data needs no host
nodes: [{name: "n[1-2]", memory: 1GiB}]
jobs: [{namespace: a, ranks: 4, command: "sim -v"}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
host: {without: [query]}
steps:
  - by: "a:0"
    query_info: {keys: [job_size], qualifiers: {query_refresh_cache: true}}
    expect: {values: {job_size: 4}}
---
title: A server gives its own URI
nodes: [{name: "n[1-2]", memory: 1GiB}]
jobs: [{namespace: a, ranks: 4, command: "sim -v"}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - {by: "a:0", getenv: PMIX_SERVER_URI, save: {uri: value}}
  - by: "a:0"
    query_info: {keys: [server_uri], qualifiers: {query_refresh_cache: true}}
    expect: {values: {server_uri: "${uri}"}}
  - by: "a:0"
    query_info: {keys: [server_uri], qualifiers: {query_refresh_cache: true, hostname: n2}}
    expect: NOT_FOUND
---
title: The supported keys are the library's as well as the host's
nodes: [{name: "n[1-2]", memory: 1GiB}]
jobs: [{namespace: a, ranks: 4, command: "sim -v"}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - by: "a:0"
    query_info: {keys: [query_supported_keys], qualifiers: {query_refresh_cache: true}}
    expect:
      values: {query_supported_keys: {includes: [pmix.qry.ns, pmix.qry.stabiver, pmix.qry.prabiver, pmix.qry.attrs]}}
---
title: A storage figure needs no access type
nodes: [{name: "n[1-2]", memory: 1GiB}]
jobs: [{namespace: a, ranks: 4, command: "sim -v"}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
storage:
  - id: s
    max_bandwidth: {read: 200, write: 120}
    bandwidth: {read: 5, write: 7}
    iops: {write: 3}
    max_iops: {read: 9, write: 8, read_write: 6}
steps:
  - by: "a:0"
    query_info: {keys: [storage_bw_max], qualifiers: {query_refresh_cache: true, storage_id: s}}
    expect: {values: {storage_bw_max: 200}}
  - by: "a:0"
    query_info: {keys: [storage_bw_cur], qualifiers: {query_refresh_cache: true, storage_id: s}}
    expect: {values: {storage_bw_cur: 7}}
  - by: "a:0"
    query_info: {keys: [storage_iops_cur], qualifiers: {query_refresh_cache: true, storage_id: s}}
    expect: {values: {storage_iops_cur: 3}}
  - by: "a:0"
    query_info: {keys: [storage_iops_max], qualifiers: {query_refresh_cache: true, storage_id: s}}
    expect: {values: {storage_iops_max: 6}}
  - by: "a:0"
    query_info: {keys: [storage_suggested_xfer_size], qualifiers: {query_refresh_cache: true, storage_id: s}}
    expect: NOT_FOUND
  - by: "a:0"
    query_info:
      keys: [storage_bw_max]
      qualifiers: {query_refresh_cache: true, storage_id: s, storage_access_type: rdwr}
    expect: NOT_FOUND
---
title: A qualifier implies its realm
nodes: [{name: "n[1-2]", memory: 1GiB}]
jobs: [{namespace: a, ranks: 4, command: "sim -v"}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - by: "a:0"
    query_info: {keys: [hostname], qualifiers: {query_refresh_cache: true}}
    expect: {values: {hostname: n1}}
  - by: "a:0"
    query_info: {keys: [hostname], qualifiers: {query_refresh_cache: true, nodeid: 1}}
    expect: {values: {hostname: n2}}
  - by: "a:0"
    query_info: {keys: [num_nodes], qualifiers: {query_refresh_cache: true, session_id: 2}}
    expect: {values: {num_nodes: 1}}
  - by: "a:0"
    query_info: {keys: [avail_phys_memory], qualifiers: {query_refresh_cache: true, hostname: n2}}
    expect: {values: {avail_phys_memory: 1073741824}}
---
title: A set is in a range if a member is
nodes: [{name: "n[1-2]", memory: 1GiB}]
jobs: [{namespace: a, ranks: 4, command: "sim -v"}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
process_sets:
  - {name: own, members: "a:0"}
  - {name: near, members: "a:1"}
  - {name: far, members: "a:2-3"}
  - {name: alien, members: b}
steps:
  - by: "a:0"
    query_info: {keys: [query_pset_names], qualifiers: {query_refresh_cache: true, range: proc_local}}
    expect: {values: {query_pset_names: [own]}}
  - by: "a:0"
    query_info: {keys: [query_pset_names], qualifiers: {query_refresh_cache: true, range: local}}
    expect: {values: {query_pset_names: [own, near]}}
  - by: "a:0"
    query_info: {keys: [query_num_psets], qualifiers: {query_refresh_cache: true, range: namespace}}
    expect: {values: {query_num_psets: 3}}
  - by: "a:0"
    query_info: {keys: [query_num_psets], qualifiers: {query_refresh_cache: true}}
    expect: {values: {query_num_psets: 3}}
  - by: "a:0"
    query_info: {keys: [query_num_psets], qualifiers: {query_refresh_cache: true, range: global}}
    expect: {values: {query_num_psets: 4}}
---
title: Usage is of living processes
nodes: [{name: "n[1-2]", memory: 1GiB}]
jobs: [{namespace: a, ranks: 4, command: "sim -v"}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
resource_usage:
  processes: [{of: "a:0", rss: 100MiB, threads: 2}, {of: "a:1", rss: 300MiB}]
  nodes: [{of: "n[1-2]", daemon_memory: 24MiB, load: 1.5}]
steps:
  - by: "a:0"
    query_info: {keys: [query_proc_resource_usage], qualifiers: {query_refresh_cache: true, procid: "a:0"}}
    expect:
      values:
        query_proc_resource_usage:
          - proc_resource_usage:
              - procid: "a:0"
              - proc_rss: 100
              - proc_num_threads: 2
              - proc_sample_time: 1577836800
  - by: "a:0"
    query_info:
      keys: [query_memory_usage]
      qualifiers: {query_refresh_cache: true, query_report_avg: true, query_report_minmax: true}
    expect:
      values: {query_memory_usage: {query_report_avg: {proc_rss: 200}, query_report_minmax: {proc_rss: [100, 300]}}}
  - by: "a:0"
    query_info: {keys: [query_node_resource_usage], qualifiers: {query_refresh_cache: true}}
    expect: {values: {query_node_resource_usage: [{node_resource_usage: {node_mem_free: 600, node_load_avg: 1.5}}]}}
  - by: "a:0"
    query_info: {keys: [query_node_resource_usage], qualifiers: {query_refresh_cache: true, jobid: "2.1"}}
    expect: {values: {query_node_resource_usage: [{node_resource_usage: {hostname: n2}}]}}
  - {by: "a:1", exit: 0}
  - sleep: 1s
  - by: "a:0"
    query_info: {keys: [client_avg_memory], qualifiers: {query_refresh_cache: true}}
    expect: {values: {client_avg_memory: 100}}
---
title: The host describes what it offers
nodes: [{name: "n[1-2]", memory: 1GiB}]
jobs: [{namespace: a, ranks: 4, command: "sim -v"}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
host: {without: [lookup, spawn]}
steps:
  - by: "a:0"
    query_info: {keys: [query_authorizations], qualifiers: {query_refresh_cache: true}}
    expect: {values: {query_authorizations: {all_of: [{includes: [publish, query]}, {not: {includes: [lookup]}}]}}}
  - by: "a:0"
    query_info: {keys: [query_avail_servers], qualifiers: {query_refresh_cache: true}}
    expect:
      values:
        query_avail_servers:
          - server_info_array:
              - nspace: pmixsim-host
              - rank: 0
              - server_hostname: n1
              - server_start_time: {contains: "Wed Jan  1 00:00:00 2020"}
  - {by: "a:0", query_info: {keys: [query_debug_support], qualifiers: {query_refresh_cache: true}}, expect: NOT_FOUND}
