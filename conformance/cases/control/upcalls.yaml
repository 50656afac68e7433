id: control.host-refuses
title: When the host fails the request, so does the call
requirements: [control.host-refuses]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: job_control}
  - {name: nb, verb: job_control_nb}
steps:
  - fault: {fail: {operation: job_control, status: NO_PERMISSIONS}}
  - "${verb}": {targets: "a:0", info: {job_ctrl_resume: true}}
    expect: {status: ANY_ERROR, upcall: {job_ctrl_resume: true}}
---
id: control.requestor
title: The upcall names the process that made the call
requirements: [control.requestor]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: job_control}
  - {name: nb, verb: job_control_nb}
steps:
  - "${verb}": {targets: "a:0", info: {job_ctrl_resume: true}}
    expect: {status: ANY, upcall: {arg.requestor: "a:0"}}
---
id: control.user-id
title: The library adds the caller's user id for the host
requirements: [control.user-id]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: job_control}
  - {name: nb, verb: job_control_nb}
steps:
  - "${verb}": {targets: "a:0", info: {job_ctrl_resume: true}}
    expect: {status: ANY, upcall: {userid: "${uid}"}}
---
id: control.group-id
title: The library adds the caller's group id for the host
requirements: [control.group-id]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: job_control}
  - {name: nb, verb: job_control_nb}
steps:
  - "${verb}": {targets: "a:0", info: {job_ctrl_resume: true}}
    expect: {status: ANY, upcall: {grpid: "${gid}"}}
---
id: control.directives-passed
title: Every directive is passed to the host
requirements: [control.directives-passed]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: job_control}
  - {name: nb, verb: job_control_nb}
steps:
  - by: "a:0"
    "${verb}": {targets: "a:0", info: {job_ctrl_resume: true, job_ctrl_id: mine, vendor.hint: x}}
    expect: {upcall: {job_ctrl_resume: true, job_ctrl_id: mine, vendor.hint: x}}
---
id: control.targets-passed
title: The upcall has the caller's targets
requirements: [control.targets-passed]
jobs: [{namespace: a, ranks: 3}, {namespace: b, ranks: 1}]
rows:
  - {name: ranks, targets: ["a:1", "a:2"]}
  - {name: wildcard, targets: ["b:*"]}
steps:
  - by: "a:0"
    job_control: {targets: "${targets}", info: {job_ctrl_resume: true}}
    expect: {upcall: {arg.targets: {members: "${targets}"}}}
---
id: control.results-optional
title: The places for the results may be NULL
requirements: [control.results-optional]
jobs: [{namespace: a, ranks: 1}]
steps:
  - by: "a:0"
    job_control: {targets: "a:0", info: {job_ctrl_resume: true}}
    expect: {upcall: {job_ctrl_resume: true}}
  - {c: control_without_results, expect: {value: {status: SUCCESS}}}
---
id: control.denial
title: A request that is not granted ends in an error, with information on why
requirements: [control.denial, control.denial-passed]
queues: [batch]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: job_control}
  - {name: nb, verb: job_control_nb}
steps:
  - by: "a:0"
    "${verb}": {targets: [{nspace: nowhere, rank: 0}], info: {job_ctrl_signal: 28}}
    expect: {status: ANY_ERROR, value: {type: data_array}}
---
id: control.by-server
title: A server's own request goes to its host
requirements: [control.by-server]
jobs: [{namespace: a, ranks: 1}]
steps:
  - by: node1
    job_control: {targets: "a:0", info: {job_ctrl_kill: true}}
  - by: a
    initialized: {}
    retry: {while: SUCCESS, every: 50ms, for: 2s}
    expect: TERMINATED
