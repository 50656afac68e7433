id: block.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [block.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: blocking, verb: resource_block}
  - {name: nb, verb: resource_block_nb}
steps:
  - "${verb}": {directive: delete, block: pmixsim-none}
    expect: INIT
---
id: block.unreachable
title: A process cut off from its server gets UNREACH
requirements: [block.unreachable]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: resource_block}
  - {name: nb, verb: resource_block_nb}
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - by: a
    "${verb}": {directive: delete, block: pmixsim-none}
    expect: UNREACH
---
id: block.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [block.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: resource_block}
  - {name: nb, verb: resource_block_nb}
steps:
  - progress_thread_stop: {}
  - "${verb}": {directive: delete, block: pmixsim-none}
    expect: NOT_AVAILABLE
---
id: block.in-callback
title: The blocking form gives WOULD_BLOCK inside a callback
requirements: [block.in-callback]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: {name: blocks_in_callback, with: block}
---
id: block.callback-once
title: A non-blocking call that returns SUCCESS calls back exactly once, and any other never does
requirements: [block.callback-once]
jobs: [{namespace: a, ranks: 1}]
steps:
  - resource_block_nb: {directive: delete, block: pmixsim-none}
    expect: ANY
  - sleep: 200ms
  - initialized: {}
---
id: block.no-host
title: Under a host without this operation the call gives NOT_SUPPORTED
requirements: [block.no-host]
host: {without: [resource_block]}
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: resource_block}
  - {name: nb, verb: resource_block_nb}
steps:
  - "${verb}": {directive: define, block: pair, res: [{type: gpu, count: 2}]}
    expect: NOT_SUPPORTED
---
id: block.own-scheduler
title: The scheduler itself, and a system controller that has none, get NOT_SUPPORTED
requirements: [block.own-scheduler]
jobs: [{namespace: h, ranks: 1, init: false}]
rows:
  - {name: scheduler, role: pmix.srv.sched}
  - {name: controller, role: pmix.srv.ctrlr}
steps:
  - {by: h, environment: {}}
  - {by: h, c: {name: start_refusing_server, with: "${role}"}}
  - by: h
    resource_block: {directive: delete, block: none}
    expect: NOT_SUPPORTED
  - {by: h, server_finalize: {}}
