id: server.connected
title: The host hears of each client first, with the object that it registered
requirements: [server.connected-called, server.client-object]
jobs: &one_host [{namespace: h, ranks: 1, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - &clean {by: h, environment: {}, note: "h is going to be a host, and no client of its launcher."}
  - by: h
    server_init: {module: {client_connected2: OPERATION_SUCCEEDED, client_finalized: OPERATION_SUCCEEDED, publish: NOT_SUPPORTED}, info: &settings {hostname: "n${rank}", server_nspace: h, server_rank: "${rank}"}}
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
  - {by: "c:1", init: {}}
  - {by: "c:1", publish: {data: {k: v}}, expect: {status: ANY, unsupported: []}}
  - {by: h, await_upcall: {}, expect: {value: client_connected2, values: {proc: "c:1", server_object: 71}}}
  - {by: "c:0", init: {}}
  - {by: h, await_upcall: client_connected2, expect: {values: {proc: "c:0", server_object: 70}}}
---
id: server.finalized
title: The host hears of a finalize, with the object that it registered
requirements: [server.finalized-called, server.client-object]
jobs: *one_host
steps:
  - *clean
  - &watch {by: h, server_init: {module: {client_finalized: OPERATION_SUCCEEDED}, info: *settings}}
  - *together
  - *second
  - {by: "c:1", init: {}}
  - {by: "c:1", finalize: {}}
  - {by: h, await_upcall: client_finalized, expect: {values: {proc: "c:1", server_object: 71}}}
---
id: server.finalized-not-on-exit
title: An exit is no finalize
requirements: [server.finalized-not-on-exit]
jobs: *one_host
steps:
  - *clean
  - *watch
  - *together
  - *first
  - {by: "c:0", init: {}}
  - {by: "c:0", exit: 0}
  - {by: h, await_upcall: {slot: client_finalized, timeout: 500ms}, expect: TIMEOUT}
---
id: server.connected-holds
title: PMIx_Init waits for the host
requirements: [server.connected-holds]
jobs: *one_host
steps:
  - *clean
  - {by: h, server_init: {module: {client_connected2: SUCCESS}, info: *settings}}
  - *together
  - *first
  - {by: "c:0", init: {}, background: true, expect: {elapsed: 400ms..1h}}
  - {by: h, await_upcall: client_connected2}
  - sleep: 500ms
  - {by: h, answer_upcall: client_connected2}
---
id: server.finalized-holds
title: PMIx_Finalize waits for the host
requirements: [server.finalized-holds]
jobs: *one_host
steps:
  - *clean
  - {by: h, server_init: {module: {client_finalized: SUCCESS}, info: *settings}}
  - *together
  - *first
  - {by: "c:0", init: {}}
  - {by: "c:0", finalize: {}, background: true, expect: {elapsed: 400ms..1h}}
  - {by: h, await_upcall: client_finalized}
  - sleep: 500ms
  - {by: h, answer_upcall: client_finalized}
---
id: server.connected-refused
title: A client that the host refuses is not served
requirements: [server.connected-refused]
jobs: *one_host
steps:
  - *clean
  - {by: h, server_init: {module: {client_connected2: NO_PERMISSIONS, publish: OPERATION_SUCCEEDED}, info: *settings}}
  - *together
  - *first
  - {by: "c:0", init: {}, expect: ANY}
  - {by: "c:0", publish: {data: {k: v}}, expect: {status: ANY, unsupported: []}}
  - {by: h, await_upcall: {slot: publish, timeout: 200ms}, expect: TIMEOUT}
---
id: server.connected-older-slot
title: The older slot is called only for want of the newer
requirements: [server.connected-older-slot]
jobs: *one_host
rows:
  - {name: alone, module: {client_connected: OPERATION_SUCCEEDED}, called: client_connected}
  - {name: both, module: {client_connected: OPERATION_SUCCEEDED, client_connected2: OPERATION_SUCCEEDED}, called: client_connected2}
steps:
  - *clean
  - {by: h, server_init: {module: "${module}", info: *settings}}
  - *together
  - *first
  - {by: "c:0", init: {}}
  - {by: h, await_upcall: {}, expect: {value: "${called}", values: {proc: "c:0"}}}
  - {by: h, await_upcall: {timeout: 200ms}, expect: TIMEOUT}
