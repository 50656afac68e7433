id: topology.high-pus
title: PUs on both sides of 255, 4,096 and 65,536 are parsed, and generated, as they are
requirements: [topology.parse, topology.generate-string-parses]
jobs: &jobs [{namespace: a, ranks: 1}]
rows:
  - {name: "255", pus: "0,254-257"}
  - {name: "4096", pus: "1,4095,4097"}
  - {name: "65536", pus: "2,65535-65537"}
steps:
  - {parse_cpuset_string: "hwloc:${pus}", expect: {value: "${pus}"}}
  - {by: node1, server_generate_cpuset_string: "${pus}", save: {text: value}}
  - {by: a, parse_cpuset_string: "${text}", expect: {value: "${pus}"}}
---
id: topology.long-cpuset
title: A cpuset whose string is longer than 255, 4,096 or 65,536 bytes reads back the same
requirements: [topology.generate-string-parses]
jobs: *jobs
rows: [{name: "255", pus: 100}, {name: "4096", pus: 1000}, {name: "65536", pus: 12000}]
steps:
  - by: node1
    c: {name: scattered_cpuset_reads_back, with: {uint32: "${pus}"}}
---
id: topology.parse-rounds
title: Each of twelve strings gives its own PUs, also after one that is refused
requirements: [topology.parse, topology.parse-malformed]
jobs: *jobs
steps:
  - repeat: 12
    steps:
      - {parse_cpuset_string: "hwloc:${i},1${i}0", expect: {value: "${i},1${i}0"}}
      - {parse_cpuset_string: "${i}", expect: BAD_PARAM}
---
id: topology.load-rounds
title: Twelve loads each give the whole topology
requirements: [topology.load, topology.load-lasts]
nodes: [{name: n1, topology: "package:2 core:65 pu:2"}]
jobs: *jobs
steps:
  - repeat: 12
    steps:
      - {load_topology: {}, expect: {values: {packages: 2, cores: 130, pus: 260}}}
---
id: topology.locality-of-high-cores
title: Cores whose numbers differ by 256 are told apart
requirements: [topology.locality-levels]
nodes: [{name: n1, topology: "package:1 core:258 pu:2"}]
jobs: *jobs
rows:
  - {name: apart, one: "0", shared: false}
  - {name: shared, one: "513", shared: true}
steps:
  - {by: n1, c: {name: locality_with_a_prefix, with: "${one}"}, save: {first: value}}
  - {by: n1, c: {name: locality_with_a_prefix, with: "512"}, save: {second: value}}
  - by: a
    get_relative_locality: {locality1: "${first}", locality2: "${second}"}
    expect: {values: {share_package: true, share_core: "${shared}", share_hwthread: false}}
---
id: topology.distances-rounds
title: Each of twelve computations gives the devices of the type that it asks for
requirements: [topology.distances-by-type, topology.distances-callback-once]
nodes: &devices [{name: n1, topology: node.xml}]
jobs: *jobs
rows:
  - {name: blocking, form: ""}
  - {name: nb, form: _nb}
steps:
  - repeat: 6
    steps:
      - "compute_distances${form}": {topo: loaded, cpuset: "0", info: {device_type: network}, required: [device_type]}
        expect: {value: {members: [{osname: eth0}, {osname: eth1}]}}
      - "compute_distances${form}": {topo: loaded, cpuset: "4", info: {device_type: openfabrics}, required: [device_type]}
        expect: {value: {members: [{osname: mlx5_0}, {osname: mlx5_1}]}}
---
id: topology.distances-repeat
title: The distances from a place are the same each time, whatever was asked in between
requirements: [topology.distances, topology.distances-order]
nodes: *devices
jobs: *jobs
steps:
  - c: distances_repeat
