id: topology.parse
title: A string gives its source and its PUs
requirements: [topology.parse]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: range, pus: "0-3"}
  - {name: list, pus: "0-3,8"}
steps:
  - parse_cpuset_string: "hwloc:${pus}"
    expect: {value: "${pus}", values: {source: {contains: hwloc}}}
---
id: topology.parse-refused
title: A string that cannot be parsed is refused
requirements: ["topology.parse-${about}"]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: no-source, about: malformed, with: "0-3", want: BAD_PARAM}
  - {name: bad-bitmap, about: malformed, with: "hwloc:zebra", want: BAD_PARAM}
  - {name: unknown-source, about: unknown-source, with: "nonesuch:0-3", want: ANY_ERROR}
  - {name: other-source, about: other-source, with: {cpuset_string: "hwloc:0-3", source: nonesuch}, want: ANY_ERROR}
steps:
  - parse_cpuset_string: "${with}"
    expect: "${want}"
---
id: topology.cpuset
title: A process gets its binding, without having loaded the topology
requirements: [topology.cpuset]
jobs: [{namespace: a, ranks: 1}]
steps:
  - get_cpuset: {ref: process}
    expect: &cpuset {value: {type: proc_cpuset}, values: {source: {type: string}}}
  - get_cpuset: {ref: thread}
    expect: *cpuset
---
id: topology.cpuset-envelopes
title: The calling thread's PUs are among its process's, and those among the node's
requirements: [topology.cpuset, topology.cpuset-envelope]
jobs: [{namespace: a, ranks: 2}]
steps:
  - c: cpusets_are_nested
---
id: topology.cpuset-of-binding
title: In either envelope, a process gets just the PUs that it is bound to
requirements: [topology.cpuset, topology.cpuset-envelope]
skip_under_library: our host does not really bind the ranks
nodes: [{name: n1, topology: "package:2 core:2 pu:2"}]
jobs: [{namespace: a, ranks: 4, bind: core}]
rows:
  - {name: process}
  - {name: thread}
steps:
  - get_cpuset: {ref: "${name}"}
    expect:
      outcomes: [{count: 1, value: "0-1"}, {count: 1, value: "2-3"}, {count: 1, value: "4-5"}, {count: 1, value: "6-7"}]
  - get: {key: PMIX_CPUSET, proc: "a:${rank}"}
    save: {launched: value}
  - get_cpuset: {ref: "${name}"}
    expect: {value: "${launched}"}
---
id: topology.cpuset-bad-envelope
title: An unknown envelope gives BAD_PARAM
requirements: [topology.cpuset-bad-envelope]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: cpuset_bad_envelope
---
id: topology.cpuset-other-source
title: A source that did not make the binding is an error
requirements: [topology.cpuset-other-source]
jobs: [{namespace: a, ranks: 1}]
steps:
  - get_cpuset: {source: nonesuch}
    expect: ANY_ERROR
---
id: topology.cpuset-bitmap-key
title: CPUSET_BITMAP has the PUs that CPUSET names
requirements: [topology.cpuset-bitmap-key]
skip_under_library: our host does not register this optional key with a library
jobs: [{namespace: a, ranks: 2}]
steps:
  - get: {key: PMIX_CPUSET, proc: "a:${rank}"}
    expect: {unsupported: [NOT_FOUND]}
    save: {pus: value}
  - get: {key: PMIX_CPUSET_BITMAP, proc: "a:${rank}"}
    expect: {value: {all_of: [{type: proc_cpuset}, "${pus}"]}, unsupported: [NOT_FOUND]}
---
id: topology.local-cpusets-key
title: LOCAL_CPUSETS has each local peer's CPUSET, in order
requirements: [topology.local-cpusets-key]
skip_under_library: our host does not register this optional key with a library
jobs: [{namespace: a, ranks: 2}]
steps:
  - get: {key: PMIX_CPUSET, proc: "a:0"}
    expect: {unsupported: [NOT_FOUND]}
    save: {first: value}
  - get: {key: PMIX_CPUSET, proc: "a:1"}
    expect: {unsupported: [NOT_FOUND]}
    save: {second: value}
  - get: {key: PMIX_LOCAL_CPUSETS, proc: "a:*"}
    expect: {value: {any_of: [["${first}", "${second}"], {all_of: [{type: string}, "${first}:${second}"]}]}, unsupported: [NOT_FOUND]}
