id: iof.host-kept
title: A spawned job can be pulled from and pushed to only as its spawn said
requirements: [iof.host-kept]
jobs: &jobs
  - {namespace: t, tool: true, init: false}
  - {namespace: child, ranks: 2, spawned: true}
steps:
  - &launcher {by: t, init: {info: {launcher: true}}}
  - {by: t, spawn: {apps: &apps [{cmd: child, maxprocs: 2}], info: {fwd_stdout: true, fwd_stderr: false}}}
  - {by: t, iof_pull: {procs: ["child:*"]}}
  - &hello {by: "child:1", write_output: "hello\n"}
  - {by: t, await_output: {}, expect: {value: "hello\n"}}
  - {by: t, iof_pull: {procs: ["child:*"], channel: stderr_channel}, expect: ANY_ERROR}
  - {by: t, iof_push: {targets: ["child:0"], data: "x\n"}, expect: ANY_ERROR}
---
id: iof.host-keeps-input
title: A spawn keeps the input of the rank that it names
requirements: [iof.host-kept, iof.host-feeds]
jobs: *jobs
steps:
  - *launcher
  - {by: t, spawn: {apps: *apps, info: {fwd_stdin: {proc_rank: 0}}}}
  - {by: t, iof_push: {targets: ["child:0"], data: "x\n"}}
  - {by: "child:0", read_input: {}, expect: {value: "x\n"}}
---
id: iof.spawn-output
title: The output of a tool's job appears on the tool's own
requirements: [iof.spawn-output]
jobs:
  - {namespace: t, tool: true, init: false}
  - {namespace: watcher, tool: true}
  - {namespace: child, ranks: 2, spawned: true}
rows:
  - {name: asked, info: {fwd_stdout: true}}
  - {name: default, info: {}}
  - {name: other-directive, info: {timeout: 30}}
steps:
  - *launcher
  - {by: watcher, iof_pull: {procs: ["t:0"]}}
  - {by: t, spawn: {apps: *apps, info: "${info}"}}
  - *hello
  - {by: watcher, await_output: {timeout: 1s}, expect: {value: "hello\n", profiles: {standard: [SUCCESS, TIMEOUT]}}}
