id: server.uninitialized
title: A server function gives INIT before PMIx_server_init
requirements: ["server.${name}-uninitialized"]
jobs: &host [{namespace: h, ranks: 1, init: false}]
rows: &functions
  - {name: nspace, verb: server_register_nspace, call: {nspace: y}}
  - {name: client, verb: server_register_client, call: {proc: &x0 {nspace: x, rank: 0}}}
  - {name: fork, verb: server_setup_fork, call: {proc: *x0}}
  - {name: dmodex, verb: server_dmodex_request, call: {proc: *x0}}
  - {name: setup, verb: server_setup_application, call: {nspace: x}}
  - {name: support, verb: server_setup_local_support, call: {nspace: x}}
  - {name: resources, verb: server_register_resources, call: {info: {cluster_id: a}}}
  - {name: removal, verb: server_deregister_resources, call: {info: {cluster_id: a}}}
  - {name: collect, verb: server_collect_inventory, call: {}}
  - {name: deliver, verb: server_deliver_inventory, call: {info: {hostname: n0}}}
  - {name: job-info, verb: server_collect_job_info, call: {procs: [*x0]}}
  - {name: attributes, verb: register_attributes, call: {function: lookup, attrs: [wait]}}
steps:
  - {"${verb}": "${call}", expect: INIT}
---
id: server.progress-stopped
title: A server function gives NOT_AVAILABLE once the progress engine has stopped
requirements: ["server.${name}-progress-stopped"]
jobs: *host
rows: *functions
steps:
  - &clean {by: h, environment: {}, note: "h is going to be a host, and no client of its launcher."}
  - &serve {by: h, server_init: {module: {}, info: &settings {hostname: "n${rank}", server_nspace: h, server_rank: "${rank}"}}}
  - &register {server_register_nspace: {nspace: x, nlocalprocs: 1, nodes: n0, ranks: "0"}}
  - progress_thread_stop: {}
  - {"${verb}": "${call}", expect: NOT_AVAILABLE}
---
id: server.blocking
title: Without a callback a server function says that it is done
requirements: ["server.${name}-blocking"]
jobs: *host
rows: &forms
  - {name: nspace, verb: server_register_nspace, call: {nspace: y, nodes: n1, ranks: "0"}, nb: {nspace: y, nodes: n1, ranks: "0", callback: true}}
  - {name: client, verb: server_register_client, call: {proc: *x0}, nb: {proc: *x0, callback: true}}
  - {name: support, verb: server_setup_local_support, call: {nspace: x}, nb: {nspace: x, callback: true}}
  - {name: resources, verb: server_register_resources, call: {info: {rm_name: b}}, nb: {info: {rm_name: b}, callback: true}}
  - {name: removal, verb: server_deregister_resources, call: {info: {cluster_id: a}}, nb: {info: {cluster_id: a}, callback: true}}
  - {name: deliver, verb: server_deliver_inventory, call: {info: {hostname: n0}}, nb: {info: {hostname: n0}, callback: true}}
steps:
  - *clean
  - *serve
  - *register
  - &resource {server_register_resources: {info: {cluster_id: a}}}
  - {"${verb}": "${call}", expect: {values: {returned: OPERATION_SUCCEEDED}}}
---
id: server.callback
title: With a callback a server function calls it once, after it has returned
requirements: ["server.${name}-callback"]
jobs: *host
rows: *forms
steps:
  - *clean
  - *serve
  - *register
  - *resource
  - "${verb}": "${nb}"
  - &linger {sleep: 100ms, note: A second callback would be reported with the next call.}
  - get_version: {}
---
id: server.gone-callback
title: A deregistration calls back once, after it has returned
requirements: ["server.${name}-gone-callback"]
jobs: *host
rows:
  - {name: nspace, verb: server_deregister_nspace, call: {nspace: x, callback: true}}
  - {name: client, verb: server_deregister_client, call: {proc: *x0, callback: true}}
steps:
  - *clean
  - *serve
  - *register
  - server_register_client: {proc: *x0}
  - "${verb}": "${call}"
  - *linger
  - get_version: {}
---
id: server.gone-uninitialized
title: A deregistration before PMIx_server_init calls back with INIT
requirements: ["server.${name}-gone-uninitialized"]
jobs: *host
rows: [{name: nspace}, {name: client}]
steps:
  - {c: {name: server_deregisters, with: "${name}"}, expect: {values: {callbacks: 1, status: INIT}}}
---
id: server.gone-progress-stopped
title: A deregistration is dropped once the progress engine has stopped
requirements: ["server.${name}-gone-progress-stopped"]
jobs: *host
rows: [{name: nspace}, {name: client}]
steps:
  - *clean
  - *serve
  - *register
  - progress_thread_stop: {}
  - {c: {name: server_deregisters, with: "${name}"}, expect: {values: {callbacks: 0}}}
