id: control.checkpoint
title: PMIX_JOB_CTRL_CHECKPOINT checkpoints the targets
requirements: [control.checkpoint, control.checkpoint-event]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", register_event_handler: {codes: JCTRL_CHECKPOINT}}
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_checkpoint: first, job_ctrl_checkpoint_event: true}, required: [job_ctrl_checkpoint, job_ctrl_checkpoint_event]}
    background: true
  - {by: "a:1", await_event: {timeout: 2s}}
  - {by: "a:1", notify_event: {status: JCTRL_CHECKPOINT_COMPLETE, source: "a:1", range: session}}
---
id: control.checkpoint-signal
title: PMIX_JOB_CTRL_CHECKPOINT_SIGNAL triggers the checkpoint with that signal
requirements: [control.checkpoint-signal]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_checkpoint: first, job_ctrl_checkpoint_signal: 15}, required: [job_ctrl_checkpoint, job_ctrl_checkpoint_signal]}
    note: The signal ends its target, so the checkpoint itself may fail.
    expect: ANY
    save: {answer: status}
  - by: "a:0"
    c: {name: was_supported, with: {status: "${answer}"}}
  - by: "a:1"
    initialized: {}
    retry: {while: SUCCESS, every: 50ms, for: 2s}
    expect: TERMINATED
---
id: control.checkpoint-timeout
title: A checkpoint fails if it takes longer than PMIX_JOB_CTRL_CHECKPOINT_TIMEOUT
requirements: [control.checkpoint-timeout]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    job_control:
      targets: "a:1"
      info: {job_ctrl_checkpoint: first, job_ctrl_checkpoint_event: true, job_ctrl_checkpoint_timeout: 1}
      required: [job_ctrl_checkpoint, job_ctrl_checkpoint_event, job_ctrl_checkpoint_timeout]
    expect: {status: ANY_ERROR, elapsed: 900ms..3s}
---
id: control.checkpoint-method
title: PMIX_JOB_CTRL_CHECKPOINT_METHOD declares how the application is to be checkpointed
requirements: [control.checkpoint-method]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:1"
    job_control: {info: {job_ctrl_checkpoint_method: {job_ctrl_checkpoint_signal: 15}}, required: [job_ctrl_checkpoint_method]}
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_checkpoint: first}, required: [job_ctrl_checkpoint]}
    expect: ANY
    save: {answer: status}
  - by: "a:0"
    c: {name: was_supported, with: {status: "${answer}"}}
  - by: "a:1"
    initialized: {}
    retry: {while: SUCCESS, every: 50ms, for: 2s}
    expect: TERMINATED
---
id: control.cancel
title: PMIX_JOB_CTRL_CANCEL withdraws the request with that id
requirements: [control.cancel]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    c: {name: checkpoint_is_canceled, proc: "a:1"}
---
id: control.preemptible
title: A job that is PMIX_JOB_CTRL_PREEMPTIBLE gets JCTRL_PREEMPT_ALERT before it is preempted
requirements: [control.preemptible]
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - {by: b, register_event_handler: {codes: JCTRL_PREEMPT_ALERT}}
  - by: b
    job_control: {info: {job_ctrl_preemptible: true}}
  - by: a
    session_control: {sessionID: 2, info: {session_preempt: true}}
    background: true
  - {by: b, await_event: {timeout: 2s}}
  - by: a
    session_control: {sessionID: 2, info: {session_restore: true}}
---
id: control.define-pset
title: PMIX_JOB_CTRL_DEFINE_PSET makes the targets a process set
requirements: [control.define-pset]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_signal: 28}}
    note: SIGWINCH does no harm. A host that takes this request supports job control.
  - by: "a:0"
    query_info: &count {keys: [query_num_psets], qualifiers: {query_refresh_cache: true}}
    note: A host that cannot count its sets declines here. One that can has to count the new one.
    expect: {unsupported: [NOT_FOUND]}
    save: {before: values.query_num_psets}
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_define_pset: chosen}, required: [job_ctrl_define_pset]}
  - sleep: 300ms
  - {by: "a:0", query_info: *count, expect: {values: {query_num_psets: {not: "${before}"}}}}
  - by: a
    query_info: {keys: [query_pset_membership], qualifiers: {pset_name: chosen, query_refresh_cache: true}}
    expect: {values: {query_pset_membership: ["a:1"]}, unsupported: [NOT_FOUND]}
