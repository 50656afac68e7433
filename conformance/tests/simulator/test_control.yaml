# The scenarios of test_control.c.

#> name: syslog
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", log: {data: {log_syslog: one}}}
  - {by: "a:0", log: {data: {log_local_syslog: two}, info: {log_syslog_pri: 6, log_source: "a:1", log_timestamp: 77}}}
---
#> name: once
jobs: [{namespace: a, ranks: 2}]
log_channels: [stderr, job_record]
steps:
  - by: "a:0"
    log: {data: {log_stdout: one, log_stderr: two, log_job_record: {string: three}}, info: {log_once: true}}
---
#> name: standard streams
jobs: [{namespace: a, ranks: 2}]
steps:
  - sleep: 5s
  - {by: "a:0", log: {data: {log_stdout: one}, info: {log_tag_output: true, log_timestamp_output: true}}}
  - {by: "a:0", log: {data: {log_stderr: "two\n"}}}
---
#> name: mail, a pair and a blob
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    log:
      data: {log_email: {log_email_addr: x@example.invalid, log_email_subject: s, log_email_msg: m}}
      info: {log_generate_timestamp: true}
  - {by: "a:0", log: {data: {log_global_datastore: true, log_key: k, log_val: v}}}
  - {by: "a:0", log: {data: {log_msg: "0x6869"}}}
---
#> name: aggregation
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", log: {data: {log_key: k, log_val: v}, info: {log_agg: true}}}
  - {by: "a:0", log: {data: {log_stderr: again}, info: {log_agg: true, log_key: k, log_val: v}}}
---
#> name: failed requests
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", log: {data: {log_stderr: one, log_email: {log_email_msg: unaddressed}}}, expect: BAD_PARAM}
  - {by: "a:0", log: {data: {vendor.channel: one}}, expect: NOT_AVAILABLE}
  - fault: {fail: log2}
  - {by: "a:0", log: {data: {log_stderr: one}}, expect: ERROR}
---
#> name: a job ends
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", log: {data: {log_stderr: ""}, info: {log_completion: true, log_proc_abnormal_termination: true}}}
  - finalize: {}
  - {by: "a:1", exit: 3}
  - {by: "a:0", exit: 0}
---
#> name: a spawned job
jobs: [{namespace: a}, {namespace: b, spawned: true}]
steps:
  - {by: a, spawn: {apps: [{cmd: b}], info: {log_job_events: true, log_proc_termination: true}}}
  - {by: b, finalize: {}}
  - {by: b, exit: 0}
---
#> name: requests to the host
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2, nodes: n1}]
steps:
  - {by: "a:0", allocation_request: {directive: new, info: {alloc_num_nodes: 1}}}
  - {by: "a:0", allocation_request: new, expect: BAD_PARAM}
  - {by: "a:0", write_file: f}
  - {by: "a:0", job_control: {targets: "a:1", info: {register_cleanup: /scratch/f, job_ctrl_kill: true}}}
