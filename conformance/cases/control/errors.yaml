id: control.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [control.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: blocking, verb: job_control}
  - {name: nb, verb: job_control_nb}
steps:
  - "${verb}": {targets: "a:0", info: {job_ctrl_resume: true}}
    expect: INIT
---
id: control.unreachable
title: A process cut off from its server gets UNREACH
requirements: [control.unreachable]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: job_control}
  - {name: nb, verb: job_control_nb}
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - by: a
    "${verb}": {targets: "a:0", info: {job_ctrl_resume: true}}
    expect: UNREACH
---
id: control.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [control.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: job_control}
  - {name: nb, verb: job_control_nb}
steps:
  - progress_thread_stop: {}
  - "${verb}": {targets: "a:0", info: {job_ctrl_resume: true}}
    expect: NOT_AVAILABLE
---
id: control.in-callback
title: The blocking form gives WOULD_BLOCK inside a callback
requirements: [control.in-callback]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: {name: blocks_in_callback, with: control}
---
id: control.callback-once
title: A non-blocking call that returns SUCCESS calls back exactly once, and any other never does
requirements: [control.callback-once]
jobs: [{namespace: a, ranks: 1}]
steps:
  - job_control_nb: {targets: "a:0", info: {job_ctrl_resume: true}}
    expect: ANY
  - sleep: 200ms
  - initialized: {}
---
id: control.no-host
title: Under a host without this operation the call gives NOT_SUPPORTED
requirements: [control.no-host]
host: {without: [job_control]}
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: job_control}
  - {name: nb, verb: job_control_nb}
steps:
  - "${verb}": {targets: "a:0", info: {job_ctrl_resume: true}}
    expect: NOT_SUPPORTED
---
id: control.connection-lost
title: A request whose server is lost before it answers gives COMM_FAILURE
requirements: [control.connection-lost]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, verb: job_control}
  - {name: nb, verb: job_control_nb}
steps:
  - by: "a:0"
    "${verb}": {targets: "a:1", info: {job_ctrl_checkpoint: first, job_ctrl_checkpoint_event: true}}
    expect: {status: COMM_FAILURE, upcall: {job_ctrl_checkpoint: first}}
    background: true
  - sleep: 500ms
  - fault: {disconnect: "a:0"}
