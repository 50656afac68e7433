id: abort.whole-job
title: An abort of the caller's job ends all of it, and does not return
requirements: [abort.whole-job, abort.wildcard, abort.never-returns, abort.blocks, abort.targets-passed, abort.no-message]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: no-targets, arguments: {status: 3, msg: enough}}
  - {name: wildcard, arguments: {status: 3, msg: enough, procs: ["a:*"]}}
  - {name: no-message, arguments: {status: 3}}
steps:
  - {by: "a:0", abort: "${arguments}", expect: TERMINATED}
  - sleep: 2s
  - {by: "a:1", initialized: {}, expect: TERMINATED}
---
id: abort.peer
title: When an abort of another process succeeds, that process has ended
requirements: [abort.terminated, abort.blocks, abort.targets-passed]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    abort: {status: 3, msg: you go, procs: ["a:1"]}
    expect: {status: [SUCCESS, TERMINATED], unsupported: [PARAM_VALUE_NOT_SUPPORTED]}
  - {by: "a:1", initialized: {}, expect: TERMINATED}
---
id: abort.other-namespace
title: A process aborts another job, and lives
requirements: [abort.other-namespace]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 2}]
steps:
  - {by: a, abort: {status: 3, msg: you go, procs: ["b:*"]}, expect: {unsupported: [PARAM_VALUE_NOT_SUPPORTED, NOT_SUPPORTED]}}
  - {by: "b:0", initialized: {}, expect: TERMINATED}
  - {by: "b:1", initialized: {}, expect: TERMINATED}
  - {by: a, fence: {}}
---
id: abort.all-or-none
title: A request that is refused ends nobody
note: No host has to refuse this request. Ours does, so the case looks at the upcall and runs only under it.
requirements: [abort.all-or-none, abort.blocks]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    abort: {status: 3, msg: you go, procs: ["a:1", {nspace: no-such-job, rank: 0}]}
    expect: {status: PARAM_VALUE_NOT_SUPPORTED, upcall: {exit_code: 3}}
  - sleep: 500ms
  - {by: ["a:0", "a:1"], fence: {}}
---
id: abort.passed
title: The host is given the status, even 0, and the message
requirements: [abort.status-passed]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: zero, status: 0}, {name: negative, status: -7}]
steps:
  - by: "a:0"
    abort: {status: "${status}", msg: 'out of "fuel"', procs: ["a:1"]}
    expect: {upcall: {exit_code: "${status}", event_text_message: 'out of "fuel"'}}
---
id: abort.host-fails
title: A caller whose abort the host fails goes on
requirements: [abort.blocks]
jobs: [{namespace: a, ranks: 1}]
steps:
  - fault: {fail: abort}
  - {abort: {status: 3}, expect: ANY_ERROR}
---
id: abort.no-host
title: Under a host that cannot abort, an abort is not supported
requirements: [abort.no-host]
host: {without: [abort]}
jobs: [{namespace: a, ranks: 1}]
steps:
  - {abort: {status: 3}, expect: NOT_SUPPORTED}
