id: server.many-namespaces
title: Each of many namespaces keeps its own data
requirements: [server.nspace-job-array, server.fork-connects]
jobs: &one_host [{namespace: h, ranks: 1, init: false}, {namespace: c, ranks: 2, init: false}]
rows: [{name: "12", count: 12, last: 11}, {name: "257", count: 257, last: 256}]
steps:
  - &clean {by: h, environment: {}, note: "h is going to be a host, and no client of its launcher."}
  - &serve {by: h, server_init: {module: {}, info: &settings {hostname: "n${rank}", server_nspace: h, server_rank: "${rank}"}}}
  - repeat: "${count}"
    steps:
      - {by: h, server_register_nspace: {nspace: "x${i}", nlocalprocs: 1, nodes: n0, ranks: "0", info: {job_info_array: {job_size: 1, jobid: "j${i}"}}}}
  - {by: h, server_register_client: {proc: {nspace: x0, rank: 0}}}
  - {by: h, server_setup_fork: {proc: {nspace: x0, rank: 0}}, save: {env: value}}
  - {by: "c:0", environment: "${env}"}
  - {by: h, server_register_client: {proc: {nspace: "x${last}", rank: 0}}}
  - {by: h, server_setup_fork: {proc: {nspace: "x${last}", rank: 0}}, save: {env: value}}
  - {by: "c:1", environment: "${env}"}
  - {by: "c:0", init: {}, expect: {value: {nspace: x0, rank: 0}}}
  - {by: "c:1", init: {}, expect: {value: {nspace: "x${last}", rank: 0}}}
  - {by: "c:0", get: {key: PMIX_JOBID, proc: {nspace: x0, rank: "*"}}, expect: {value: j0}}
  - {by: "c:1", get: {key: PMIX_JOBID, proc: {nspace: "x${last}", rank: "*"}}, expect: {value: "j${last}"}}
---
id: server.registered-again
title: A namespace that was deregistered comes back with only its new data
requirements: [server.nspace-purged, server.nspace-blocking, server.nspace-callback]
jobs: *one_host
rows: [{name: blocking, callback: false}, {name: callback, callback: true}]
steps:
  - *clean
  - *serve
  - repeat: 10
    steps:
      - {by: h, server_register_nspace: {nspace: c, nlocalprocs: 2, nodes: n0, ranks: "0,1", callback: "${callback}", info: {job_size: 2, jobid: "j${i}", example.old: x}}}
      - {by: h, server_deregister_nspace: {nspace: c, callback: "${callback}"}}
  - {by: h, server_register_nspace: {nspace: c, nlocalprocs: 2, nodes: n0, ranks: "0,1", callback: "${callback}", info: {job_size: 2, jobid: last}}}
  - &first
    repeat: 1
    note: The host prepares c:0, which takes the environment as if it had been forked.
    steps:
      - {by: "h:0", server_register_client: "c:0"}
      - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
      - {by: "c:0", environment: "${env}"}
  - &init {by: "c:0", init: {}}
  - {by: "c:0", get: {key: PMIX_JOBID, proc: "c:*"}, expect: {value: last}}
  - {by: "c:0", get: {key: example.old, proc: "c:*", info: {optional: true}}, expect: NOT_FOUND}
---
id: server.many-keys
title: All of a registration's many keys can be read
requirements: [server.nspace-job-array]
jobs: *one_host
rows: [{name: "255", last: 254}, {name: "257", last: 256}]
steps:
  - *clean
  - *serve
  - by: h
    server_register_nspace:
      {nspace: c, nlocalprocs: 2, nodes: n0, ranks: "0,1", info: {job_info_array: {job_size: 2, "example.k${n=0..${last}}": "v${n}"}}}
  - *first
  - *init
  - repeat: "${last}"
    steps: [{by: "c:0", get: {key: "example.k${i}", proc: "c:*", info: {optional: true}}, expect: {value: "v${i}"}}]
  - {by: "c:0", get: {key: "example.k${last}", proc: "c:*", info: {optional: true}}, expect: {value: "v${last}"}}
---
id: server.large-value
title: A large value that was registered is read whole
requirements: [server.nspace-lone-entries]
jobs: *one_host
rows: &sizes [{name: "255"}, {name: "256"}, {name: "4095"}, {name: "4097"}, {name: "65535"}, {name: "65537"}]
steps:
  - *clean
  - *serve
  - {by: h, server_register_nspace: {nspace: c, nlocalprocs: 2, nodes: n0, ranks: "0,1", info: {job_size: 2, example.text: "job${pad ${name}}"}}}
  - *first
  - *init
  - {by: "c:0", get: {key: example.text, proc: "c:*"}, expect: {value: "job${pad ${name}}"}}
---
id: server.resource-rounds
title: Resources that were registered one call at a time are all read
requirements: [server.resources-every-job]
jobs: *one_host
rows: [{name: blocking, callback: false}, {name: callback, callback: true}]
steps:
  - *clean
  - *serve
  - repeat: 12
    steps: [{by: h, server_register_resources: {info: {"example.r${i}": "v${i}"}, callback: "${callback}"}}]
  - &together {by: h, server_register_nspace: {nspace: c, nlocalprocs: 2, nodes: n0, ranks: "0,1", info: {job_size: 2}}}
  - *first
  - *init
  - repeat: 12
    steps: [{by: "c:0", get: {key: "example.r${i}", proc: "c:*", info: {immediate: true}}, expect: {value: "v${i}"}}]
---
id: server.many-clients
title: The last of many clients connects as itself, with its own object
requirements: [server.client-object, server.fork-connects]
jobs: *one_host
steps:
  - *clean
  - {by: h, server_init: {module: {client_connected2: OPERATION_SUCCEEDED}, info: *settings}}
  - by: h
    server_register_nspace:
      nspace: x
      nlocalprocs: 258
      info: {job_size: 258}
      nodes: n0
      ranks: "0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,\
        35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,66,\
        67,68,69,70,71,72,73,74,75,76,77,78,79,80,81,82,83,84,85,86,87,88,89,90,91,92,93,94,95,96,97,98,\
        99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,\
        125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,\
        151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,\
        177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,\
        203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,\
        229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,\
        255,256,257"
  - repeat: 258
    steps: [{by: h, server_register_client: {proc: {nspace: x, rank: "${i}"}, server_object: "1${i}"}}]
  - {by: h, server_setup_fork: {proc: {nspace: x, rank: 257}}, save: {env: value}}
  - {by: "c:0", environment: "${env}"}
  - {by: "c:0", init: {}, expect: {value: {nspace: x, rank: 257}}}
  - {by: h, await_upcall: client_connected2, expect: {values: {proc: {nspace: x, rank: 257}, server_object: 1257}}}
---
id: server.upcall-rounds
title: After a refused lookup and an answered one, the next is passed on and answered afresh
requirements: [server.upcall-held, server.lookup-arguments]
jobs: *one_host
rows: [{name: lookup}, {name: lookup_nb}]
steps:
  - *clean
  - {by: h, server_init: {module: {lookup: SUCCESS}, info: *settings}}
  - *together
  - *first
  - *init
  - repeat: 10
    steps:
      - {by: "c:0", "${name}": ["k${i}"], background: true, expect: NO_PERMISSIONS}
      - {by: h, await_upcall: lookup, expect: {values: {keys: ["k${i}"]}}}
      - {by: h, answer_upcall: {slot: lookup, status: NO_PERMISSIONS}}
      - {by: "c:0", "${name}": [same], background: true, expect: {values: {same: "v${i}"}}}
      - {by: h, await_upcall: lookup, expect: {values: {keys: [same]}}}
      - {by: h, answer_upcall: {slot: lookup, results: {same: "v${i}"}}}
---
id: server.dmodex-sizes
title: One server's response carries a large value to another's client
requirements: [server.dmodex-blob]
jobs: &two_hosts [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
rows: [{name: "255"}, {name: "4097"}, {name: "65537"}]
steps:
  - *clean
  - {by: h, server_init: {module: {direct_modex: SUCCESS}, info: *settings}}
  - &apart {by: h, server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;1", info: {job_size: 2}}}
  - *first
  - &far
    repeat: 1
    note: The host prepares c:1, which takes the environment as if it had been forked.
    steps:
      - {by: "h:1", server_register_client: "c:1"}
      - {by: "h:1", server_setup_fork: "c:1", save: {env: value}}
      - {by: "c:1", environment: "${env}"}
  - {by: c, init: {}}
  - {by: "c:1", put: {key: k, value: {byte_object: "b${pad ${name}}"}}}
  - {by: "c:1", commit: {}}
  - {by: "c:0", get: {key: k, proc: "c:1"}, background: true, expect: {value: {byte_object: "b${pad ${name}}"}}}
  - {by: "h:0", await_upcall: direct_modex}
  - {by: "h:1", server_dmodex_request: "c:1", save: {blob: values.data}}
  - {by: "h:0", answer_upcall: {slot: direct_modex, data: ["${blob}"]}}
---
id: server.fence-rounds
title: Each of many fences between two servers brings that round's data
requirements: [server.fence-blobs]
jobs: *two_hosts
steps:
  - *clean
  - {by: h, server_init: {module: {fence_nb: SUCCESS}, info: *settings}}
  - *apart
  - *first
  - *far
  - {by: c, init: {}}
  - repeat: 10
    steps:
      - {by: c, put: {key: "k${i}", value: "${i} of ${rank}"}}
      - {by: c, commit: {}}
      - {by: c, fence: {info: {collect_data: true}}, background: true}
      - {by: "h:0", await_upcall: fence_nb, save: {blob0: values.data}}
      - {by: "h:1", await_upcall: fence_nb, save: {blob1: values.data}}
      - {by: h, answer_upcall: {slot: fence_nb, data: ["${blob0}", "${blob1}"]}}
      - {by: c, get: {key: "k${i}", proc: "c:${next}"}, expect: {value: "${i} of ${next}"}}
