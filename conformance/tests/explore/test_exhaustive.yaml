# The files of test_exhaustive.c.

#> name: five publishers
nodes: [a, b]
jobs: [{namespace: app, ranks: 5}]
steps:
  - {publish: {data: {k: '${rank}'}}, expect: {status: [SUCCESS, DUPLICATE_KEY]}}
---
#> name: a thousand publishers
nodes: [a]
jobs: [{namespace: app, ranks: 1000}]
steps:
  - {publish: {data: {k: '${rank}'}}, expect: {status: [SUCCESS, DUPLICATE_KEY]}}
  - {by: 'app:0', lookup: [k], expect: NOT_FOUND} # so that a finding shows the winner
---
#> name: ring that waits
nodes: [a, b, c]
jobs: [{namespace: app, ranks: 12}]
steps:
  - {publish: {data: {'k${rank}': v}}, background: true}
  - lookup: {keys: ['k${next}'], info: {wait: 0}}
---
#> name: ring with a fence
nodes: [a, b, c]
jobs: [{namespace: app, ranks: 12}]
steps:
  - {publish: {data: {'k${rank}': v}}, background: true}
  - {fence: {}, background: true}
  - lookup: ['k${next}']
---
#> name: ring in two steps
nodes: [a, b, c]
jobs: [{namespace: app, ranks: 12}]
steps:
  - publish: {data: {'k${rank}': v}}
  - {lookup: ['k${next}'], save: {found: status}}
---
#> name: open ring
# Any of the lookups may be too early, but not all.
nodes: [a, b, c]
jobs: [{namespace: app, ranks: 9}]
steps:
  - {publish: {data: {'k${rank}': v}}, background: true}
  - {lookup: ['k${next}'], expect: {status: [SUCCESS, NOT_FOUND]}}
---
#> name: publish at the timeout
nodes: [a, b]
jobs: [{namespace: app, ranks: 2}]
steps:
  - {by: 'app:0', lookup: {keys: [k], info: {wait: 0, timeout: 1}}, background: true}
  - sleep: 1s
  - {by: 'app:1', publish: {data: {k: v}}}
---
#> name: publish in good time
nodes: [a, b]
jobs: [{namespace: app, ranks: 2}]
steps:
  - {by: 'app:0', lookup: {keys: [k], info: {wait: 0, timeout: 1}}, background: true}
  - sleep: 990ms
  - {by: 'app:1', publish: {data: {k: v}}}
---
#> name: slow network
nodes: [a, b]
network: {latency: 1ms..20ms}
jobs: [{namespace: app, ranks: 2}]
steps:
  - {by: 'app:0', lookup: {keys: [k], info: {wait: 0, timeout: 1}}, background: true}
  - sleep: 990ms
  - {by: 'app:1', publish: {data: {k: v}}}
---
#> name: two values
nodes: [a]
jobs: [{namespace: app, ranks: 2}]
steps:
  - {by: 'app:0', publish: {data: {k: near}, info: {range: local}}}
  - {by: 'app:0', publish: {data: {k: far}}}
  - {by: 'app:1', lookup: [k]}
---
#> name: three wait for one read
nodes: [a, b]
jobs: [{namespace: app, ranks: 4}]
steps:
  - by: 'app:1-3'
    lookup: {keys: [k], info: {wait: 0, timeout: 2}}
    expect: {status: [SUCCESS, TIMEOUT]}
    background: true
  - sleep: 1s
  - {by: 'app:0', publish: {data: {k: v}, info: {persistence: first_read}}}
---
#> name: fence
nodes: [a, b]
jobs: [{namespace: app, ranks: 2}]
steps:
  - fence: {}
---
#> name: too wide
nodes: [a]
jobs: [{namespace: app, ranks: 1100}]
steps:
  - fence: {}
---
#> name: too long
nodes: [a]
jobs: [{namespace: app, ranks: 1}]
steps:
  - {repeat: 5000, steps: [{fence: {}}]}
---
#> name: endless
# Each query conflicts with the others, though all have one outcome.
nodes: [a, b]
jobs: [{namespace: app, ranks: 12}]
steps:
  - query_info: {keys: [PMIX_QUERY_NAMESPACES]}
---
#> name: markup
nodes: [a, b]
jobs: [{namespace: app, ranks: 2}]
steps:
  - {by: 'app:0', publish: {data: {k: '<b>'}}, background: true}
  - {by: 'app:1', lookup: [k], expect: {status: [SUCCESS, NOT_FOUND]}}
---
#> name: late publish on a slow network
nodes: [a, b]
network: {latency: 100ms..2s}
jobs: [{namespace: app, ranks: 2}]
steps:
  - parallel:
      p: [{by: "app:0", publish: {data: {k: v}}}]
      l: [{by: "app:1", lookup: {keys: [k], info: {wait: 0, timeout: 1}}}]
---
#> name: late fence on a slow network
nodes: [a, b]
network: {latency: 100ms..2s}
jobs: [{namespace: app, ranks: 2}]
steps:
  - parallel:
      p: [{by: "app:0", fence: {}}]
      l: [{by: "app:1", fence: {info: {timeout: 1}}}]
---
#> name: many slow fences
nodes: [a, b]
network: {latency: 1ms..100ms}
jobs: [{namespace: app, ranks: 2}]
steps:
  - {repeat: 6, steps: [{fence: {}}]}
  - {fence: {info: {timeout: 1}}}
---
#> name: sleep after many calls
nodes: [a, b]
jobs: [{namespace: app, ranks: 2}]
steps:
  - {repeat: 50, steps: [{by: "app:0", publish: {data: {"k${i}": v}}}]}
  - {by: "app:0", publish: {data: {k: v}}, background: true}
  - sleep: 5ms
  - {by: "app:1", lookup: [k]}
---
#> name: quick enough unless slow
nodes: [a,b]
network: {latency: 100ms..900ms}
jobs: [{namespace: app, ranks: 2}]
steps:
  - {by: "app:0", publish: {data: {k: v}}, expect: {status: SUCCESS, elapsed: 0s..1s}}
---
#> name: spawn beside a node's loss
network: {latency: 0us, local_latency: 0us}
nodes: [a, b]
jobs: [{namespace: app, ranks: 2}, {namespace: child, spawned: true, command: child}]
steps:
  - {by: app, register_event_handler: {name: h}}
  - parallel:
      f: [{fault: {node_down: a}}]
      s: [{by: "app:1", spawn: {apps: [{cmd: child, maxprocs: 1}]}, expect: JOB_FAILED_TO_LAUNCH}]
---
#> name: brief retries
nodes: [a, b]
jobs: [{namespace: app, ranks: 2}]
steps:
  - parallel:
      p: [{by: "app:0", publish: {data: {k: v}}}]
      l: [{by: "app:1", lookup: [k], retry: {while: NOT_FOUND, every: 600us, for: 2ms}}]
---
#> name: no rounds
jobs: [{namespace: app}]
steps: [{repeat: 0, steps: [{lookup: [k]}]}]
