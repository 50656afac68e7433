id: server.no-info
title: A namespace needs no data
requirements: [server.nspace-no-info]
jobs: &one_host [{namespace: h, ranks: 1, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - &clean {by: h, environment: {}, note: "h is going to be a host, and no client of its launcher."}
  - &serve {by: h, server_init: {module: {}, info: &settings {hostname: "n${rank}", server_nspace: h, server_rank: "${rank}"}}}
  - {by: h, server_register_nspace: {nspace: x}}
---
id: server.nodata
title: With REGISTER_NODATA the call's data is not kept
requirements: [server.nspace-nodata]
jobs: *one_host
steps:
  - *clean
  - *serve
  - {by: h, server_register_nspace: {nspace: x, nodes: n1, ranks: "0", info: {register_nodata: true, job_size: 1, jobid: j17}}}
  - &together {by: h, server_register_nspace: {nspace: c, nlocalprocs: 2, nodes: n0, ranks: "0,1", info: &sizes {session_id: 1, univ_size: 2, job_size: 2, max_procs: 2}}}
  - &first
    repeat: 1
    note: The host prepares c:0, which takes the environment as if it had been forked.
    steps:
      - {by: "h:0", server_register_client: {proc: "c:0", server_object: 70}, save: {user: values.userid, group: values.grpid}}
      - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
      - {by: "c:0", environment: "${env}"}
  - {by: "c:0", init: {}}
  - {by: "c:0", get: {key: PMIX_JOBID, proc: &x {nspace: x, rank: "*"}, info: {timeout: 1}}, expect: ANY_ERROR}
---
id: server.data-later
title: The data follows a registration that had none
requirements: [server.nspace-data-later]
jobs: *one_host
steps:
  - *clean
  - *serve
  - {by: h, server_register_nspace: {nspace: c, nlocalprocs: 2, info: {register_nodata: true}}}
  - *together
  - *first
  - {by: "c:0", init: {}}
  - &reads {by: "c:0", get: {key: PMIX_UNIV_SIZE, proc: "c:*"}, expect: {value: 2}}
---
id: server.late-client
title: A fence waits for a client that the host has not registered yet
requirements: [server.nspace-local-count]
note: "openpmix/openpmix#89"
jobs: *one_host
steps:
  - *clean
  - *serve
  - *together
  - *first
  - {by: "c:0", init: {}}
  - {by: "c:0", fence: {}, background: true, expect: {elapsed: 400ms..1h}}
  - sleep: 500ms
  - &second
    repeat: 1
    note: The host prepares c:1, which takes the environment as if it had been forked.
    steps:
      - {by: "h:0", server_register_client: {proc: "c:1", server_object: 71}, save: {user: values.userid, group: values.grpid}}
      - {by: "h:0", server_setup_fork: "c:1", save: {env: value}}
      - {by: "c:1", environment: "${env}"}
  - {by: "c:1", init: {}}
  - {by: "c:1", fence: {}}
---
id: server.client-first
title: A client is registered before its namespace
requirements: [server.nspace-after-clients]
jobs: *one_host
steps:
  - *clean
  - *serve
  - {by: h, server_register_client: "c:0"}
  - *together
  - {by: h, server_setup_fork: "c:0", save: {env: value}}
  - {by: "c:0", environment: "${env}"}
  - {by: "c:0", init: {}}
  - *reads
---
id: server.nspace-purged
title: A deregistered namespace's data is gone, and another's stays
requirements: [server.nspace-purged]
jobs: *one_host
steps:
  - *clean
  - *serve
  - {by: h, server_register_nspace: {nspace: x, nodes: n1, ranks: "0", info: {job_size: 1, jobid: j17}}}
  - {by: h, server_register_nspace: {nspace: y, nodes: n1, ranks: "0", info: {job_size: 1, jobid: j18}}}
  - *together
  - {by: h, server_deregister_nspace: x}
  - *first
  - {by: "c:0", init: {}}
  - {by: "c:0", get: {key: PMIX_JOBID, proc: {nspace: y, rank: "*"}}, expect: {value: j18}}
  - {by: "c:0", get: {key: PMIX_JOBID, proc: *x, info: {timeout: 1}}, expect: ANY_ERROR}
---
id: server.nspace-clients-purged
title: The client of a deregistered namespace cannot connect
requirements: [server.nspace-clients-purged]
jobs: *one_host
steps:
  - *clean
  - *serve
  - *together
  - *first
  - {by: h, server_deregister_nspace: c}
  - {by: "c:0", init: {}, expect: ANY_ERROR}
---
id: server.client-purged
title: A deregistered client cannot connect, and its peer can
requirements: [server.client-purged]
jobs: *one_host
steps:
  - *clean
  - *serve
  - *together
  - *first
  - *second
  - {by: h, server_deregister_client: "c:1"}
  - {by: "c:1", init: {}, expect: ANY_ERROR}
  - {by: "c:0", init: {}}
  - *reads
---
id: server.client-unknown
title: There is nothing to do for a client that is not known
requirements: [server.client-unknown]
jobs: *one_host
steps:
  - *clean
  - *serve
  - {by: h, server_deregister_client: {proc: "c:0", callback: true}}
  - *together
  - {by: h, server_deregister_client: {proc: "c:0", callback: true}}
---
id: server.client-credentials
title: A process of another user or group is turned away
requirements: [server.client-credentials]
jobs: *one_host
rows: [{name: uid}, {name: gid}]
steps:
  - *clean
  - *serve
  - *together
  - {by: h, server_register_client: {proc: "c:0", "${name}": 54321}}
  - {by: h, server_setup_fork: "c:0", save: {env: value}}
  - {by: "c:0", environment: "${env}"}
  - {by: "c:0", init: {}, expect: ANY_ERROR}
---
id: server.fork-in-place
title: One client's environment is made into another's, and keeps the user's variables
requirements: [server.fork-in-place]
jobs: *one_host
steps:
  - *clean
  - *serve
  - *together
  - {by: h, server_register_client: "c:0"}
  - {by: h, server_register_client: "c:1"}
  - {by: h, server_setup_fork: {proc: "c:0", env: COLOUR=red}, save: {env: value}}
  - {by: h, server_setup_fork: {proc: "c:1", env: "${env}"}, save: {env: value}, expect: {values: {COLOUR: red}}}
  - {by: "c:1", environment: "${env}"}
  - {by: "c:1", init: {}, expect: {value: "c:1"}}
---
id: server.fork-forwarded
title: A variable that was registered with the job has that value in its clients' environment, if it is there
requirements: [server.fork-forwarded]
jobs: *one_host
steps:
  - *clean
  - *serve
  - {by: h, server_register_nspace: {nspace: c, nlocalprocs: 2, nodes: n0, ranks: "0,1", info: {job_size: 2, set_envar: {envar: COLOUR, value: red, separator: ":"}}}}
  - {by: h, server_register_client: "c:0"}
  - {by: h, server_setup_fork: "c:0", expect: {value: {any_of: [{contains: COLOUR=red}, {not: {contains: COLOUR=}}]}}}
