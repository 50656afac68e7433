id: server.no-module
title: Under a host with no slots, clients connect, read their job's data and finalize
requirements: [server.init-null-module, server.connected-optional, server.listener-own, server.fork-connects]
jobs: &one_host [{namespace: h, ranks: 1, init: false}, {namespace: c, ranks: 2, init: false}]
rows:
  - {name: "null", call: {info: &settings {hostname: "n${rank}", server_nspace: h, server_rank: "${rank}"}}}
  - {name: empty, call: {module: {}, info: *settings}}
steps:
  - &clean {by: h, environment: {}, note: "h is going to be a host, and no client of its launcher."}
  - {by: h, server_init: "${call}"}
  - &together {by: h, server_register_nspace: {nspace: c, nlocalprocs: 2, nodes: n0, ranks: "0,1", info: &sizes {session_id: 1, univ_size: 2, job_size: 2, max_procs: 2}}}
  - &first
    repeat: 1
    note: The host prepares c:0, which takes the environment as if it had been forked.
    steps:
      - {by: "h:0", server_register_client: {proc: "c:0", server_object: 70}, save: {user: values.userid, group: values.grpid}}
      - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
      - {by: "c:0", environment: "${env}"}
  - &second
    repeat: 1
    note: The host prepares c:1, which takes the environment as if it had been forked.
    steps:
      - {by: "h:0", server_register_client: {proc: "c:1", server_object: 71}, save: {user: values.userid, group: values.grpid}}
      - {by: "h:0", server_setup_fork: "c:1", save: {env: value}}
      - {by: "c:1", environment: "${env}"}
  - {by: c, init: {}, expect: {value: "c:${rank}"}}
  - {by: c, get: {key: PMIX_UNIV_SIZE, proc: "c:*"}, expect: {value: 2}}
  - {by: c, finalize: {}}
---
id: server.identity
title: The host's own query comes from the identity that it gave its server
requirements: [server.init-identity, server.host-is-client]
jobs: *one_host
steps:
  - *clean
  - {by: h, server_init: {module: {query: NOT_FOUND}, info: {server_nspace: boss, server_rank: 7}}}
  - {by: h, query_info: {keys: [query_queue_list]}, expect: ANY_ERROR}
  - {by: h, await_upcall: query, expect: {values: {proc: {nspace: boss, rank: 7}}}}
---
id: server.init-attributes
title: The attributes that the Standard asks of every library may be required
requirements: ["server.${requirement}"]
note: The manual makes them all optional.
jobs: *one_host
rows:
  - {name: directories, requirement: init-directories, role: server_gateway, set: false, needed: [server_tmpdir, system_tmpdir]}
  - {name: tools, requirement: init-roles, role: server_tool_support, set: true, needed: [server_tool_support]}
  - {name: system, requirement: init-roles, role: server_system_support, set: true, needed: [server_system_support]}
  - {name: session, requirement: init-roles, role: server_session_support, set: true, needed: [server_session_support]}
  - {name: gateway, requirement: init-roles, role: server_gateway, set: true, needed: [server_gateway]}
  - {name: scheduler, requirement: init-roles, role: server_scheduler, set: true, needed: [server_scheduler]}
steps:
  - {by: h, write_file: server/, save: {folder: value}}
  - *clean
  - by: h
    server_init: {module: {}, info: {server_tmpdir: "${folder}", system_tmpdir: "${folder}", "${role}": "${set}"}}
    required: "${needed}"
    expect: {unsupported: [NOT_SUPPORTED], profiles: {standard: SUCCESS}}
  - {by: h, server_finalize: {}}
---
id: server.init-unsupported
title: A required directive that no library knows is refused
requirements: [server.init-unsupported]
jobs: *one_host
steps:
  - *clean
  - {by: h, server_init: {module: {}, info: {example.unknown: x}}, required: [example.unknown], expect: NOT_SUPPORTED}
---
id: server.init-counted
title: A server that was started twice outlives one finalize
requirements: [server.init-counted]
jobs: *one_host
steps:
  - *clean
  - &serve {by: h, server_init: {module: {}, info: *settings}}
  - *serve
  - *together
  - *first
  - {by: h, server_finalize: {}}
  - {by: "c:0", init: {}}
  - {by: "c:0", finalize: {}}
  - {by: h, server_finalize: {}}
---
id: server.init-adopts-module
title: A second init brings the module that the first lacked
requirements: [server.init-adopts-module]
jobs: *one_host
steps:
  - *clean
  - {by: h, server_init: {info: *settings}}
  - {by: h, server_init: {module: {publish: OPERATION_SUCCEEDED}}}
  - *together
  - *first
  - {by: "c:0", init: {}}
  - {by: "c:0", publish: {data: {k: v}}, expect: ANY}
  - {by: h, await_upcall: {slot: publish, timeout: 1s}}
---
id: server.finalize-disconnects
title: A client's call fails once its server has been finalized
requirements: [server.finalize-disconnects]
jobs: *one_host
steps:
  - *clean
  - {by: h, server_init: {module: {publish: OPERATION_SUCCEEDED}, info: *settings}}
  - *together
  - *first
  - {by: "c:0", init: {}}
  - {by: h, server_finalize: {}}
  - sleep: 500ms
  - {by: "c:0", publish: {data: {k: v}}, expect: {status: [ANY_ERROR, TERMINATED], unsupported: []}}
  - fault: {kill: "c:0"}
---
id: server.finalize-stops-listening
title: Nobody connects to a server that has been finalized
requirements: [server.finalize-stops-listening]
jobs: *one_host
steps:
  - *clean
  - *serve
  - *together
  - *first
  - {by: h, server_finalize: {}}
  - {by: "c:0", init: {}, expect: ANY_ERROR}
---
id: server.finalize-uninitialized
title: A finalize before the init, or one too many, gives INIT
requirements: [server.finalize-uninitialized]
jobs: *one_host
steps:
  - *clean
  - {by: h, server_finalize: {}, expect: INIT}
  - *serve
  - {by: h, server_finalize: {}}
  - {by: h, server_finalize: {}, expect: INIT}
---
id: server.in-callback
title: A blocking registration from inside a callback does not hang
requirements: [server.in-callback]
jobs: *one_host
steps:
  - *clean
  - *serve
  - {by: h, c: server_blocks_in_callback}
---
id: server.attributes-reported
title: A slot's attributes are reported for the function that leads to it
requirements: [server.attributes-reported]
jobs: *one_host
steps:
  - *clean
  - {by: h, server_init: {module: {lookup: NOT_FOUND, query: NOT_FOUND}, info: *settings}}
  - {by: h, register_attributes: {function: lookup, attrs: [timeout]}}
  - *together
  - *first
  - {by: "c:0", init: {}}
  - by: "c:0"
    query_info: {keys: [query_attribute_support, PMIx_Lookup], qualifiers: {PMIX_HOST_ATTRIBUTES: {bool: true}}}
    expect: {value: {contains: PMIX_TIMEOUT}, unsupported: [NOT_SUPPORTED]}
  - {sleep: 300ms, note: A server that died of the query is seen to have.}
---
id: server.attributes-repeated
title: A slot's attributes are registered once
requirements: [server.attributes-repeated]
jobs: *one_host
steps:
  - *clean
  - *serve
  - {by: h, register_attributes: {function: lookup, attrs: [timeout]}}
  - {by: h, register_attributes: {function: publish, attrs: [timeout]}}
  - {by: h, register_attributes: {function: lookup, attrs: [wait]}, expect: REPEAT_ATTR_REGISTRATION}
