id: topology.locality
title: Two bindings share the levels from their lowest common one upwards
note: The strings are the library's own, since their form is its choice.
requirements: ["topology.locality-${about}"]
nodes: [{name: n1, topology: "package:2 numa:2 l3:2 l2:2 l1:2 core:2 pu:2"}]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: hwthread, about: levels, one: "0", other: "0", want: &hwthread {share_hwthread: true, share_core: true, share_l1cache: true, share_l2cache: true, share_l3cache: true, share_numa: true, share_package: true}}
  - {name: core, about: levels, one: "0", other: "1", want: &core {<<: *hwthread, share_hwthread: false}}
  - {name: l1cache, about: levels, one: "0", other: "2", want: &l1 {<<: *core, share_core: false}}
  - {name: l2cache, about: levels, one: "0", other: "4", want: &l2 {<<: *l1, share_l1cache: false}}
  - {name: l3cache, about: levels, one: "0", other: "8", want: &l3 {<<: *l2, share_l2cache: false}}
  - {name: numa, about: levels, one: "0", other: "16", want: &numa {<<: *l3, share_l3cache: false}}
  - {name: package, about: levels, one: "0", other: "32", want: &package {<<: *numa, share_numa: false}}
  - {name: node, about: node, one: "0", other: "64", want: {<<: *package, share_package: false, share_node: true, nonlocal: false}}
  - {name: near-node, about: node, one: "0", other: "1", want: {share_node: true, nonlocal: false}}
  - {name: overlap, about: overlap, one: "0-2", other: "3,64", want: *core}
steps:
  - by: n1
    c: {name: locality_with_a_prefix, with: "${one}"}
    save: {first: value}
  - by: n1
    c: {name: locality_with_a_prefix, with: "${other}"}
    save: {second: value}
  - by: a
    get_relative_locality: {locality1: "${first}", locality2: "${second}"}
    expect: {values: "${want}"}
---
id: topology.locality-takes-generated
title: A generated string can be compared as it is
requirements: [topology.locality-takes-generated]
jobs: [{namespace: a, ranks: 1}]
steps:
  - by: node1
    server_generate_locality_string: "0"
    save: {text: value}
  - by: a
    get_relative_locality: {locality1: "${text}", locality2: "${text}"}
---
id: topology.locality-of-peers
title: The locality strings of two local processes compare as being on one node
requirements: [topology.locality-of-peers]
jobs: [{namespace: a, ranks: 2}]
steps:
  - c: {name: registered_locality, proc: "a:${rank}"}
    save: {mine: value}
  - c: {name: registered_locality, proc: "a:${next}"}
    save: {theirs: value}
  - get_relative_locality: {locality1: "${mine}", locality2: "${theirs}"}
    expect: {values: {share_node: true}}
