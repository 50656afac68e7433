#> name: steps
title: "Text stays text */ #error /* ??/"
jobs: [{namespace: app, ranks: 3}]
steps:
  - put: {key: "k${rank}", value: "from ${rank}${pad 300}"}
  - put: {key: count, value: {uint8: "${next}"}}
  - put: {key: "odd \"%n\" ??/ */", value: "%s \\ \n \u202e é ${rank}"}
  - put: {key: list, value: ["item${n=0..99}"]}
  - commit: {}
  - fence_nb: {info: {collect_data: true}, required: [collect_data]}
  - {get: {key: "k${next}", proc: "app:${next}"}, expect: {value: "from ${next}${pad 300}"}}
  - {get_nb: {key: count, proc: "app:${prev}"}, expect: {value: {uint8: "${rank}"}}}
  - {get: {key: "odd \"%n\" ??/ */", proc: "app:0"}, expect: {value: "%s \\ \n \u202e é 0"}}
  - {get: {key: list, proc: "app:1"}, expect: {value: ["item${n=0..99}"]}}
  - {by: "app:0", lookup: {keys: [late], info: {wait: true}}, background: true,
     expect: {values: {late: here}, elapsed: 2s..3s}, save: {who: publishers.late}}
  - sleep: 2s
  - {by: "app:2", publish: {data: {late: here}}}
  - {by: "app:0", get: {key: k2, proc: "${who}"}, expect: {value: {contains: from 2}}}
  - parallel:
      reader:
        - {by: "app:0", lookup: [round2], retry: {while: NOT_FOUND, every: 100ms, for: 5s}}
      writer:
        - repeat: 3
          steps: [{sleep: 1s}, {by: "app:1", publish: {data: {"round${i}": {uint32: "${i}"}}}}]
  - publish: {data: {once: "${rank}"}}
    expect: {outcomes: [{status: SUCCESS, count: 1}, {status: DUPLICATE_KEY, count: 2}]}
  - {by: "app:1", lookup_nb: [round1, none],
     expect: {status: [SUCCESS, PARTIAL_SUCCESS], values: {round1: 1}, missing: [none]}}
---
#> name: wrong
jobs: [{namespace: app, ranks: 2}]
rows:
  - {name: status, step: {by: "app:1", lookup: [none]}}
  - {name: value, step: {by: "app:1", lookup_nb: [k], expect: {values: {k: w}}}}
  - {name: hang, step: {by: "app:1", fence: {}}}
  - {name: outcomes, step: {lookup: [k], expect: {outcomes: [{count: 1}, {status: NOT_FOUND, count: 1}]}}}
  - {name: declined, step: {by: "app:1", lookup: [none], expect: {unsupported: [NOT_FOUND]}}}
steps:
  - {by: "app:0", publish: {data: {k: v}}}
  - "${step}"
---
#> name: refused
jobs: [{namespace: app, ranks: "${ranks}"}]
rows:
  - {name: large, ranks: 5000, step: {commit: {}}}
  - {name: both, ranks: 1, step: {parallel: {a: [{commit: {}}], b: [{commit: {}}]}}}
  - {name: range, ranks: 2, step: {fence: ["app:0-${next}"]}}
steps: ["${step}"]
---
#> name: hosted
nodes: [{name: "n[1-2]"}]
queues: [{name: batch}]
jobs:
  - {namespace: a, ranks: 3}
  - {namespace: child, ranks: 1, spawned: true}
  - {namespace: t, tool: true, nodes: n1}
steps:
  - {by: a, put: {key: k, value: "from ${rank}"}}
  - {by: a, commit: {}}
  - {by: a, get: {key: k, proc: "a:${next}"}, expect: {value: "from ${next}"}}
  - {by: "a:0", get: {key: PMIX_HOSTNAME, proc: "a:2"}, expect: {value: n2}}
  - fault: {fail: fence}
  - {by: a, fence: {}, expect: ERROR}
  - {by: a, fence: {}}
  - {by: a, group_construct: {grp: g, procs: ["a:0-2"]}, expect: {values: {group_membership: {count: 3}}}}
  - {by: a, group_destruct: g}
  - {by: "a:2", lookup: {keys: [port], info: {wait: true}}, background: true, expect: {values: {port: "7"}}}
  - {by: "a:0", publish: {data: {port: "7"}, info: {range: session}}, expect: {upcall: {range: session}}}
  - {by: t, query_info: [query_queue_list], expect: {values: {query_queue_list: batch}}}
  - {by: t, iof_push: {targets: ["a:2"], data: "typed\n"}}
  - {by: "a:2", read_input: {}, expect: {value: "typed\n"}}
  - by: "a:2"
    register_event_handler: {codes: [7001], steps: [{publish_nb: {data: {handled: yes}}}]}
  - {by: "a:0", notify_event: {status: 7001}}
  - {by: "a:0", lookup: {keys: [handled], info: {wait: true}}}
  - {by: "a:0", spawn: [{cmd: child, maxprocs: 1}], expect: {value: child}}
  - {by: child, get: {key: PMIX_PARENT_ID, proc: "child:0"}, expect: {value: "a:0"}}
  - {by: "a:0", register_event_handler: {name: lost, codes: [EVENT_PROC_TERMINATED]}}
  - fault: {kill: "a:2"}
  - {by: "a:0", await_event: {handler: lost, timeout: 2s}, expect: {affected: ["a:2"]}}
  - {by: "a:0-1", fence: {}, expect: ANY_ERROR}
---
#> name: wrong upcall
jobs: [{namespace: a}]
steps:
  - {publish: {data: {k: v}, info: {range: session}}, expect: {upcall: {range: local}}}
---
#> name: beyond a host
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: partition, step: {fault: {partition: [n1, n2]}}}
  - {name: logged, step: {log: {data: {log_stderr: x}}, expect: {upcall: {logged.stderr: [x]}}}}
  - name: added
    step: {by: "a:0", group_construct: {grp: g, procs: ["a:0"], info: {group_add_members: ["a:1"]}}}
steps: ["${step}"]
