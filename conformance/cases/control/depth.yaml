id: control.rounds
title: Each of twelve requests reaches the host with its own targets and directives
requirements: [control.directives-passed, control.targets-passed]
queues: [batch]
jobs: &jobs [{namespace: a, ranks: 1}, {namespace: b, ranks: 2}]
rows: &forms
  - {name: blocking, form: ""}
  - {name: nb, form: _nb}
steps:
  - repeat: 6
    steps:
      - "${n=0..1}":
          by: a
          "job_control${form}": {targets: "b:${n}", info: {job_ctrl_resume: true, job_ctrl_id: "r${i}-${n}"}}
          expect: {upcall: {arg.targets: ["b:${n}"], job_ctrl_id: "r${i}-${n}"}}
---
id: control.repeated-pauses
title: A process that has been paused and resumed ten times goes on, and is held by the next pause
requirements: [control.pause, control.resume]
jobs: *jobs
rows: *forms
steps:
  - repeat: 10
    steps:
      - &pause {by: a, "job_control${form}": {targets: "b:0", info: {job_ctrl_pause: true}}}
      - &resume {by: a, "job_control${form}": {targets: "b:0", info: {job_ctrl_resume: true}}}
      - {by: b, fence: {}}
  - *pause
  - sleep: 200ms
  - parallel:
      paused: [{by: "b:0", fence: {}}]
      waiting: [{by: "b:1", fence: {}, expect: {elapsed: 300ms..}}]
      releasing: [{sleep: 800ms}, *resume]
---
id: control.many-targets
title: The last of many targets is acted on
requirements: [control.targets-passed, control.kill, control.only-targets]
note: The queue keeps this from a launcher, where the end of a C function's targets would be taken for a crash.
queues: [batch]
jobs: *jobs
rows: [{name: "255"}, {name: "257"}, {name: "4097"}]
steps:
  - by: a
    c: {name: kill_many_targets, with: {uint32: "${name}"}, proc: "b:1"}
  - {by: b, initialized: {}, retry: {while: SUCCESS, every: 50ms, for: 2s}, expect: TERMINATED}
  - {by: a, fence: {}}
---
id: control.after-failure
title: A kill that follows a refused one ends its own target, and not the other
requirements: [control.kill, control.host-refuses, control.only-targets]
queues: [batch]
jobs: *jobs
rows: *forms
steps:
  - fault: {fail: {operation: job_control, status: NO_PERMISSIONS}}
  - {by: a, "job_control${form}": {targets: "b:0", info: {job_ctrl_kill: true}}, expect: ANY_ERROR}
  - {by: a, "job_control${form}": {targets: "b:1", info: {job_ctrl_kill: true}}}
  - {by: "b:1", initialized: {}, retry: {while: SUCCESS, every: 50ms, for: 2s}, expect: TERMINATED}
  - {by: "b:0", initialized: {}}
---
id: control.cleanup-rounds
title: The files of twelve registrations are all removed, and no other
requirements: [control.cleanup-files]
jobs: [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - {by: "a:1", write_file: kept}
  - repeat: 12
    steps:
      - {by: "a:1", write_file: "f${i}", save: {f: value}}
      - {by: "a:1", "job_control${form}": {targets: "a:1", info: {register_cleanup: "${f}"}}}
  - {by: "a:1", finalize: {}}
  - {by: "a:1", exit: 0}
  - {by: "a:0", find_file: f0, retry: {while: SUCCESS, every: 50ms, for: 2s}, expect: NOT_FOUND}
  - repeat: 12
    steps:
      - {by: "a:0", find_file: "f${i}", retry: {while: SUCCESS, every: 50ms, for: 300ms}, expect: NOT_FOUND}
  - {by: "a:0", find_file: kept}
---
id: control.long-values
title: Values on both sides of 255, 4,096 and 65,536 bytes reach the host whole
requirements: [control.directives-passed]
jobs: [{namespace: a, ranks: 1}]
rows: *forms
steps:
  - "job_control${form}":
      targets: "a:0"
      info:
        <<: &long {vendor.s255: "s${pad 255}", vendor.s256: "s${pad 256}", vendor.s4095: "s${pad 4095}", vendor.s4097: "s${pad 4097}", vendor.s65535: "s${pad 65535}", vendor.s65537: "s${pad 65537}"}
        job_ctrl_resume: true
    expect: {upcall: *long}
---
id: control.many-directives
title: Over 256 directives in one call reach the host
requirements: [control.directives-passed]
jobs: [{namespace: a, ranks: 1}]
steps:
  - job_control_nb:
      targets: "a:0"
      info:
        "vendor.k${n=0..256}": "v${n}"
        job_ctrl_resume: true
    expect: {upcall: {vendor.k0: v0, vendor.k127: v127, vendor.k254: v254, vendor.k255: v255, vendor.k256: v256}}
---
id: control.many-open
title: Each of 300 requests that are open at once gets its own answer, once
requirements: [control.callback-once, control.host-refuses]
queues: [batch]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: {name: requests_overlap, with: control}
