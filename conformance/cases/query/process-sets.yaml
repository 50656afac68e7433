id: query.num-psets
title: The sets are counted
requirements: [query.num-psets]
jobs: [{namespace: app, ranks: 3}]
process_sets: [{name: ocean, members: "app:0,2"}, {name: ice, members: "app:1"}]
steps:
  - by: "app:0"
    query_info: {keys: [query_num_psets]}
    expect: {values: {query_num_psets: {size: 2}}, unsupported: [NOT_FOUND]}
---
id: query.no-psets
title: A job without sets is told their number, like any other
requirements: [query.num-psets]
jobs: [{namespace: app, ranks: 1}]
steps:
  - query_info: {keys: [query_num_psets]}
    note: A launcher may define sets of its own.
    expect: {values: {query_num_psets: {type: size}}, unsupported: [NOT_FOUND]}
---
id: query.pset-names
title: The sets are named, in a string or an array
requirements: [query.pset-names]
jobs: [{namespace: app, ranks: 3}]
process_sets: [{name: ocean, members: "app:0,2"}, {name: ice, members: "app:1"}]
steps:
  - by: "app:0"
    query_info: {keys: [query_pset_names]}
    expect: {values: {query_pset_names: {members: [ocean, ice]}}, unsupported: [NOT_FOUND]}
---
id: query.pset-membership
title: Each set has its own members
requirements: [query.pset-membership]
jobs: [{namespace: app, ranks: 3}]
process_sets: [{name: ocean, members: "app:0,2"}, {name: ice, members: "app:1"}]
steps:
  - by: "app:0"
    query_info: {keys: [query_pset_membership], qualifiers: {pset_name: ocean}}
    expect: {values: {query_pset_membership: {members: ["app:0", "app:2"]}}, unsupported: [NOT_FOUND]}
  - by: "app:0"
    query_info: {keys: [query_pset_membership], qualifiers: {pset_name: ice}}
    expect: {values: {query_pset_membership: ["app:1"]}, unsupported: [NOT_FOUND]}
