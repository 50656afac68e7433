# The scenarios of test_iof.c.

#> name: a tool copies, redirects and dies
jobs: [{namespace: a}, {namespace: t, tool: true}]
steps:
  - {by: a, write_output: "before"}
  - {by: t, iof_pull: {procs: ["a:0"], info: {iof_copy: true}}}
  - {by: a, write_output: "copied"}
  - sleep: 1s
  - {by: t, iof_pull: {procs: ["a:0"]}}
  - {by: a, write_output: "redirected"}
  - sleep: 1s
  - fault: {kill: "t:0"}
  - sleep: 1s
  - {by: a, write_output: "restored"}
  - {by: node1, server_iof_deliver: {source: "a:0", data: "local", info: {iof_local_output: true}}}
  - sleep: 1s
---
#> name: local output on
jobs: [{namespace: h, init: false}]
steps:
  - environment: {}
  - server_init: {module: {}, info: {iof_local_output: true}}
  - server_iof_deliver: {source: "h:0", data: mine}
  - sleep: 1s
---
#> name: local output off
jobs: [{namespace: h, init: false}]
steps:
  - environment: {}
  - server_init: {module: {}, info: {iof_local_output: false}}
  - server_iof_deliver: {source: "h:0", data: mine}
  - sleep: 1s
