id: pset.status
title: Both calls give SUCCESS
requirements: [pset.success]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: node1, server_define_process_set: {pset_name: ocean, members: ["a:0", "a:2"]}}
  - {by: node1, server_delete_process_set: ocean}
---
id: pset.define-event
title: Every local client hears of a new set, member or not
requirements: [pset.define-event]
jobs: [{namespace: a, ranks: 3}]
steps:
  - register_event_handler: {name: defined, codes: [PROCESS_SET_DEFINE]}
  - by: node1
    server_define_process_set: {pset_name: ocean, members: ["a:0", "a:2"]}
    expect: [SUCCESS, OPERATION_SUCCEEDED]
  - await_event: {handler: defined, timeout: 3s}
    expect: {values: {pset_name: ocean, pset_members: {members: ["a:0", "a:2"]}}}
---
id: pset.define-local
title: Clients on other nodes hear nothing
requirements: [pset.define-local]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:2", register_event_handler: {name: changed, codes: [PROCESS_SET_DEFINE, PROCESS_SET_DELETE]}}
  - by: node1
    server_define_process_set: {pset_name: ocean, members: ["a:0", "a:2"]}
    expect: [SUCCESS, OPERATION_SUCCEEDED]
  - {by: node1, server_delete_process_set: ocean, expect: [SUCCESS, OPERATION_SUCCEEDED]}
  - {by: "a:2", await_event: {handler: changed, timeout: 400ms}, expect: TIMEOUT}
---
id: pset.define-recorded
title: The server counts and names the sets that were defined
requirements: [pset.define-recorded]
jobs: [{namespace: a, ranks: 3}]
host: {without: [query]}
steps:
  - by: node1
    server_define_process_set: {pset_name: ocean, members: ["a:0", "a:2"]}
    expect: [SUCCESS, OPERATION_SUCCEEDED]
  - by: node1
    server_define_process_set: {pset_name: ice, members: ["a:1"]}
    expect: [SUCCESS, OPERATION_SUCCEEDED]
  - {by: "a:0", query_info: {keys: [query_num_psets]}, expect: {values: {query_num_psets: 2}, unsupported: [NOT_FOUND], library_may_decline: true}}
  - by: "a:0"
    query_info: {keys: [query_pset_names]}
    expect: {values: {query_pset_names: {members: [ocean, ice]}}, unsupported: [NOT_FOUND], library_may_decline: true}
---
id: pset.define-copies
title: The array of members may change after the call
requirements: [pset.define-copies]
jobs: [{namespace: a, ranks: 2}]
host: {without: [query]}
steps:
  - {by: node1, c: {name: pset_from_scratch_array, proc: "a:1"}}
  - by: "a:0"
    query_info: {keys: [query_pset_membership], qualifiers: {pset_name: ocean}}
    expect: {values: {query_pset_membership: ["a:1"]}, unsupported: [NOT_FOUND], library_may_decline: true}
---
id: pset.delete-event
title: Every local client hears that a set has gone, and goes on
requirements: [pset.delete-event, pset.delete-harmless]
jobs: [{namespace: a, ranks: 3}]
steps:
  - register_event_handler: {name: deleted, codes: [PROCESS_SET_DELETE]}
  - by: node1
    server_define_process_set: {pset_name: ocean, members: ["a:0", "a:2"]}
    expect: [SUCCESS, OPERATION_SUCCEEDED]
  - {by: node1, server_delete_process_set: ocean, expect: [SUCCESS, OPERATION_SUCCEEDED]}
  - {await_event: {handler: deleted, timeout: 3s}, expect: {values: {pset_name: ocean}}}
  - fence: {}
---
id: pset.delete-removes
title: A deleted set is no longer named
requirements: [pset.delete-removes]
jobs: [{namespace: a, ranks: 3}]
host: {without: [query]}
steps:
  - by: node1
    server_define_process_set: {pset_name: ocean, members: ["a:0", "a:2"]}
    expect: [SUCCESS, OPERATION_SUCCEEDED]
  - by: node1
    server_define_process_set: {pset_name: ice, members: ["a:1"]}
    expect: [SUCCESS, OPERATION_SUCCEEDED]
  - {by: node1, server_delete_process_set: ocean, expect: [SUCCESS, OPERATION_SUCCEEDED]}
  - by: "a:0"
    query_info: {keys: [query_pset_names]}
    expect: {values: {query_pset_names: {members: [ice]}}, unsupported: [NOT_FOUND], library_may_decline: true}
---
id: pset.delete-unknown
title: A set that was never defined can be deleted
requirements: [pset.delete-unknown]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {name: deleted, codes: [PROCESS_SET_DELETE]}
  - {by: node1, server_delete_process_set: ocean, expect: [SUCCESS, OPERATION_SUCCEEDED]}
  - {await_event: {handler: deleted, timeout: 3s}, expect: {values: {pset_name: ocean}}}
---
id: pset.uninitialized
title: A call before PMIx_server_init gives INIT
requirements: [pset.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: define, verb: server_define_process_set, arguments: {pset_name: ocean, members: ["a:0"]}}
  - {name: delete, verb: server_delete_process_set, arguments: {pset_name: ocean}}
steps:
  - {"${verb}": "${arguments}", expect: INIT}
---
id: pset.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [pset.progress-stopped]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: define, verb: server_define_process_set, arguments: {pset_name: ocean, members: ["a:0"]}}
  - {name: delete, verb: server_delete_process_set, arguments: {pset_name: ocean}}
steps:
  - {by: node1, progress_thread_stop: {}}
  - {by: node1, "${verb}": "${arguments}", expect: NOT_AVAILABLE}
---
id: pset.would-block
title: A call from a handler gives WOULD_BLOCK
requirements: [pset.would-block]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: define, verb: server_define_process_set, arguments: {pset_name: ocean, members: ["a:0"]}}
  - {name: delete, verb: server_delete_process_set, arguments: {pset_name: ocean}}
steps:
  - by: node1
    register_event_handler: {name: handler, codes: [-3100], steps: [{"${verb}": "${arguments}", expect: WOULD_BLOCK}]}
  - {by: node1, notify_event_nb: {status: -3100, range: proc_local}}
  - {by: node1, await_event: {handler: handler, timeout: 3s}}
