# Scenarios that must be refused, or must fail with a report that gives the cause.

#> test: A module with an unknown slot or status is refused
#> refused: slot "fense"
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - server_init: {module: {fense: SUCCESS}}
---
#> refused: unknown status "YES"
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - server_init: {module: {query: YES}}
---
#> test: A deadlock report says that the host has not answered
#> fails: the host's answer to publish
jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]
steps:
  - {by: "h:0", server_init: {module: {publish: SUCCESS}}}
  - {by: "h:0", server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;1"}}
  - {by: "h:0", server_register_client: "c:0"}
  - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
  - {by: "c:0", environment: "${env}"}
  - {by: "c:0", init: {}}
  - {by: "c:0", publish: {data: {k: v}}}
