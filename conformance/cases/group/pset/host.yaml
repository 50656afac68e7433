id: pset.names
title: A get gives the sets that a process is in
requirements: [pset.names]
jobs: [{namespace: a, ranks: 3}]
process_sets: [{name: ocean, members: "a:0,2"}, {name: ice, members: "a:1-2"}]
steps:
  - {by: "a:0", get: {key: PMIX_PSET_NAMES, proc: "a:0"}, expect: {value: {members: [ocean]}, unsupported: [NOT_FOUND]}}
  - {by: "a:0", get: {key: PMIX_PSET_NAMES, proc: "a:2"}, expect: {value: {members: [ocean, ice]}}}
---
id: pset.consistent
title: Every node sees the same members
requirements: [pset.consistent]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
process_sets: [{name: ocean, members: "a:0,2"}, {name: ice, members: "a:1-2"}]
steps:
  - query_info: {keys: [query_pset_membership], qualifiers: {pset_name: ice}}
    expect: {values: {query_pset_membership: {members: ["a:1", "a:2"]}}, unsupported: [NOT_FOUND, NOT_SUPPORTED]}
---
id: pset.no-link-to-group
title: A group with a set's name does not change the set
requirements: [pset.no-link-to-group]
jobs: [{namespace: a, ranks: 3}]
process_sets: [{name: ocean, members: "a:0,2"}, {name: ice, members: "a:1-2"}]
steps:
  - {by: "a:0,2", group_construct: {grp: ocean, procs: ["a:0,2"]}}
  - {by: "a:0,2", group_destruct: ocean}
  - by: "a:0"
    query_info: {keys: [query_pset_membership], qualifiers: {pset_name: ocean}}
    expect: {values: {query_pset_membership: {members: ["a:0", "a:2"]}}, unsupported: [NOT_FOUND, NOT_SUPPORTED]}
