# Runs that meet a limit, for test_run_limits.c, and the limit that the report names.

#> limit: at most 256 jobs
jobs: [{namespace: a}]
steps:
  - repeat: 257
    steps: [spawn: [{cmd: a}]]
---
#> limit: at most 256 jobs
jobs: [{namespace: a}]
steps:
  - repeat: 256
    steps: [spawn: [{cmd: a}]]
  - spawn_nb: [{cmd: a}]
    expect: ANY
---
#> limit: at most 1000 applications
jobs: [{namespace: a}]
steps:
  - spawn: ['${n=0..1000}': {cmd: a}]
    expect: ANY
---
#> limit: at most 65536 ranks
jobs: [{namespace: a}]
steps:
  - spawn: [{cmd: a, maxprocs: 65536}]
    expect: ANY
---
#> limit: at most 4000000 ranks
jobs: [{namespace: a}]
steps:
  - spawn: [{cmd: a, maxprocs: 4000001}]
    expect: ANY
---
#> limit: at most 32 names
jobs: [{namespace: a}]
steps:
  - repeat: 33
    steps: [register_event_handler: 'h${i}']
---
#> limit: at most 100000 times
jobs: [{namespace: t, tool: true}]
steps:
  - expect: ANY_ERROR
    tool_attach_to_server: {info: {server_nspace: x, connect_max_retries: 100001}}
---
#> limit: at most 256 upcalls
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
  - repeat: 257
    steps: [{by: c, publish: {data: {k: v}}, expect: ANY_ERROR}]
---
#> limit: at most 3600 times
jobs: [{namespace: a}]
steps:
  - register_event_handler: {codes: 7001}
  - process_monitor: {monitor: {monitor_node_resource_usage: []}, error: 7001,
                      info: {monitor_resource_rate: 1}}
  - sleep: 2h
---
#> limit: at most 3600 checks
jobs: [{namespace: a}]
steps:
  - process_monitor:
      monitor: {monitor_file: /f}
      info: {monitor_file_check_time: 1, monitor_file_drops: 3601}
    expect: ANY
