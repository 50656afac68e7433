# What our server does under a scenario's own host, where the documents leave a choice.

title: A server takes the singleton that it was started for
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - {by: h, server_init: {module: {}, info: {hostname: "n${rank}", server_rank: "${rank}", singleton: c.0}}}
  - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
  - {by: "c:0", environment: "${env}"}
  - {by: "c:0", init: {}}
  - {by: "c:0", fence: {}}
  - {by: "c:0", get: {key: PMIX_JOB_SIZE, proc: "c:*"}, expect: {value: 1}}
---
title: A malformed name of a singleton is refused
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
rows: [{name: c}, {name: c.}, {name: .0}, {name: c.x}, {name: c.4294967295}]
steps:
  - {server_init: {info: {singleton: "${name}"}}, expect: BAD_PARAM}
---
title: A client cannot also start a server
jobs: [{namespace: a}]
steps:
  - {server_init: {}, expect: INIT}
---
title: The environment follows the resources and then the job
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - {by: h, server_init: {module: {}, info: {hostname: "n${rank}", server_rank: "${rank}", server_tmpdir: /t}}}
  - by: "h:0"
    server_register_resources: {info: [{set_envar: {envar: A, value: all}}, {set_envar: {envar: B, value: all}}]}
  - by: "h:0"
    server_register_nspace:
      nspace: c
      nlocalprocs: 1
      nodes: "n0,n1"
      ranks: "0;1"
      info:
        - set_envar: {envar: A, value: job}
        - add_envar: {envar: B, value: job}
        - add_envar: {envar: C, value: job}
        - prepend_envar: {envar: P, value: a, separator: ":"}
        - append_envar: {envar: P, value: z, separator: ";"}
        - append_envar: {envar: Q, value: z, separator: ":"}
        - unset_envar: U
        - unset_envar: V
  - by: "h:0"
    server_setup_fork: {proc: "c:0", env: "U=1\nP=m"}
    expect: {missing: [U], values: {A: job, B: all, C: job, P: "a:m;z", Q: z, PMIX_SERVER_TMPDIR: /t}}
---
title: Fabric allocations do not overlap until their job has gone
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - {by: h, server_init: {module: {}, info: {hostname: "n${rank}", server_rank: "${rank}"}}}
  - by: "h:0"
    server_setup_application:
      nspace: x
      nodes: "n0,n1"
      ranks: "0;1-2,3"
      info: {alloc_fabric: {alloc_fabric_id: a.net, alloc_fabric_type: tcp, alloc_fabric_endpts: 2}}
    save: {setup: values.data}
    expect: {values: {a.net: {a.net: 32768-32773, alloc_fabric_type: tcp}}}
  - by: "h:0"
    server_setup_application:
      nspace: y
      nodes: "n0,n1"
      ranks: "0;1-2,3"
      info:
        alloc_fabric_id: b.net
        alloc_fabric_type: tcp
        alloc_fabric_endpts_node: 4
        alloc_fabric_sec_key: {bool: true}
    save: {setup: values.data}
    expect: {values: {b.net: {b.net: 32774-32777, alloc_fabric_sec_key: {type: byte_object}}}}
  - {by: "h:0", server_register_nspace: {nspace: x}}
  - {by: "h:0", server_deregister_nspace: x}
  - by: "h:0"
    server_setup_application:
      nspace: z
      nodes: "n0,n1"
      ranks: "0;1-2,3"
      info: {alloc_fabric_id: c.net, alloc_fabric_type: tcp, alloc_fabric_endpts: 3}
    save: {setup: values.data}
    expect: {values: {c.net: {c.net: 32778-32786}}}
  - by: "h:0"
    server_setup_application:
      nspace: c
      nodes: "n0,n1"
      ranks: "0;1-2,3"
      info: {alloc_fabric_id: d.net, alloc_fabric_type: tcp, alloc_fabric_endpts: 1}
    save: {setup: values.data}
    expect: {values: {d.net: {d.net: 32768-32770}}}
  - {by: "h:0", server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;1"}}
  - {by: "h:0", server_register_client: "c:0"}
  - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
  - {by: "c:0", environment: "${env}"}
  - {by: "c:0", init: {}}
  - {by: "h:0", server_setup_local_support: {nspace: c, data: "${setup}"}}
  - {by: "c:0", get: {key: d.net, proc: "c:*"}, expect: {values: {d.net: 32768-32770}}}
---
title: A setup that cannot be made says why
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - {by: h, server_init: {module: {}, info: {hostname: "n${rank}", server_rank: "${rank}"}}}
  - by: "h:0"
    server_setup_application:
      nspace: x
      nodes: "n0,n1"
      ranks: "0;1-2,3"
      info: {alloc_fabric_id: a.net, alloc_fabric_type: tcp, alloc_fabric_endpts: 20000}
    save: {setup: values.data}
    expect: OUT_OF_RESOURCE
  - by: "h:0"
    server_setup_application:
      nspace: x
      nodes: "n0,n1"
      ranks: "0;1-2,3"
      info: {alloc_fabric: {alloc_fabric_endpts: 1}}
    save: {setup: values.data}
    expect: BAD_PARAM
  - by: "h:0"
    server_setup_application:
      nspace: x
      nodes: "n0,n1"
      ranks: "0;1-2,3"
      info: {alloc_fabric_qos: gold}
      required: [alloc_fabric_qos]
    save: {setup: values.data}
    expect: NOT_SUPPORTED
  - {by: "h:0", server_setup_application: {nspace: x, ranks: "0;x"}, expect: BAD_PARAM}
  - {by: "h:0", server_setup_local_support: x, expect: NOT_FOUND}
---
title: Setup forwards the named variables when it is asked to
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - {by: h, server_init: {module: {}, info: {hostname: "n${rank}", server_rank: "${rank}"}}}
  - {by: "h:0", environment: "PMIXSIM_FORWARD=A,MISSING\nA=1\nB=2"}
  - by: "h:0"
    server_setup_application:
      nspace: c
      nodes: "n0,n1"
      ranks: "0;1-2,3"
      info: {setup_app_nonenvars: true, alloc_fabric_sec_key: {bool: true}}
    save: {setup: values.data}
    expect: {missing: [set_envar], values: {alloc_fabric_sec_key: {type: byte_object}}}
  - by: "h:0"
    server_setup_application:
      nspace: c
      nodes: "n0,n1"
      ranks: "0;1-2,3"
      info: {setup_app_envars: true, alloc_fabric_sec_key: {bool: true}}
    save: {setup: values.data}
    expect: {value: {count: 1}}
  - {by: "h:1", server_register_nspace: {nspace: c}}
  - {by: "h:1", server_setup_local_support: {nspace: c, data: "${setup}"}}
  - {by: "h:1", server_setup_fork: "c:1", expect: {values: {A: "1"}, missing: [B]}}
---
title: An inventory has the devices and a gateway adds what was delivered
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
devices: [{name: ib0, type: network}]
steps:
  - {by: h, server_init: {module: {}, info: {hostname: "n${rank}", server_rank: "${rank}", server_gateway: true}}}
  - {by: "h:1", server_register_resources: {info: {node_info_array: {hostname: n1, avail_phys_memory: 7}}}}
  - by: "h:1"
    server_collect_inventory: {}
    save: {inventory: values.data}
    expect: {value: [{node_info_array: {hostname: n1, avail_phys_memory: 7, fabric_device: {fabric_device_name: ib0}}}]}
  - {by: "h:0", server_deliver_inventory: {data: "${inventory}"}}
  - {by: "h:0", server_collect_inventory: {}, expect: {value: {count: 2}}}
  - by: "h:0"
    server_collect_inventory: {directives: {hostname: n1}}
    expect: {value: [{node_info_array: {hostname: n1}}]}
  - {by: "h:0", server_collect_inventory: {directives: {hostname: n2}}, expect: {missing: [node_info_array]}}
  - by: "h:0"
    server_collect_inventory: {directives: {nodeid: 4}}
    expect: {value: [{node_info_array: {hostname: n0, nodeid: 4}}]}
  - {by: "h:0", server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;1"}}
  - {by: "h:0", server_register_client: "c:0"}
  - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
  - {by: "c:0", environment: "${env}"}
  - {by: "c:0", init: {}}
  - by: "c:0"
    get: {key: PMIX_FABRIC_DEVICE, proc: "c:*", info: {hostname: n1}}
    expect: {values: {fabric_device_name: ib0}}
---
title: A server that is no gateway collects only its own inventory, and refuses unknown required directives
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - {by: h, server_init: {module: {}, info: {hostname: "n${rank}", server_rank: "${rank}"}}}
  - {by: "h:0", server_deliver_inventory: {info: {hostname: n1, avail_phys_memory: 7}}}
  - {by: "h:0", server_collect_inventory: {}, expect: {value: [{node_info_array: {hostname: n0}}]}}
  - {by: "h:0", server_collect_inventory: {directives: {a.b: c}, required: [a.b]}, expect: NOT_SUPPORTED}
  - {by: "h:0", server_deliver_inventory: {directives: {a.b: c}, required: [a.b]}, expect: NOT_SUPPORTED}
---
title: A job that one server has packed is known to another
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - {by: h, server_init: {module: {}, info: {hostname: "n${rank}", server_rank: "${rank}"}}}
  - by: "h:1"
    server_register_nspace:
      nspace: x
      nodes: "a,b"
      ranks: "0;1"
      info: {jobid: j, proc_info_array: {rank: 1, global_rank: 9}}
  - {by: "h:1", server_collect_job_info: {procs: [{nspace: x, rank: "*"}]}, save: {x: values.data}}
  - {by: node1, server_collect_job_info: {procs: ["h:0"]}, save: {h: values.data}}
  - {by: "h:0", server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;1"}}
  - {by: "h:0", server_register_client: "c:0"}
  - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
  - {by: "c:0", environment: "${env}"}
  - {by: "c:0", init: {}}
  - {by: "h:0", server_register_resources: {info: [{group_job_info: "${x}"}, {group_job_info: "${h}"}]}}
  - {by: "c:0", get: {key: PMIX_JOBID, proc: {nspace: x, rank: "*"}}, expect: {value: j}}
  - {by: "c:0", get: {key: PMIX_HOSTNAME, proc: {nspace: x, rank: 1}}, expect: {value: b}}
  - {by: "c:0", get: {key: PMIX_GLOBAL_RANK, proc: {nspace: x, rank: 1}}, expect: {value: 9}}
  - {by: "c:0", get: {key: PMIX_HOSTNAME, proc: "h:1"}, expect: {value: node2}}
  - {by: "c:0", get: {key: PMIX_APP_SIZE, proc: "h:1"}, expect: {value: 2}}
  - {by: "h:0", server_register_resources: {info: {group_job_info: "0x0102"}}, expect: ANY_ERROR}
  - {by: "h:0", server_register_resources: {info: {group_job_info: {string: x}}}, expect: BAD_PARAM}
---
title: Group information is read with its context id
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - {by: h, server_init: {module: {}, info: {hostname: "n${rank}", server_rank: "${rank}"}}}
  - {by: "h:0", server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;1"}}
  - {by: "h:0", server_register_client: "c:0"}
  - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
  - {by: "c:0", environment: "${env}"}
  - {by: "c:0", init: {}}
  - by: "h:0"
    server_register_resources:
      info:
        group_context_id: 3
        group_info_array: {group_info: {procid: "c:1", a.k: v}}
        group_endpt_data: {info: {procid: "c:1", data_scope: remote, a.e: w}}
  - {by: "c:0", get: {key: a.k, proc: "c:1", qualifiers: {PMIX_GROUP_CONTEXT_ID: 3}}, expect: {value: v}}
  - {by: "c:0", get: {key: a.e, proc: "c:1"}, expect: {value: w}}
  - {by: "h:0", server_register_resources: {info: {group_endpt_data: {info: {a.e: w}}}}, expect: BAD_PARAM}
---
title: Resources reach a running job and an emptied entry leaves it
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - {by: h, server_init: {module: {}, info: {hostname: "n${rank}", server_rank: "${rank}"}}}
  - {by: "h:0", server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;1"}}
  - {by: "h:0", server_register_client: "c:0"}
  - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
  - {by: "c:0", environment: "${env}"}
  - {by: "c:0", init: {}}
  - by: "h:0"
    server_register_resources:
      info: {a.rack: r, node_info_array: {hostname: far, nodeid: 8, fabric_device: {device_id: d}}}
  - {by: "c:0", get: {proc: "c:*"}, expect: {values: {a.rack: r}}}
  - {by: "c:0", get: {key: PMIX_FABRIC_DEVICE, proc: "c:*", info: {hostname: far}}}
  - {by: "h:0", server_deregister_resources: {info: {node_info_array: {device_id: d}}}}
  - {by: "c:0", get: {key: PMIX_HOSTNAME, proc: "c:*", info: {nodeid: 8, node_info: true}}, expect: NOT_FOUND}
  - {by: "h:0", server_register_resources: {info: {proc_info_array: {a.k: v}}}, expect: BAD_PARAM}
---
title: Lone entries and other jobs are found in their realms
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - {by: h, server_init: {module: {}, info: {hostname: "n${rank}", server_rank: "${rank}"}}}
  - by: "h:0"
    server_register_nspace:
      nspace: c
      nlocalprocs: 1
      nodes: "n0,n1"
      ranks: "0;1"
      info:
        univ_size: 9
        wdir: /w
        node_size: 6
        node_info_array: {hostname: spare, node_size: 0}
        session_info_array: {job_info_array: {nspace: x, jobid: j}}
  - {by: "h:0", server_register_client: "c:0"}
  - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
  - {by: "c:0", environment: "${env}"}
  - {by: "c:0", init: {}}
  - {by: "c:0", get: {key: PMIX_UNIV_SIZE, proc: "c:*", info: {session_info: true}}, expect: {value: 9}}
  - {by: "c:0", get: {key: PMIX_WDIR, proc: "c:*", info: {app_info: true, appnum: 0}}, expect: {value: /w}}
  - {by: "c:0", get: {key: PMIX_WDIR, proc: "c:*", info: {app_info: true, appnum: 1}}, expect: NOT_FOUND}
  - {by: "c:0", get: {key: PMIX_NODE_SIZE, proc: "c:*", info: {node_info: true}}, expect: {value: 6}}
  - {by: "c:0", get: {key: PMIX_NODE_SIZE, proc: "c:*", info: {node_info: true, hostname: n1}}, expect: NOT_FOUND}
  - {by: "c:0", get: {key: PMIX_NODE_SIZE, proc: "c:*", info: {node_info: true, hostname: spare}}, expect: {value: 0}}
  - {by: "c:0", get: {key: PMIX_JOBID, proc: {nspace: x, rank: "*"}}, expect: {value: j}}
  - {by: "c:0", query_info: {keys: [univ_size, query_queue_list]}, expect: PARTIAL_SUCCESS}
---
title: A request for a job waits for its registration
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - {by: h, server_init: {module: {}, info: {hostname: "n${rank}", server_rank: "${rank}"}}}
  - {by: "h:0", server_dmodex_request: {proc: "c:*", wait: false}}
  - {by: "h:0", await_upcall: {timeout: 1s}, expect: TIMEOUT}
  - {by: "h:0", server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;1"}}
  - {by: "h:0", await_upcall: dmodex_response, expect: {values: {status: SUCCESS}}}
  - {by: "h:0", server_dmodex_request: {proc: "c:0", wait: false}}
  - {by: "h:0", server_deregister_nspace: c}
  - {by: "h:0", await_upcall: dmodex_response, expect: {values: {status: NOT_FOUND}}}
---
title: The regex verbs show the short forms
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - {by: h, server_init: {module: {}, info: {hostname: "n${rank}", server_rank: "${rank}"}}}
  - {by: "h:0", generate_regex: "node1,node2,node3", expect: {value: "range:node[1-3]"}}
  - {by: "h:0", generate_ppn: "0;1", expect: {value: "raw:0;1"}}
  - {by: "h:0", generate_regex2: "node1,node2,node3", expect: {values: {type: range, bytes: {contains: "node[1-3]"}}}}
  - {by: "h:0", parse_regex2: {type: range, bytes: "n[09-10]"}, expect: {value: "n09,n10"}}
  - {by: "h:0", parse_regex2: {type: blob, bytes: n}, expect: NOT_SUPPORTED}
  - {by: "h:0", generate_regex2: {input: n, info: {a.b: c}, required: [a.b]}, expect: NOT_SUPPORTED}
  - {by: "h:0", parse_regex2: {type: raw, bytes: n, info: {a.b: c}, required: [a.b]}, expect: NOT_SUPPORTED}
---
title: Answering an upcall that never comes times out
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - {by: h, server_init: {module: {}, info: {hostname: "n${rank}", server_rank: "${rank}"}}}
  - {by: "h:0", answer_upcall: publish, expect: TIMEOUT}
---
title: A client whose host dies gets UNREACH
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - {by: "h:0", server_init: {module: {publish: SUCCESS}}}
  - {by: "h:0", server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;1"}}
  - {by: "h:0", server_register_client: "c:0"}
  - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
  - {by: "c:0", environment: "${env}"}
  - {by: "c:0", init: {}}
  - {by: "c:0", publish: {data: {k: v}}, background: true, expect: UNREACH}
  - {by: "h:0", await_upcall: publish}
  - fault: {kill: "h:0"}
---
title: A daemon changes what its running clients read
jobs: [{namespace: c}]
steps:
  - {by: node1, server_register_resources: {info: {a.rack: r, cluster_id: hidden}}}
  - {by: "c:0", get: {key: a.rack, proc: "c:*"}, expect: {value: r}}
  - {by: "c:0", get: {key: PMIX_CLUSTER_ID, proc: "c:*", info: {session_info: true}}, expect: {value: pmixsim}}
  - {by: "c:0", get: {key: PMIX_CLUSTER_ID, proc: "c:*"}, expect: {value: pmixsim}}
  - {by: node1, server_setup_local_support: {nspace: c, info: {a.rack: own}}}
  - {by: "c:0", get: {key: a.rack, proc: "c:*"}, expect: {value: own}}
  - {by: node1, server_collect_inventory: {}, expect: {values: {node_info_array: {hostname: node1}}}}
---
# The conformance cases for these accept a library that does without them.
title: Our server forwards variables and allocates fabric
jobs: [{namespace: h, init: false}]
steps:
  - environment: {}
  - server_init: {module: {}}
  - server_register_nspace:
      nspace: c
      nlocalprocs: 1
      info: {job_size: 1, set_envar: {envar: COLOUR, value: red, separator: ":"}}
  - server_register_client: {proc: {nspace: c, rank: 0}}
  - {server_setup_fork: {proc: {nspace: c, rank: 0}}, expect: {values: {COLOUR: red}}}
  - server_setup_application:
      nspace: c
      nodes: n0
      ranks: "0"
      info: {alloc_fabric: {alloc_fabric_id: example.net, alloc_fabric_endpts: 2}}
    expect: {values: {example.net: {type: data_array}}}
