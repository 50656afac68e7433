id: topology.generate-prefix
title: A generated string starts with the cpuset's source and a colon
requirements: ["topology.generate-${about}"]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: locality, about: locality}
  - {name: cpuset, about: string}
steps:
  - by: node1
    c: {name: "generated_${name}_has_a_prefix"}
---
id: topology.generate-round-trip
title: A generated cpuset string reads back as the same PUs
requirements: ["topology.generate-${about}"]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: client, about: string-parses, reader: a, verb: parse_cpuset_string}
  - {name: server, about: cpuset, reader: node1, verb: server_generate_cpuset}
steps:
  - by: node1
    server_generate_cpuset_string: "1-3,6"
    save: {text: value}
  - by: "${reader}"
    "${verb}": "${text}"
    expect: {value: "1-3,6"}
---
id: topology.generate-unbound
title: A process that is not bound has no locality
requirements: [topology.generate-locality-unbound]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: no-bitmap, with: {}}
  - {name: full, with: "0-"}
steps:
  - by: node1
    server_generate_locality_string: "${with}"
    expect: {value: {type: undef}}
---
id: topology.generate-null
title: A NULL cpuset or bitmap gives BAD_PARAM and no string
requirements: [topology.generate-string-null]
jobs: [{namespace: a, ranks: 1}]
steps:
  - by: node1
    c: cpuset_string_of_nothing
---
id: topology.generate-refused
title: What cannot be converted is refused
requirements: ["topology.generate-${name}"]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: locality-unknown-source, verb: locality_string, with: &foreign {cpuset: "0", source: nonesuch}}
  - {name: string-unknown-source, verb: cpuset_string, with: *foreign}
  - {name: cpuset-unknown-source, verb: cpuset, with: "nonesuch:0-3"}
steps:
  - by: node1
    "server_generate_${verb}": "${with}"
    expect: ANY_ERROR
---
id: topology.generate-cpuset-malformed
title: A malformed string gives BAD_PARAM
requirements: [topology.generate-cpuset-malformed]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: no-source, with: "0-3"}
  - {name: bad-bitmap, with: "hwloc:zebra"}
steps:
  - by: node1
    server_generate_cpuset: "${with}"
    expect: BAD_PARAM
