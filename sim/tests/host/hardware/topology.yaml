# What the simulator does with topologies, cpusets and distances, where the documents leave a choice.

title: A process gets the binding that its job asks for and a daemon the whole node
jobs: [{namespace: a, ranks: 2}, {namespace: b, ranks: 2, bind: package}]
steps:
  - {by: "a:1", get_cpuset: thread, expect: {value: 2-3}}
  - {by: "b:1", get_cpuset: {source: HWLOC}, expect: {value: 8-15}}
  - {by: node1, get_cpuset: {}, expect: {value: 0-15}}
  - {by: "a:0", get: {key: PMIX_CPUSET_BITMAP, proc: "b:1"}, expect: {value: 8-15}}
  - {by: "a:0", get: {key: PMIX_CPUSET_BITMAP, proc: "a:*"}, expect: NOT_FOUND}
  - by: "a:0"
    query_info: {keys: [local_cpusets], qualifiers: {nspace: b}}
    expect: {values: {local_cpusets: ["hwloc:0-7", "hwloc:8-15"]}}
  - {by: "a:0", query_info: {keys: [local_cpusets, cpuset_bitmap], qualifiers: {nspace: x}}, expect: NOT_FOUND}
---
title: A cpuset string is read strictly
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: backwards, text: "5-2"}
  - {name: comma, text: "1,"}
  - {name: negative, text: "-1"}
  - {name: huge, text: "99999999999999999999"}
  - {name: space, text: "1 2"}
  - {name: open, text: "1-,4"}
steps:
  - {parse_cpuset_string: "hwloc:${text}", expect: BAD_PARAM}
---
title: A cpuset string may be open-ended or empty, and its source is matched whole in any letter case
jobs: [{namespace: a, ranks: 1}]
steps:
  - {parse_cpuset_string: "HWLOC:4-", expect: {value: "4-"}}
  - {parse_cpuset_string: "hwloc:", expect: {value: ""}}
  - {parse_cpuset_string: "hwlocx:1", expect: NOT_SUPPORTED}
---
title: A generated locality is the one that the host registers
jobs: [{namespace: a, ranks: 1}]
steps:
  - {by: node1, server_generate_locality_string: 0-1, save: {text: value}}
  - {get: {key: PMIX_LOCALITY_STRING}, expect: {value: "${text}"}}
  - {by: node1, server_generate_locality_string: {cpuset: 99, source: "HWLOC:2.9"}, expect: {value: "HWLOC:"}}
  - {server_generate_cpuset_string: 1, expect: INIT}
  - {server_generate_cpuset: "hwloc:1", expect: INIT}
---
title: A malformed locality is refused
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: bare, text: SK0, want: BAD_PARAM}
  - {name: tag, text: "hwloc:XX0", want: BAD_PARAM}
  - {name: short, text: "hwloc:S", want: BAD_PARAM}
  - {name: list, text: "hwloc:SKx", want: BAD_PARAM}
  - {name: source, text: "other:SK0", want: NOT_SUPPORTED}
steps:
  - {get_relative_locality: {locality1: "hwloc:SK0", locality2: "${text}"}, expect: "${want}"}
---
title: A distance counts the levels from a PU up to the device
nodes: [{name: n, topology: ../../../../conformance/cases/hardware/topology/node.xml}]
jobs: [{namespace: a, ranks: 1}]
steps:
  - compute_distances: {}
    expect:
      value: {count: 6}
      values: {eth0: {uuid: "n:eth0", mindist: 2, maxdist: 2}, card0: {type: gpu, mindist: 3, maxdist: 3}}
  - {compute_distances_nb: {cpuset: 3-4, info: {device_id: sda}}, expect: {value: [{mindist: 2, maxdist: 3}]}}
  - compute_distances: {cpuset: 99, info: {device_type: {uint64: 1}}}
    expect: {value: [{osname: sda, mindist: 65535, maxdist: 65535}]}
  - {compute_distances: {info: [{device_id: sda}, {device_id: "n:eth1"}]}, expect: {value: {count: 2}}}
---
title: Declared devices and the fabric's have distances too
jobs: [{namespace: a, ranks: 1}]
devices: [{name: gpu0, type: gpu, package: 0}, {name: hsn0, type: openfabrics, package: 1}]
fabric: [{identifier: f, device: hsn0}, {identifier: g}]
steps:
  - compute_distances: {}
    expect: &want
      value:
        - {osname: gpu0, mindist: 2}
        - {osname: hsn0, type: openfabrics, mindist: 3}
        - {osname: net1, type: network, mindist: 3}
  - {get: {key: PMIX_DEVICE_DISTANCES}, expect: *want}
---
title: Distances to nothing are not found and bad directives are refused
jobs: [{namespace: a, ranks: 1}]
rows: [{name: compute_distances}, {name: compute_distances_nb}]
steps:
  - {"${name}": {}, expect: NOT_FOUND}
  - {"${name}": {info: {device_type: {string: gpu}}}, expect: BAD_PARAM}
  - {"${name}": {info: {device_id: {int: 1}}}, expect: BAD_PARAM}
  - {"${name}": {info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}
