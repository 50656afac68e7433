id: server.setup
title: Setup data from one server prepares the clients of both
requirements: [server.setup-callback, server.support-takes-setup]
jobs: &two_hosts [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - &clean {by: h, environment: {}, note: "h is going to be a host, and no client of its launcher."}
  - &serve {by: h, server_init: {module: {}, info: &settings {hostname: "n${rank}", server_nspace: h, server_rank: "${rank}"}}}
  - {by: "h:0", server_setup_application: {nspace: c, nodes: "n0,n1", ranks: "0;1", info: {setup_app_all: true}}, save: {setup: values.data}}
  - &apart {by: h, server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;1", info: &sizes {session_id: 1, univ_size: 2, job_size: 2, max_procs: 2}}}
  - {by: h, server_setup_local_support: {nspace: c, data: "${setup}", callback: true}}
  - &first
    repeat: 1
    note: The host prepares c:0, which takes the environment as if it had been forked.
    steps:
      - {by: "h:0", server_register_client: {proc: "c:0", server_object: 70}, save: {user: values.userid, group: values.grpid}}
      - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
      - {by: "c:0", environment: "${env}"}
  - &far
    repeat: 1
    note: The host prepares c:1, which takes the environment as if it had been forked.
    steps:
      - {by: "h:1", server_register_client: {proc: "c:1", server_object: 71}, save: {user: values.userid, group: values.grpid}}
      - {by: "h:1", server_setup_fork: "c:1", save: {env: value}}
      - {by: "c:1", environment: "${env}"}
  - {by: c, init: {}}
---
id: server.setup-attributes
title: A library that makes setup data takes the attributes that choose it
requirements: [server.setup-attributes]
note: A library may have no fabric to allocate from, but may not refuse the attributes themselves.
jobs: &one_host [{namespace: h, ranks: 1, init: false}, {namespace: c, ranks: 2, init: false}]
rows:
  - {name: envars, info: {setup_app_envars: true}, needed: [setup_app_envars], then: SUCCESS}
  - {name: nonenvars, info: {setup_app_nonenvars: true}, needed: [setup_app_nonenvars], then: SUCCESS}
  - {name: all, info: {setup_app_all: true}, needed: [setup_app_all], then: SUCCESS}
  - name: fabric
    info: &fabric {alloc_fabric: {alloc_fabric_id: example.net, alloc_fabric_type: tcp, alloc_fabric_endpts: 2}}
    needed: [alloc_fabric]
    then: [SUCCESS, NOT_AVAILABLE, NOT_FOUND, OUT_OF_RESOURCE]
steps:
  - *clean
  - *serve
  - {by: h, server_setup_application: {nspace: x, nodes: n0, ranks: "0"}}
  - by: h
    server_setup_application: {nspace: c, nodes: n0, ranks: "0,1", info: "${info}"}
    required: "${needed}"
    expect: {status: "${then}", unsupported: []}
---
id: server.setup-fabric
title: A fabric allocation, if the library makes one, comes back as an array under its id
requirements: [server.setup-fabric]
jobs: *one_host
steps:
  - *clean
  - *serve
  - by: h
    server_setup_application: {nspace: c, nodes: n0, ranks: "0,1", info: *fabric}
    expect:
      status: [SUCCESS, NOT_AVAILABLE, NOT_FOUND, OUT_OF_RESOURCE]
      info: {not: {example.net: {not: {type: data_array}}}}
---
id: server.setup-null-nspace
title: Setup need not be for one namespace
requirements: [server.setup-null-nspace]
jobs: *one_host
rows:
  - {name: application, verb: server_setup_application, call: {nodes: n0, ranks: "0"}}
  - {name: local-support, verb: server_setup_local_support, call: {}}
steps:
  - *clean
  - *serve
  - {by: h, "${verb}": "${call}"}
---
id: server.support-stored
title: What is given for local support becomes job data
requirements: [server.support-stored]
jobs: *one_host
steps:
  - *clean
  - *serve
  - &together {by: h, server_register_nspace: {nspace: c, nlocalprocs: 2, nodes: n0, ranks: "0,1", info: *sizes}}
  - {by: h, server_setup_local_support: {nspace: c, info: {example.lane: fast}}}
  - *first
  - {by: "c:0", init: {}}
  - {by: "c:0", get: {key: example.lane, proc: "c:*", info: {timeout: 1}}, expect: {value: fast}}
