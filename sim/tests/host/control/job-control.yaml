# What the host does with job control, where the documents leave a choice.

title: A kill is answered when its targets have ended
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    job_control: {targets: ["a:1", "a:1"], info: {job_ctrl_kill: true, job_ctrl_id: k}}
    expect: {values: {job_ctrl_id: k}}
  - {by: "a:1", initialized: {}, expect: TERMINATED}
  - {by: "a:0", job_control: {targets: ["a:1"], info: {job_ctrl_kill: true}}}
---
title: A paused process can be terminated
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", job_control: {targets: ["a:1"], info: {job_ctrl_pause: true}}}
  - by: "a:0"
    process_monitor: {monitor: {monitor_proc_resource_usage: []}, info: {monitor_target_procs: "a:1"}}
    expect: {values: {proc_resource_usage: {PMIX_PROC_OS_STATE: T}}}
  - {by: "a:0", job_control: {targets: ["a:1"], info: {job_ctrl_terminate: true}}}
  - {by: "a:1", initialized: {}, expect: TERMINATED}
---
title: A checkpoint fails with its target
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: kill, f: {kill: "a:1"}, then: SUCCESS}
  - {name: cut, f: {disconnect: "a:1"}, then: PROC_CHECKPOINT}
  - {name: down, f: {node_down: n2}, then: SUCCESS}
  - {name: apart, f: {partition: [n1, n2]}, then: UNREACH}
steps:
  - by: "a:0"
    background: true
    job_control: {targets: "a:1", info: {job_ctrl_checkpoint: c, job_ctrl_id: mine}}
    expect: PROC_CHECKPOINT
  - sleep: 1s
  - fault: "${f}"
  - {by: "a:0", job_control: {targets: ["a:1"], info: {job_ctrl_checkpoint: c}}, expect: "${then}"}
---
title: A signal to a node that is cut off is unreachable
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
network: {latency: 1s}
rows: [{name: job_ctrl_resume}, {name: job_ctrl_kill}]
steps:
  - {by: "a:0", background: true, job_control: {targets: "a:1", info: {"${name}": true}}, expect: UNREACH}
  - sleep: 500ms
  - fault: {partition: [n1, n2]}
---
title: A checkpoint can be canceled by its requester alone
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", register_event_handler: {codes: 7001, steps: [{job_control_nb: {info: {job_ctrl_cancel: mine}}}]}}
  - by: "a:0"
    background: true
    job_control: {targets: "a:1", info: {job_ctrl_checkpoint: c, job_ctrl_id: mine}}
    expect: JOB_CANCELED
  - sleep: 1s
  - {by: "a:1", job_control: {targets: [], info: {job_ctrl_cancel: mine}}, expect: NOT_FOUND}
  - {by: "a:1", job_control: {targets: [], info: {job_ctrl_cancel: {undef: ""}}}}
  - {by: "a:1", notify_event: {status: 7001, range: namespace}}
---
title: A clean-up can be canceled by its id
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", write_file: f, save: {f: value}}
  - {by: "a:1", job_control: {targets: "a:1", info: {register_cleanup: "${f}", job_ctrl_id: mine}}}
  - {by: "a:1", job_control: {info: {job_ctrl_cancel: mine}}}
  - {by: "a:1", finalize: {}}
  - {by: "a:1", exit: 0}
  - sleep: 1s
  - {by: "a:0", find_file: f}
---
title: Malformed control requests are refused
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", job_control: {targets: []}, expect: NOT_SUPPORTED}
  - {by: "a:0", job_control: {targets: [], info: {job_ctrl_restart: c}}, expect: NOT_SUPPORTED}
  - {by: "a:0", job_control: {targets: [], info: {job_ctrl_kill: true, job_ctrl_pause: true}}, expect: BAD_PARAM}
  - {by: "a:0", job_control: {targets: [], info: {job_ctrl_signal: -1}}, expect: BAD_PARAM}
  - by: "a:0"
    job_control: {targets: [], info: {job_ctrl_checkpoint: c, job_ctrl_checkpoint_signal: 0}}
    expect: BAD_PARAM
  - by: "a:0"
    job_control: {targets: [], info: {job_ctrl_checkpoint_method: {job_ctrl_checkpoint_signal: 0}}}
    expect: BAD_PARAM
  - {by: "a:0", job_control: {targets: [{nspace: a, rank: 2}], info: {job_ctrl_kill: true}}, expect: NOT_FOUND}
  - {by: n1, job_control: {targets: [], info: {job_ctrl_kill: true}}, expect: BAD_PARAM}
  - {by: "a:0", job_control: {targets: [], info: {register_cleanup: relative}}, expect: BAD_PARAM}
  - {by: "a:0", job_control: {targets: [], info: {register_cleanup_dir: {int: 1}}}, expect: BAD_PARAM}
  - fence: {}
---
title: A process set is defined once
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", job_control: {targets: [], info: {job_ctrl_define_pset: s}}}
  - {by: "a:0", job_control: {targets: [], info: {job_ctrl_define_pset: s}}, expect: EXISTS}
  - {by: "a:0", job_control: {targets: [], info: {job_ctrl_define_pset: "s,t"}}, expect: BAD_PARAM}
  - query_info: {keys: [query_pset_membership], qualifiers: {pset_name: s}}
    expect: {values: {query_pset_membership: ["a:0", "a:1"]}}
---
title: A clean-up waits for all its targets
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: n1, write_file: f}
  - {by: n1, write_file: g}
  - {by: "a:0", job_control: {targets: [], info: {register_cleanup: /scratch/f}}}
  - {by: "a:0", finalize: {}}
  - {by: "a:0", exit: 0}
  - {by: n1, find_file: f}
  - {by: "a:1", job_control: {targets: ["a:0"], info: {register_cleanup: /scratch/g}}}
  - {by: n1, find_file: g, expect: NOT_FOUND}
  - fault: {node_down: n2}
  - {by: n1, find_file: f, expect: NOT_FOUND}
---
title: Without recursion only a folder's own files go
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: n1, write_file: d/f}
  - {by: n1, write_file: d/sub/g}
  - {by: n1, write_file: d2/h}
  - {by: n1, write_file: d/f/x, expect: ERROR}
  - {by: "a:0", job_control: {targets: ["a:0"], info: {register_cleanup_dir: /scratch/d/}}}
  - {by: "a:0", finalize: {}}
  - {by: "a:0", exit: 0}
  - {by: n1, find_file: d/f, expect: NOT_FOUND}
  - {by: n1, find_file: d/sub/g}
  - {by: n1, find_file: d2/h}
