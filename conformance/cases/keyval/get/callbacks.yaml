id: get.callback-once
title: An accepted get calls back exactly once
requirements: [get.callback-once]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: own, reader: "a:0"}
  - {name: peer, reader: "a:1"}
steps:
  - by: "a:0"
    put: {key: k, value: value}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "${reader}"
    c: {name: get_calls_back_once, proc: "a:0"}
---
id: get.callback-null-value
title: A get that finds nothing says so itself, or calls back once with a NULL value
requirements: [get.callback-null-value, get.callback-once]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:1"
    c: {name: get_finds_nothing, proc: "a:0"}
---
id: get.returns-at-once
title: A process goes on while its get waits, and is called back once
requirements: [get.returns-at-once, get.callback-once]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:1"
    c: {name: get_then_go_on, proc: "a:0"}
    background: true
  - by: "a:0"
    get: {key: asked, proc: "a:1"}
  - by: "a:0"
    put: {key: k, value: value}
  - by: "a:0"
    commit: {}
---
id: get.in-callback
title: A get that would wait inside a callback gives WOULD_BLOCK
note: "openpmix/openpmix#4123"
requirements: [get.in-callback]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
  - by: "a:0"
    c: {name: get_in_callback, proc: "a:1"}
  - by: "a:0"
    get: {key: k, proc: "a:0"}
    expect: {value: v}
