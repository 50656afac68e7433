id: iof.cache
title: Output that came before anybody asked comes whole, if it is kept
requirements: [iof.cache]
jobs: &jobs [{namespace: a}, {namespace: t, tool: true}]
steps:
  - {by: node1, server_iof_deliver: {source: "a:0", data: "early\n"}}
  - &pull {by: t, iof_pull: {procs: ["a:0"]}}
  - {by: t, await_output: {timeout: 1s}, expect: {status: [SUCCESS, TIMEOUT], value: "early\n"}}
---
id: iof.cache-drop
title: A full cache does not drop from the end that was to be kept
note: A server need not keep a cache, and need not drop what is beyond its size.
requirements: [iof.cache-drop]
jobs: *jobs
rows:
  - {name: oldest, drop: iof_drop_oldest, kept: "two\n"}
  - {name: newest, drop: iof_drop_newest, kept: "one\n"}
steps:
  - {by: t, iof_pull: {procs: ["a:0"], info: {iof_cache_size: 4, "${drop}": true}}}
  - {by: t, iof_deregister: {}}
  - {by: node1, server_iof_deliver: {source: "a:0", data: "one\n"}}
  - {by: node1, server_iof_deliver: {source: "a:0", data: "two\n"}}
  - *pull
  - {by: t, await_output: {lines: 2, timeout: 500ms}, expect: [SUCCESS, TIMEOUT], save: {text: value}}
  - {by: t, c: {name: say, with: "${text}"}, expect: {value: {any_of: ["${kept}", "one\ntwo\n", ""]}}}
---
id: iof.buffer-size
title: Output is held back until enough has come
requirements: [iof.buffer-size, support.directive-required]
jobs: *jobs
steps:
  - &buffered {by: t, iof_pull: {procs: ["a:0"], info: {iof_buffering_size: 8}, required: [iof_buffering_size]}}
  - &one {by: a, write_output: "one\n"}
  - &held {by: t, await_output: {timeout: 300ms}, expect: TIMEOUT}
  - {by: a, write_output: "two\n"}
  - {by: t, await_output: {}, expect: {value: "one\ntwo\n", values: {calls: 1}}}
---
id: iof.buffer-time
title: Output is not held back for longer than was allowed
requirements: [iof.buffer-time, support.directive-required]
jobs: *jobs
steps:
  - by: t
    iof_pull: {procs: ["a:0"], info: {iof_buffering_size: 100, iof_buffering_time: 1}}
    required: [iof_buffering_size, iof_buffering_time]
  - *one
  - *held
  - &flushed {by: t, await_output: {}, expect: {value: "one\n"}}
---
id: iof.deregister-flushes
title: Deregistering hands over what was held back
requirements: [iof.deregister-flushes]
jobs: *jobs
steps:
  - {by: t, iof_pull: {procs: ["a:0"], info: {iof_buffering_size: 8}}}
  - *one
  - sleep: 500ms
  - {by: t, iof_deregister: {}}
  - *flushed
