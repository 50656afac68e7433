# Runs that go up to a limit, for test_run_limits.c. Each passes.

# The most jobs.
jobs: [{namespace: a}]
steps:
  - repeat: 256
    steps: [spawn: [{cmd: a}]]
---
# The most names of handlers.
jobs: [{namespace: a}]
steps:
  - repeat: 32
    steps: [register_event_handler: 'h${i}']
---
# The most upcalls.
jobs: [{namespace: h, init: false}, {namespace: c, init: false}]
steps:
  - by: h
    environment: {}
  - by: h
    server_init: {module: {publish: NO_PERMISSIONS}, info: {hostname: n0}}
  - by: h
    server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: n0, ranks: '0'}
  - by: h
    server_register_client: 'c:0'
  - by: h
    server_setup_fork: 'c:0'
    save: {env: value}
  - by: c
    environment: '${env}'
  - by: c
    init: {}
  - repeat: 256
    steps: [{by: c, publish: {data: {k: v}}, expect: ANY_ERROR}]
---
# The most retries.
jobs: [{namespace: t, tool: true}]
steps:
  - expect: ANY_ERROR
    tool_attach_to_server: {info: {server_nspace: x, connect_max_retries: 100000}}
---
# More retries than that, which a timeout cuts short.
jobs: [{namespace: t, tool: true}]
steps:
  - expect: ANY_ERROR
    tool_attach_to_server: {info: {server_nspace: x, connect_max_retries: 4000000000, timeout: 5}}
---
# The most samples.
jobs: [{namespace: a}]
steps:
  - register_event_handler: {codes: 7001}
  - process_monitor: {monitor: {monitor_node_resource_usage: []}, error: 7001,
                      info: {monitor_resource_rate: 1}}
  - repeat: 3600
    steps: [await_event: {}]
