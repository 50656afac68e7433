id: server.fence-procs
title: The host is told of the participants on other nodes too
requirements: [server.fence-procs]
jobs: &one_host [{namespace: h, ranks: 1, init: false}, {namespace: c, ranks: 2, init: false}]
rows:
  - {name: wildcard, procs: ["c:*"], seen: {any_of: [["c:*"], {members: ["c:0", "c:1"]}]}}
  - {name: ranks, procs: ["c:1", "c:0"], seen: {any_of: [["c:*"], {members: ["c:0", "c:1"]}]}}
steps:
  - &clean {by: h, environment: {}, note: "h is going to be a host, and no client of its launcher."}
  - &fences {by: h, server_init: {module: {fence_nb: SUCCESS}, info: &settings {hostname: "n${rank}", server_nspace: h, server_rank: "${rank}"}}}
  - &apart {by: h, server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;1", info: &sizes {session_id: 1, univ_size: 2, job_size: 2, max_procs: 2}}}
  - &first
    repeat: 1
    note: The host prepares c:0, which takes the environment as if it had been forked.
    steps:
      - {by: "h:0", server_register_client: {proc: "c:0", server_object: 70}, save: {user: values.userid, group: values.grpid}}
      - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
      - {by: "c:0", environment: "${env}"}
  - &init {by: "c:0", init: {}}
  - {by: "c:0", fence: {procs: "${procs}"}, background: true, expect: ANY}
  - {by: h, await_upcall: fence_nb, expect: {values: {procs: "${seen}"}}}
  - {by: h, answer_upcall: {slot: fence_nb, status: ERROR}}
---
id: server.fence-blobs
title: Two servers' data is joined in either order, and released
requirements: ["server.${requirement}"]
jobs: &two_hosts [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
rows:
  - {name: in-order, requirement: fence-blobs, joined: ["${blob0}", "${blob1}"], then: ANY}
  - {name: reversed, requirement: fence-blobs, joined: ["${blob1}", "${blob0}"], then: ANY}
  - {name: released, requirement: upcall-release, joined: ["${blob0}", "${blob1}"], then: SUCCESS}
steps:
  - *clean
  - *fences
  - *apart
  - *first
  - &far
    repeat: 1
    note: The host prepares c:1, which takes the environment as if it had been forked.
    steps:
      - {by: "h:1", server_register_client: {proc: "c:1", server_object: 71}, save: {user: values.userid, group: values.grpid}}
      - {by: "h:1", server_setup_fork: "c:1", save: {env: value}}
      - {by: "c:1", environment: "${env}"}
  - {by: c, init: {}}
  - {by: c, put: {key: k, value: "of ${rank}"}}
  - {by: c, commit: {}}
  - {by: c, fence: {info: {collect_data: true}}, background: true}
  - {by: "h:0", await_upcall: fence_nb, save: {blob0: values.data}}
  - {by: "h:1", await_upcall: fence_nb, save: {blob1: values.data}}
  - {by: h, answer_upcall: {slot: fence_nb, data: "${joined}"}}
  - {by: c, get: {key: k, proc: "c:${next}"}, expect: {value: "of ${next}"}}
  - {by: h, await_upcall: {slot: release, timeout: 500ms}, expect: "${then}"}
---
id: server.fence-data-owned
title: The host finds a fence's data as it was, after the upcall has returned, and frees it
requirements: [server.fence-data-owned]
jobs: *one_host
steps:
  - *clean
  - *fences
  - *apart
  - *first
  - *init
  - {by: "c:0", put: {key: k, value: v}}
  - {by: "c:0", commit: {}}
  - {by: "c:0", fence: {info: {collect_data: true}}, background: true}
  - {by: h, await_upcall: fence_nb, save: {blob: values.data}}
  - sleep: 200ms
  - {by: h, answer_upcall: {slot: fence_nb, data: ["${blob}"], free: true}}
---
id: server.direct-modex
title: One server's response answers another's request
requirements: [server.modex-proc, server.dmodex-blob]
jobs: *two_hosts
steps:
  - *clean
  - &fetches {by: h, server_init: {module: {direct_modex: SUCCESS}, info: *settings}}
  - *apart
  - *first
  - *far
  - {by: c, init: {}}
  - &put {by: "c:1", put: {key: k, value: v}}
  - &commit {by: "c:1", commit: {}}
  - &get {by: "c:0", get: {key: k, proc: "c:1"}, background: true, expect: {value: v}}
  - {by: "h:0", await_upcall: direct_modex, expect: {values: {proc: "c:1"}}}
  - &request {by: "h:1", server_dmodex_request: "c:1", save: {blob: values.data}}
  - {by: "h:0", answer_upcall: {slot: direct_modex, data: ["${blob}"]}}
---
id: server.modex-early-callback
title: The host calls back from inside direct_modex
requirements: [server.modex-early-callback]
jobs: *two_hosts
steps:
  - *clean
  - *fetches
  - *apart
  - *first
  - *far
  - {by: c, init: {}}
  - *put
  - *commit
  - *request
  - {by: "h:0", answer_upcall: {slot: direct_modex, data: ["${blob}"], early: true}}
  - *get
---
id: server.modex-infos
title: The host gets the directives and the key of a get
requirements: ["server.modex-${name}"]
jobs: *one_host
rows:
  - {name: directives, seen: {example.route: north}}
  - {name: required-key, seen: {required_key: k}}
steps:
  - *clean
  - *fetches
  - *apart
  - *first
  - *init
  - {by: "c:0", get: {key: k, proc: "c:1", info: {example.route: north}}, background: true, expect: ANY_ERROR}
  - {by: h, await_upcall: direct_modex, expect: {values: "${seen}"}}
  - {by: h, answer_upcall: {slot: direct_modex, status: NOT_FOUND}}
---
id: server.modex-not-done
title: direct_modex cannot be done without its callback
requirements: [server.modex-not-done]
jobs: *one_host
steps:
  - *clean
  - {by: h, server_init: {module: {direct_modex: OPERATION_SUCCEEDED}, info: *settings}}
  - *apart
  - *first
  - *init
  - {by: "c:0", get: {key: k, proc: "c:1"}, expect: NOT_SUPPORTED}
---
id: server.dmodex-waits
title: The response waits for the commit, and comes once
requirements: [server.dmodex-waits]
jobs: *one_host
steps:
  - *clean
  - &serve {by: h, server_init: {module: {}, info: *settings}}
  - &together {by: h, server_register_nspace: {nspace: c, nlocalprocs: 2, nodes: n0, ranks: "0,1", info: *sizes}}
  - &second
    repeat: 1
    note: The host prepares c:1, which takes the environment as if it had been forked.
    steps:
      - {by: "h:0", server_register_client: {proc: "c:1", server_object: 71}, save: {user: values.userid, group: values.grpid}}
      - {by: "h:0", server_setup_fork: "c:1", save: {env: value}}
      - {by: "c:1", environment: "${env}"}
  - {by: "c:1", init: {}}
  - *put
  - &early {by: h, server_dmodex_request: {proc: "c:1", wait: false}}
  - &silence {by: h, await_upcall: {slot: dmodex_response, timeout: 300ms}, expect: TIMEOUT}
  - *commit
  - &response {by: h, await_upcall: dmodex_response, expect: {values: {status: SUCCESS, data: {type: string}}}}
  - *silence
---
id: server.dmodex-waits-unknown
title: The response waits for a namespace that has not been registered
requirements: [server.dmodex-waits-unknown]
jobs: *one_host
steps:
  - *clean
  - *serve
  - *early
  - *silence
  - *together
  - *second
  - {by: "c:1", init: {}}
  - *put
  - *commit
  - *response
---
id: server.dmodex-wildcard
title: A wildcard brings the job's data, with no client connected
requirements: [server.dmodex-wildcard]
jobs: *one_host
steps:
  - *clean
  - *serve
  - *together
  - *first
  - *second
  - {by: h, server_dmodex_request: "c:*", expect: {values: {data: {type: string}}}}
---
id: server.dmodex-null
title: A NULL process or callback is refused
requirements: [server.dmodex-null]
jobs: *one_host
steps:
  - *clean
  - *serve
  - {by: h, c: server_dmodex_null}
