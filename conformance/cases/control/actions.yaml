id: control.kill
title: PMIX_JOB_CTRL_KILL ends the targets
requirements: [control.kill]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, verb: job_control}
  - {name: nb, verb: job_control_nb}
steps:
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_signal: 28}}
    note: SIGWINCH does no harm. A host that takes this request supports job control.
  - by: "a:0"
    "${verb}": {targets: "a:1", info: {job_ctrl_kill: true}}
    expect: {status: [SUCCESS, TERMINATED], unsupported: []}
  - by: "a:1"
    initialized: {}
    retry: {while: SUCCESS, every: 50ms, for: 2s}
    expect: TERMINATED
---
id: control.terminate
title: PMIX_JOB_CTRL_TERMINATE asks the targets to end
requirements: [control.terminate]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, verb: job_control}
  - {name: nb, verb: job_control_nb}
steps:
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_signal: 28}}
    note: SIGWINCH does no harm. A host that takes this request supports job control.
  - by: "a:0"
    "${verb}": {targets: "a:1", info: {job_ctrl_terminate: true}}
    expect: {status: [SUCCESS, TERMINATED], unsupported: []}
  - by: "a:1"
    initialized: {}
    retry: {while: SUCCESS, every: 50ms, for: 2s}
    expect: TERMINATED
---
id: control.signal
title: PMIX_JOB_CTRL_SIGNAL sends the targets that signal
requirements: [control.signal]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_signal: 28}}
    note: SIGWINCH does no harm. A host that takes this request supports job control.
  - sleep: 300ms
  - fence: {}
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_signal: 15}}
    expect: {status: [SUCCESS, TERMINATED], unsupported: []}
  - by: "a:1"
    initialized: {}
    retry: {while: SUCCESS, every: 50ms, for: 2s}
    expect: TERMINATED
---
id: control.pause
title: PMIX_JOB_CTRL_PAUSE stops the targets for the time being
requirements: [control.pause, control.resume]
jobs: [{namespace: a, ranks: 3}]
steps:
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_signal: 28}}
    note: SIGWINCH does no harm. A host that takes this request supports job control.
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_pause: true}}
    expect: {unsupported: []}
  - sleep: 300ms
  - parallel:
      paused:
        - {by: "a:1", fence: {procs: ["a:1", "a:2"]}}
      waiting:
        - {by: "a:2", fence: {procs: ["a:1", "a:2"]}, expect: {elapsed: 700ms..}}
      releasing:
        - sleep: 1s
        - by: "a:0"
          job_control: {targets: "a:1", info: {job_ctrl_resume: true}}
          expect: {unsupported: []}
---
id: control.only-targets
title: A process that is not a target is left alone
requirements: [control.only-targets]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 2}]
steps:
  - by: "a:0"
    job_control: {targets: "b:*", info: {job_ctrl_signal: 15}}
  - by: b
    initialized: {}
    retry: {while: SUCCESS, every: 50ms, for: 2s}
    expect: TERMINATED
  - sleep: 1s
  - {by: a, fence: {}}
---
id: control.wildcard
title: The wildcard rank stands for every process of its namespace
requirements: [control.wildcard]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 2}]
steps:
  - by: "a:0"
    job_control: {targets: "b:*", info: {job_ctrl_kill: true}}
  - by: b
    initialized: {}
    retry: {while: SUCCESS, every: 50ms, for: 2s}
    expect: TERMINATED
---
id: control.no-targets
title: No targets means every process of the caller's namespace
requirements: [control.no-targets, control.no-targets-passed]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 2}]
steps:
  - by: "b:0"
    job_control: {info: {job_ctrl_kill: true}}
    expect: [SUCCESS, TERMINATED]
  - by: b
    initialized: {}
    retry: {while: SUCCESS, every: 50ms, for: 2s}
    expect: TERMINATED
  - {by: a, fence: {}}
---
id: control.id
title: A request may be given a PMIX_JOB_CTRL_ID
requirements: [control.id]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_signal: 28}}
    note: SIGWINCH does no harm. A host that takes this request supports job control.
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_signal: 28, job_ctrl_id: mine}, required: [job_ctrl_id]}
    expect: {unsupported: []}
