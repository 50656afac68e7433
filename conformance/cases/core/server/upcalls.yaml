id: server.upcall-held
title: A call waits for the host's callback, and ends with its status
requirements: [server.upcall-held]
jobs: &one_host [{namespace: h, ranks: 1, init: false}, {namespace: c, ranks: 2, init: false}]
rows: &calls
  - {name: publish, verb: publish, call: {data: {k: v}}}
  - {name: lookup, verb: lookup, call: {keys: [k]}}
  - {name: unpublish, verb: unpublish, call: {keys: [k]}}
  - {name: query, verb: query_info, call: {keys: [query_queue_list]}}
  - {name: fence_nb, verb: fence, call: {}}
steps:
  - &clean {by: h, environment: {}, note: "h is going to be a host, and no client of its launcher."}
  - {by: h, server_init: {module: {"${name}": SUCCESS}, info: &settings {hostname: "n${rank}", server_nspace: h, server_rank: "${rank}"}}}
  - &apart {by: h, server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;1", info: &sizes {session_id: 1, univ_size: 2, job_size: 2, max_procs: 2}}}
  - &first
    repeat: 1
    note: The host prepares c:0, which takes the environment as if it had been forked.
    steps:
      - {by: "h:0", server_register_client: {proc: "c:0", server_object: 70}, save: {user: values.userid, group: values.grpid}}
      - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
      - {by: "c:0", environment: "${env}"}
  - &init {by: "c:0", init: {}}
  - {by: "c:0", "${verb}": "${call}", background: true, expect: {status: NO_PERMISSIONS, elapsed: 200ms..1h}}
  - {by: h, await_upcall: "${name}"}
  - sleep: 300ms
  - {by: h, answer_upcall: {slot: "${name}", status: NO_PERMISSIONS}}
---
id: server.upcall-refused
title: A call ends with the error that its slot returns
requirements: [server.upcall-refused]
jobs: *one_host
rows: *calls
steps:
  - *clean
  - {by: h, server_init: {module: {"${name}": NO_PERMISSIONS}, info: *settings}}
  - *apart
  - *first
  - *init
  - {by: "c:0", "${verb}": "${call}", expect: NO_PERMISSIONS}
---
id: server.upcall-done
title: A call succeeds when its slot says that it is done
requirements: [server.upcall-done]
jobs: *one_host
rows:
  - {name: publish, call: {data: {k: v}}}
  - {name: unpublish, call: {keys: [k]}}
steps:
  - *clean
  - {by: h, server_init: {module: {"${name}": OPERATION_SUCCEEDED}, info: *settings}}
  - &together {by: h, server_register_nspace: {nspace: c, nlocalprocs: 2, nodes: n0, ranks: "0,1", info: *sizes}}
  - *first
  - *init
  - {by: "c:0", "${name}": "${call}", expect: {unsupported: []}}
---
id: server.upcall-arguments
title: The host is told who asks, and for what
requirements: ["server.${name}-arguments"]
jobs: *one_host
rows:
  - {name: publish, call: {data: {k: v, n: {uint32: 4}}}, seen: {proc: "c:1", k: v, n: {uint32: 4}}}
  - {name: lookup, call: {keys: [k, n]}, seen: {proc: "c:1", keys: {members: [k, n]}}}
  - {name: unpublish, call: {keys: [k, n]}, seen: {proc: "c:1", keys: {members: [k, n]}}}
steps:
  - *clean
  - {by: h, server_init: {module: {"${name}": NO_PERMISSIONS}, info: *settings}}
  - *together
  - &second
    repeat: 1
    note: The host prepares c:1, which takes the environment as if it had been forked.
    steps:
      - {by: "h:0", server_register_client: {proc: "c:1", server_object: 71}, save: {user: values.userid, group: values.grpid}}
      - {by: "h:0", server_setup_fork: "c:1", save: {env: value}}
      - {by: "c:1", environment: "${env}"}
  - {by: "c:1", init: {}}
  - {by: "c:1", "${name}": "${call}", expect: ANY}
  - {by: h, await_upcall: "${name}", expect: {values: "${seen}"}}
---
id: server.upcall-required
title: A required directive that the library cannot know is left to the host
requirements: [server.upcall-required]
jobs: *one_host
rows: [{name: lookup}, {name: unpublish}]
steps:
  - *clean
  - {by: h, server_init: {module: {"${name}": NO_PERMISSIONS}, info: *settings}}
  - *together
  - *first
  - *init
  - {by: "c:0", "${name}": {keys: [k], info: {example.unknown: x}}, required: [example.unknown], expect: {status: ANY, unsupported: []}}
  - {by: h, await_upcall: "${name}", expect: {values: {required: {includes: [example.unknown]}}}}
---
id: server.upcall-processed
title: A required directive that only the library can meet is not left to the host
requirements: [server.upcall-processed, support.directive-processed, "${supported}"]
note: Every library must support these two. It may mark it, or keep it to itself.
jobs: *one_host
rows:
  - {name: get_pointer_values, supported: get.pointer-values}
  - {name: get_static_values, supported: get.static-values}
steps:
  - *clean
  - {by: h, server_init: {module: {direct_modex: SUCCESS}, info: *settings}}
  - *apart
  - *first
  - *init
  - by: "c:0"
    get: {key: k, proc: "c:1", info: {"${name}": true}}
    required: ["${name}"]
    background: true
    expect: {status: ANY_ERROR, unsupported: []}
  - {by: h, await_upcall: direct_modex, expect: {missing: [required]}}
  - {by: h, answer_upcall: {slot: direct_modex, status: NOT_FOUND}}
---
id: server.upcall-results-copied
title: A lookup's data outlives the host's, which is freed when the callback returns
requirements: [server.upcall-results-copied]
jobs: *one_host
steps:
  - *clean
  - {by: h, server_init: {module: {lookup: SUCCESS}, info: *settings}}
  - *together
  - *first
  - *init
  - {by: "c:0", lookup: [k], background: true, expect: {values: {k: a value that is long enough to be allocated}}}
  - {by: h, answer_upcall: {slot: lookup, results: {k: a value that is long enough to be allocated}}}
---
id: server.query-arguments
title: The host gets a query, and the requester its results
requirements: [server.query-arguments]
jobs: *one_host
steps:
  - *clean
  - &answers {by: h, server_init: {module: {query: SUCCESS, publish: NO_PERMISSIONS}, info: *settings}}
  - *together
  - *second
  - {by: "c:1", init: {}}
  - &ask {by: "c:1", query_info: {keys: [query_queue_list]}, background: true, expect: {value: {contains: batch}}}
  - {by: h, await_upcall: query, expect: {values: {proc: "c:1", keys: [PMIX_QUERY_QUEUE_LIST]}}}
  - &answer {by: h, answer_upcall: {slot: query, results: {PMIX_QUERY_QUEUE_LIST: batch}}}
---
id: server.query-ids
title: The host gets the ids of whoever queries
requirements: ["server.query-${name}-id"]
jobs: *one_host
rows:
  - {name: user, seen: {userid: "${user}"}}
  - {name: group, seen: {grpid: "${group}"}}
steps:
  - *clean
  - *answers
  - *together
  - *second
  - {by: "c:1", init: {}}
  - *ask
  - {by: h, await_upcall: query, expect: {values: "${seen}"}}
  - *answer
---
id: server.others-served
title: A client is served while the host has another's query
requirements: [server.upcall-others-served]
jobs: *one_host
steps:
  - *clean
  - *answers
  - *together
  - *first
  - *second
  - {by: c, init: {}}
  - *ask
  - {by: h, await_upcall: query}
  - {by: "c:0", publish: {data: {k: v}}, expect: ANY}
  - {by: h, await_upcall: publish}
  - *answer
