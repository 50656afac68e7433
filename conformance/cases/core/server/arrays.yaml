id: server.registered
title: A client reads what its host has registered
requirements: ["server.nspace-${requirement}"]
note: Each row gives a key two values, or has one that no library could derive.
jobs: &one_host [{namespace: h, ranks: 1, init: false}, {namespace: c, ranks: 2, init: false}]
rows:
  - name: session
    requirement: session-array
    answers: SUCCESS
    data: [{job_size: 2}, {max_procs: 2}, {session_id: 5}, {session_info_array: {session_id: 5, univ_size: 9, max_procs: 9}}]
    get: {key: PMIX_MAX_PROCS, proc: "c:*", info: {session_info: true, session_id: 5}}
    value: 9
  - name: job
    requirement: job-array
    answers: SUCCESS
    data: {job_info_array: {session_id: 5, job_size: 2, jobid: j17}}
    get: {key: PMIX_JOBID, proc: "c:*"}
    value: j17
  - name: app
    requirement: app-array
    answers: SUCCESS
    data: [{job_size: 2}, {job_num_apps: 2}, &app0 {app_info_array: {appnum: 0, app_size: 1, appldr: 0, wdir: /a}}, &app1 {app_info_array: {appnum: 1, app_size: 1, appldr: 1, wdir: /b}}]
    get: &second_app {key: PMIX_WDIR, proc: "c:*", info: {app_info: true, appnum: 1}}
    value: /b
  - name: node
    requirement: node-array
    answers: SUCCESS
    data: [{job_size: 2}, &node0 {node_info_array: {nodeid: 0, hostname: n0, node_size: 4}}, &node1 {node_info_array: {nodeid: 1, hostname: n1, node_size: 6}}]
    get: &second_node {key: PMIX_NODE_SIZE, proc: "c:*", info: {node_info: true, hostname: n1}}
    value: 6
  - name: node-by-id
    requirement: node-array
    answers: SUCCESS
    data: [{job_size: 2}, {node_info_array: {nodeid: 0, node_size: 4}}, {node_info_array: {nodeid: 1, node_size: 6}}]
    get: {key: PMIX_NODE_SIZE, proc: "c:*", info: {node_info: true, nodeid: 1}}
    value: 6
  - name: node-by-name
    requirement: node-array
    answers: SUCCESS
    data: [{job_size: 2}, {node_info_array: {hostname: n0, node_size: 4}}, {node_info_array: {hostname: n1, node_size: 6}}]
    get: *second_node
    value: 6
  - name: proc
    requirement: proc-array
    answers: SUCCESS
    data: [{job_size: 2}, &proc0 {proc_info_array: {rank: 0, global_rank: 40}}, &proc1 {proc_info_array: {rank: 1, global_rank: 50}}]
    get: &second_proc {key: PMIX_GLOBAL_RANK, proc: "c:1"}
    value: 50
  - name: proc-by-procid
    requirement: proc-array-procid
    answers: [SUCCESS, ANY_ERROR]
    data: [{job_size: 2}, {proc_info_array: {procid: "c:0", global_rank: 40}}, {proc_info_array: {procid: "c:1", global_rank: 50}}]
    get: *second_proc
    value: 50
  - name: app-in-job
    requirement: nested
    answers: SUCCESS
    data: &job {job_info_array: [{session_id: 5}, {job_size: 2}, {job_num_apps: 2}, {jobid: j17}, *app0, *app1, *node0, *node1]}
    get: *second_app
    value: /b
  - {name: node-in-job, requirement: nested, answers: SUCCESS, data: *job, get: *second_node, value: 6}
  - name: app-in-job-in-session
    requirement: nested
    answers: SUCCESS
    data: [{job_size: 2}, {session_info_array: [{session_id: 5}, {univ_size: 9}, *job]}]
    get: *second_app
    value: /b
  - name: jobs-in-session
    requirement: several-jobs
    answers: SUCCESS
    data:
      - job_size: 2
      - session_info_array:
          - session_id: 5
          - job_info_array: {nspace: c, session_id: 5, jobid: j17}
          - job_info_array: {nspace: other, session_id: 5, jobid: j18}
    get: {key: PMIX_JOBID, proc: "c:*"}
    value: j17
  - name: reversed
    requirement: any-order
    answers: SUCCESS
    data: [*proc1, *proc0, *node1, *node0, *app1, *app0, {job_num_apps: 2}, {job_size: 2}]
    get: *second_proc
    value: 50
steps:
  - &clean {by: h, environment: {}, note: "h is going to be a host, and no client of its launcher."}
  - &serve {by: h, server_init: {module: {}, info: &settings {hostname: "n${rank}", server_nspace: h, server_rank: "${rank}"}}}
  - by: h
    server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;1", info: "${data}"}
    expect: {status: "${answers}"}
    save: {answer: status}
  - {by: h, c: {name: arrays_were_taken, with: {status: "${answer}"}}}
  - &first
    repeat: 1
    note: The host prepares c:0, which takes the environment as if it had been forked.
    steps:
      - {by: "h:0", server_register_client: {proc: "c:0", server_object: 70}, save: {user: values.userid, group: values.grpid}}
      - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
      - {by: "c:0", environment: "${env}"}
  - {by: "c:0", init: {}}
  - {by: "c:0", get: "${get}", expect: {value: "${value}"}}
---
id: server.lone-entries
title: A job of one application on one node needs no arrays
requirements: [server.nspace-lone-entries]
jobs: *one_host
rows:
  - {name: session, key: PMIX_UNIV_SIZE, value: 9}
  - {name: job, key: PMIX_JOBID, value: j17}
  - {name: app, key: PMIX_WDIR, value: /a}
  - {name: node, key: PMIX_NODE_SIZE, value: 6}
steps:
  - *clean
  - *serve
  - by: h
    server_register_nspace:
      {nspace: c, nlocalprocs: 2, nodes: n0, ranks: "0,1", info: {session_id: 5, univ_size: 9, job_size: 2, jobid: j17, wdir: /a, node_size: 6}}
  - *first
  - {by: "c:0", init: {}}
  - {by: "c:0", get: {key: "${key}", proc: "c:*"}, expect: {value: "${value}"}}
---
id: server.registered-query
title: A query finds what was registered, though the host does not know it
requirements: [server.nspace-query]
jobs: *one_host
steps:
  - *clean
  - {by: h, server_init: {module: {query: NOT_FOUND}, info: *settings}}
  - {by: h, server_register_nspace: {nspace: c, nlocalprocs: 2, nodes: n0, ranks: "0,1", info: {job_info_array: {job_size: 2, jobid: j17}}}}
  - *first
  - {by: "c:0", init: {}}
  - {by: "c:0", query_info: {keys: [jobid], qualifiers: {job_info: true, nspace: c}}, expect: {value: {contains: j17}}}
---
id: server.raw-maps
title: Plain lists stand for the maps
requirements: [server.nspace-raw-maps]
jobs: *one_host
steps:
  - *clean
  - *serve
  - {by: h, server_register_nspace: {nspace: x, nlocalprocs: 1, nodes: "n0,far", ranks: "0;1", info: {job_size: 2}}}
  - &witness
    repeat: 1
    note: The process c:1 becomes rank 0 of x.
    steps:
      - {by: h, server_register_client: {proc: {nspace: x, rank: 0}}}
      - {by: h, server_setup_fork: {proc: {nspace: x, rank: 0}}, save: {env: value}}
      - {by: "c:1", environment: "${env}"}
      - {by: "c:1", init: {}}
  - by: "c:1"
    note: A library that derives nothing from the maps cannot show that it has read them.
    get: {key: PMIX_HOSTNAME, proc: {nspace: x, rank: 1}}
    expect: {value: far, unsupported: [NOT_FOUND], library_may_decline: true}
  - {by: h, server_register_nspace: {nspace: c, nlocalprocs: 1, info: {job_size: 2, node_map_raw: "n0,far", proc_map_raw: "0;1"}}}
  - *first
  - {by: "c:0", init: {}}
  - {by: "c:0", get: {key: PMIX_HOSTNAME, proc: "c:1"}, expect: {value: far}}
---
id: server.derived
title: What follows from the maps need not be registered
requirements: ["server.nspace-${requirement}"]
jobs: *one_host
rows:
  - {name: job-size, requirement: sizes-from-maps, key: PMIX_JOB_SIZE, proc: "c:*", value: 3}
  - {name: nodes, requirement: sizes-from-maps, key: PMIX_NUM_NODES, proc: "c:*", value: 2}
  - {name: peers, requirement: derived, key: PMIX_LOCAL_PEERS, proc: "c:*", value: {members: ["0", "2"]}}
  - {name: local-rank, requirement: derived, key: PMIX_LOCAL_RANK, proc: {nspace: c, rank: 2}, value: 1}
steps:
  - *clean
  - *serve
  - {by: h, server_register_nspace: {nspace: c, nlocalprocs: 2, nodes: "n0,n1", ranks: "0,2;1", info: {univ_size: 9}}}
  - *first
  - {by: "c:0", init: {}}
  - {by: "c:0", get: {key: "${key}", proc: "${proc}"}, expect: {value: "${value}"}}
