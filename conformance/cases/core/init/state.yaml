id: init.initialized-local
title: A process that has lost its server is still initialised
requirements: [init.initialized-local]
jobs: [{namespace: a, ranks: 1}]
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - by: a
    initialized: {}
    expect: {value: {bool: true}}
---
id: init.version
title: The version is a static string, before, during and after use
requirements: [init.version]
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - c: version_is_static
---
id: init.stop
title: Once the engine has stopped, a fence is not served
requirements: [init.stop]
jobs: [{namespace: a, ranks: 2}]
steps:
  - progress_thread_stop: {}
  - progress_thread_stop: {}
  - fence: {}
    expect: NOT_AVAILABLE
---
id: init.stop-inactive
title: Stopping a thread that does not exist changes nothing
requirements: [init.stop-inactive]
jobs: [{namespace: a, ranks: 2}]
steps:
  - progress_thread_stop: {info: {progress_thread_name: no-such-thread}}
  - fence: {}
---
id: init.stop-flush
title: An event that was queued before the engine is stopped is still handled
requirements: [init.stop-flush]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: stop_flushes
  - exit: 0
