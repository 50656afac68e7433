id: iof.output-rounds
title: One registration brings each of 300 lines, once and in order
requirements: [iof.pull, iof.host-forwards]
nodes: &two [{name: "node[1-2]"}]
jobs: &apart [{namespace: a, nodes: node2}, {namespace: t, tool: true, nodes: node1}]
steps:
  - &pull {by: t, iof_pull: {procs: ["a:0"]}}
  - &settle {sleep: 100ms}
  - repeat: 300
    steps:
      - {by: a, write_output: "line ${i}\n"}
      - {by: t, await_output: {}, expect: {value: "line ${i}\n"}}
---
id: iof.large-output
title: Long output that the host delivers in one piece comes whole
requirements: [iof.deliver, iof.pull]
jobs: &near [{namespace: a}, {namespace: t, tool: true}]
rows: &forms [{name: callback, blocking: false}, {name: blocking, blocking: true}]
steps:
  - *pull
  - "${n=254..256}": &deliver
      repeat: 1
      steps:
        - by: node1
          server_iof_deliver: {source: "a:0", data: "${pad ${n}}\n", blocking: "${blocking}"}
          expect: &done [SUCCESS, OPERATION_SUCCEEDED]
        - {by: t, await_output: {}, expect: {value: "${pad ${n}}\n"}}
  - "${n=4094..4096}": *deliver
  - "${n=65534..65536}": *deliver
---
id: iof.long-line
title: A long line that a process writes comes whole
requirements: [iof.pull, iof.host-forwards]
nodes: *two
jobs: *apart
steps:
  - *pull
  - *settle
  - {by: a, write_output: "${pad 4096}\n"}
  - {by: t, await_output: {}, expect: {value: "${pad 4096}\n"}}
  - {by: a, write_output: "${pad 65536}\n"}
  - {by: t, await_output: {}, expect: {value: "${pad 65536}\n"}}
---
id: iof.many-pulls
title: Each of twelve registrations gets its own source's output
requirements: [iof.pull-id, iof.pull-only-named]
jobs: [{namespace: a, ranks: 12, init: false}, {namespace: t, tool: true}]
steps:
  - "${n=0..11}": {by: t, iof_pull: {procs: ["a:${n}"], name: "pull${n}"}}
  - "${n=0..11}": {by: node1, server_iof_deliver: {source: "a:${n}", data: "from ${n}\n"}}
  - "${n=0..11}": {by: t, await_output: {name: "pull${n}"}, expect: {value: "from ${n}\n", values: {source: "a:${n}"}}}
---
id: iof.many-sources
title: One registration that lists twelve processes covers each
requirements: [iof.pull, iof.deliver]
jobs: [{namespace: a, ranks: 12, init: false}, {namespace: t, tool: true}]
steps:
  - {by: t, iof_pull: {procs: ["a:0-11"]}}
  - repeat: 12
    steps:
      - {by: node1, server_iof_deliver: {source: "a:${i}", data: "from ${i}\n"}}
      - {by: t, await_output: {}, expect: {value: "from ${i}\n", values: {source: "a:${i}"}}}
---
id: iof.pull-rounds
title: After each of twelve deregistrations a new pull gets each line once
requirements: [iof.deregister, iof.pull-id]
jobs: *near
steps:
  - repeat: 12
    steps:
      - {by: t, iof_pull: {procs: ["a:0"], name: "pull${i}"}}
      - {by: node1, server_iof_deliver: {source: "a:0", data: "line ${i}\n"}}
      - {by: t, await_output: {name: "pull${i}"}, expect: {value: "line ${i}\n"}}
      - {by: t, iof_deregister: "pull${i}"}
  - {by: t, await_output: {timeout: 200ms}, expect: TIMEOUT}
---
id: iof.pull-after-refusal
title: A pull that was refused does not spoil the next
requirements: [iof.pull-refused, iof.pull, iof.pull-id]
jobs: *near
steps:
  - by: t
    note: A host may take a pull for a job that is yet to come, and then there is no refusal to see.
    iof_pull: {procs: [{nspace: nobody, rank: 0}]}
    expect: {status: ANY_ERROR, unsupported: [SUCCESS]}
  - {by: t, iof_pull: {procs: ["a:0"], name: second}}
  - {by: a, write_output: "hello\n"}
  - {by: t, await_output: {name: second}, expect: {value: "hello\n"}}
---
id: iof.input-rounds
title: Each of twelve pushes arrives, once and in order
note: The status of a push has cases of its own.
requirements: [iof.push, iof.host-feeds]
nodes: *two
jobs: *apart
steps:
  - repeat: 12
    steps:
      - {by: t, iof_push: {targets: ["a:0"], data: "line ${i}\n"}, expect: &pushed {status: ANY, unsupported: [NOT_SUPPORTED]}}
      - {by: a, read_input: {}, expect: {value: "line ${i}\n"}}
---
id: iof.large-input
title: Long input arrives whole
requirements: [iof.push, iof.host-feeds]
nodes: *two
jobs: *apart
steps:
  - "${n=254..256}": &push
      repeat: 1
      steps:
        - {by: t, iof_push: {targets: ["a:0"], data: "${pad ${n}}\n"}, expect: *pushed}
        - {by: a, read_input: {}, expect: {value: "${pad ${n}}\n"}}
  - "${n=4094..4096}": *push
  - "${n=65534..65536}": *push
