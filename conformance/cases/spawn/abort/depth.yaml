id: abort.rounds
title: Each of ten aborts ends its own target, and brings its own status and message
requirements: [abort.terminated, abort.targets-passed, abort.status-passed]
jobs: [{namespace: a, ranks: 11}]
steps:
  - "${n=0..9}":
      by: "a:10"
      abort: {status: "25${n}", msg: "turn ${n}", procs: ["a:${n}"]}
      expect: {upcall: {exit_code: "25${n}", event_text_message: "turn ${n}"}}
  - "${n=0..9}": {by: "a:${n}", initialized: {}, expect: TERMINATED}
  - {by: "a:10", initialized: {}, expect: {value: {bool: true}}}
---
id: abort.many-targets
title: One abort ends each of the ten processes that it lists, and no other
requirements: [abort.terminated, abort.targets-passed]
jobs: [{namespace: a, ranks: 12}]
steps:
  - {by: "a:10", abort: {status: 3, procs: ["a:0-9"]}, expect: {upcall: {exit_code: 3}}}
  - "${n=0..9}": {by: "a:${n}", initialized: {}, expect: TERMINATED}
  - {by: "a:11", initialized: {}, expect: {value: {bool: true}}}
---
id: abort.long-message
title: The host is given a long message, and a large status, whole
requirements: [abort.status-passed]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: "255", n: 255}, {name: "256", n: 256}, {name: "4097", n: 4097}, {name: "65537", n: 65537}]
steps:
  - by: "a:0"
    abort: {status: "${n}", msg: "${pad ${n}}", procs: ["a:1"]}
    expect: {upcall: {exit_code: "${n}", event_text_message: "${pad ${n}}"}}
---
id: abort.after-failure
title: After an abort that the host failed, another is carried out
requirements: [abort.terminated, abort.status-passed]
jobs: [{namespace: a, ranks: 2}]
steps:
  - fault: {fail: abort}
  - {by: "a:0", abort: {status: 3, procs: ["a:1"]}, expect: ANY, note: Its status has a case of its own.}
  - fence: {}
  - {by: "a:0", abort: {status: 4, procs: ["a:1"]}, expect: {upcall: {exit_code: 4}}}
  - {by: "a:1", initialized: {}, expect: TERMINATED}
