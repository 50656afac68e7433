id: server.resources-every-job
title: The clients of two jobs read a resource
requirements: [server.resources-every-job]
jobs: &one_host [{namespace: h, ranks: 1, init: false}, {namespace: c, ranks: 2, init: false}]
rows:
  - {name: own-key, key: example.rack}
  - {name: cluster-id, key: PMIX_CLUSTER_ID}
steps:
  - &clean {by: h, environment: {}, note: "h is going to be a host, and no client of its launcher."}
  - &serve {by: h, server_init: {module: {}, info: &settings {hostname: "n${rank}", server_nspace: h, server_rank: "${rank}"}}}
  - {by: h, server_register_resources: {info: {"${key}": r7}}}
  - &other {by: h, server_register_nspace: {nspace: x, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;1", info: {job_size: 2}}}
  - &witness
    repeat: 1
    note: The process c:1 becomes rank 0 of x.
    steps:
      - {by: h, server_register_client: {proc: {nspace: x, rank: 0}}}
      - {by: h, server_setup_fork: {proc: {nspace: x, rank: 0}}, save: {env: value}}
      - {by: "c:1", environment: "${env}"}
      - {by: "c:1", init: {}}
  - &together {by: h, server_register_nspace: {nspace: c, nlocalprocs: 2, nodes: n0, ranks: "0,1", info: &sizes {session_id: 1, univ_size: 2, job_size: 2, max_procs: 2}}}
  - &first
    repeat: 1
    note: The host prepares c:0, which takes the environment as if it had been forked.
    steps:
      - {by: "h:0", server_register_client: {proc: "c:0", server_object: 70}, save: {user: values.userid, group: values.grpid}}
      - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
      - {by: "c:0", environment: "${env}"}
  - &init {by: "c:0", init: {}}
  - {by: "c:0", get: {key: "${key}", proc: "c:*", info: &now {immediate: true}}, expect: {value: r7}}
  - {by: "c:1", get: {key: "${key}", proc: &x {nspace: x, rank: "*"}, info: *now}, expect: {value: r7}}
---
id: server.resources-overridden
title: A namespace's own value hides a resource, from that namespace alone
requirements: [server.resources-overridden]
jobs: *one_host
steps:
  - *clean
  - *serve
  - &resources {by: h, server_register_resources: {info: {example.rack: r7, example.row: "4"}}}
  - {by: h, server_register_nspace: {nspace: x, nlocalprocs: 1, nodes: n0, ranks: "0", info: {job_size: 1, example.rack: private}}}
  - *witness
  - *together
  - *first
  - *init
  - {by: "c:1", get: {key: example.rack, proc: *x, info: *now}, expect: {value: private}}
  - &rack {by: "c:0", get: &get_rack {key: example.rack, proc: "c:*", info: *now}, expect: {value: r7}}
---
id: server.resources-node-array
title: A node's resources are read as that node's
requirements: [server.resources-node-array]
jobs: *one_host
steps:
  - *clean
  - *serve
  - &nodes
    by: h
    server_register_resources:
      info:
        - node_info_array: &n0
            {nodeid: 0, hostname: n0, hostname_aliases: first, avail_phys_memory: 100, fabric_device: {fabric_device_name: ib0, device_id: id-0}}
        - node_info_array: {nodeid: 1, hostname: n1, avail_phys_memory: 200}
  - &apart {by: h, server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;1", info: *sizes}}
  - *first
  - *init
  - &near {by: "c:0", get: &memory0 {key: PMIX_AVAIL_PHYS_MEMORY, proc: "c:*", info: {node_info: true, hostname: n0}}, expect: {value: 100}}
  - &distant {by: "c:0", get: {key: PMIX_AVAIL_PHYS_MEMORY, proc: "c:*", info: {node_info: true, hostname: n1}}, expect: {value: 200}}
---
id: server.resources-group-context
title: Group information needs its context id
requirements: [server.resources-group-context]
jobs: *one_host
steps:
  - *clean
  - *serve
  - {by: h, server_register_resources: {info: {group_info: {procid: "c:1", example.lane: "4"}}}, expect: BAD_PARAM}
---
id: server.resources-group-endpoints
title: A member's endpoint data is read as its posted data
requirements: [server.resources-group-endpoints]
jobs: *one_host
steps:
  - *clean
  - *serve
  - *apart
  - *first
  - *init
  - {by: h, server_register_resources: {info: {group_endpt_data: {info: {procid: "c:1", data_scope: global, example.address: there}}}}}
  - {by: "c:0", get: {key: example.address, proc: "c:1", info: {timeout: 1}}, expect: {value: there}}
---
id: server.resources-removed
title: A resource is removed by its key alone
requirements: [server.resources-removed]
jobs: *one_host
steps:
  - *clean
  - *serve
  - *resources
  - &remove {by: h, server_deregister_resources: {info: {example.rack: whatever}}}
  - *together
  - *first
  - *init
  - {by: "c:0", get: *get_rack, expect: NOT_FOUND}
  - &row {by: "c:0", get: {key: example.row, proc: "c:*", info: *now}, expect: {value: "4"}}
---
id: server.resources-retracted
title: A running client loses a resource that is removed
requirements: [server.resources-retracted]
jobs: *one_host
steps:
  - *clean
  - *serve
  - *resources
  - *together
  - *first
  - *init
  - *rack
  - *remove
  - {by: "c:0", get: *get_rack, retry: {while: SUCCESS, every: 100ms, for: 1s}, expect: NOT_FOUND}
  - *row
---
id: server.resources-node-removed
title: A node's entry is removed, and the other's stays
requirements: [server.resources-node-removed]
jobs: *one_host
rows:
  - {name: by-name, node: {hostname: n0}}
  - {name: by-id, node: {nodeid: 0}}
steps:
  - *clean
  - *serve
  - *nodes
  - &readable
    repeat: 1
    note: Without a node's resources to read, their removal cannot be judged.
    steps:
      - *other
      - *witness
      - {by: "c:1", get: {key: PMIX_AVAIL_PHYS_MEMORY, proc: *x, info: {node_info: true, hostname: n0}}, expect: {value: 100}}
  - {by: h, server_deregister_resources: {info: {node_info_array: "${node}"}}}
  - *apart
  - *first
  - *init
  - {by: "c:0", get: *memory0, expect: NOT_FOUND}
  - *distant
---
id: server.resources-alias
title: An alias removes nothing
requirements: [server.resources-exact-hostname]
jobs: *one_host
steps:
  - *clean
  - *serve
  - &one_node
    by: h
    note: One node's array is enough, and a library that loses one of two is not blamed again.
    server_register_resources: {info: {node_info_array: *n0}}
  - *readable
  - {by: h, server_deregister_resources: {info: {node_info_array: {hostname: first}}}, expect: ANY}
  - *apart
  - *first
  - *init
  - *near
---
id: server.resources-device-removed
title: A device is removed, and the rest of its node stays
requirements: [server.resources-device-removed]
jobs: *one_host
rows:
  - {name: by-name, device: {hostname: n0, fabric_device_name: ib0}, then: NOT_FOUND}
  - {name: by-id, device: {device_id: id-0}, then: NOT_FOUND}
  - {name: on-another-node, device: {hostname: n1, fabric_device_name: ib0}, then: SUCCESS}
steps:
  - *clean
  - *serve
  - *one_node
  - *readable
  - {by: h, server_deregister_resources: {info: {node_info_array: "${device}"}}, expect: [SUCCESS, NOT_FOUND]}
  - *apart
  - *first
  - *init
  - {by: "c:0", get: {key: PMIX_FABRIC_DEVICE, proc: "c:*", info: {node_info: true, hostname: n0}}, expect: "${then}"}
  - *near
---
id: server.resources-pruned-later
title: A running client keeps a node from which a device is removed
requirements: [server.resources-pruned-later]
jobs: *one_host
steps:
  - *clean
  - *serve
  - *one_node
  - *readable
  - *apart
  - *first
  - *init
  - {by: h, server_deregister_resources: {info: {node_info_array: {hostname: n0, fabric_device_name: ib0}}}}
  - sleep: 200ms
  - *near
---
id: server.inventory
title: One server's inventory is delivered to another
requirements: [server.inventory-collected, server.inventory-delivered, server.inventory-directives]
jobs: &two_hosts [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
rows:
  - {name: plain, directives: {}}
  - {name: unknown-directive, directives: {example.unknown: x}}
steps:
  - *clean
  - *serve
  - {by: "h:1", server_collect_inventory: {directives: "${directives}"}, save: {inventory: values.data}}
  - {by: "h:0", server_deliver_inventory: {data: "${inventory}", directives: "${directives}", callback: true}}
---
id: server.inventory-readable
title: A client reads a delivered inventory
requirements: [server.inventory-readable]
jobs: *one_host
steps:
  - *clean
  - *serve
  - {by: h, server_deliver_inventory: {info: {avail_phys_memory: 200}, directives: {hostname: n1}}}
  - *apart
  - *first
  - *init
  - by: "c:0"
    note: Whether a client can read it depends on the implementation.
    get: {key: PMIX_AVAIL_PHYS_MEMORY, proc: "c:*", info: {node_info: true, hostname: n1}}
    expect: {status: [SUCCESS, NOT_FOUND], value: 200}
    save: {answer: status}
  - {by: "c:0", c: {name: inventory_was_found, with: {status: "${answer}"}}, allow_unreached: true}
---
id: server.job-info
title: Each namespace that is named and known is packed once
requirements: ["server.job-info-${requirement}"]
jobs: *one_host
rows:
  - {name: one, requirement: packed, procs: ["c:0", "c:1"], then: {value: 1}, either: false}
  - {name: two, requirement: packed, procs: ["c:0", {nspace: x, rank: 0}, "c:1"], then: {value: 2}, either: false}
  - {name: one-unknown, requirement: unknown, procs: [{nspace: y, rank: 0}, "c:0"], then: {value: 1}, either: false}
  - {name: all-unknown, requirement: unknown, procs: [{nspace: y, rank: 0}], then: {status: [NOT_FOUND, SUCCESS], value: 0}, either: true}
steps:
  - *clean
  - *serve
  - *together
  - {by: h, server_register_nspace: {nspace: x, nodes: n1, ranks: "0", info: {job_size: 1}}}
  - {by: h, server_collect_job_info: {procs: "${procs}"}, expect: "${then}", allow_unreached: "${either}"}
