id: topology.uninitialized
title: A call before the library has been initialised gives INIT
requirements: ["topology.${about}-uninitialized"]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: load_topology, about: load, with: {}}
  - {name: get_relative_locality, about: locality, with: {locality1: "hwloc:", locality2: "hwloc:"}}
  - {name: parse_cpuset_string, about: parse, with: "hwloc:0"}
  - {name: get_cpuset, about: cpuset, with: {}}
  - {name: compute_distances, about: distances, with: {}}
  - {name: compute_distances_nb, about: distances, with: {}}
  - {name: server_generate_locality_string, about: generate-locality, with: "0"}
  - {name: server_generate_cpuset_string, about: generate-string, with: "0"}
  - {name: server_generate_cpuset, about: generate-cpuset, with: "hwloc:0"}
steps:
  - "${name}": "${with}"
    expect: INIT
---
id: topology.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: ["topology.${about}-progress-stopped"]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: load_topology, about: load}
  - {name: compute_distances, about: distances}
  - {name: compute_distances_nb, about: distances}
steps:
  - progress_thread_stop: {}
  - "${name}": {}
    expect: NOT_AVAILABLE
---
id: topology.in-callback
title: A blocking call inside an event handler does not hang
requirements: ["topology.${about}-in-callback"]
nodes: [{name: n1, topology: node.xml}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: load_topology, about: load, with: {}}
  - {name: compute_distances, about: distances, with: {cpuset: "0"}}
steps:
  - by: "a:0"
    register_event_handler:
      codes: [-5000]
      steps: [{"${name}": "${with}", expect: [SUCCESS, WOULD_BLOCK]}]
  - by: "a:1"
    notify_event_nb: {status: -5000, range: local}
  - by: "a:0"
    await_event: {}
