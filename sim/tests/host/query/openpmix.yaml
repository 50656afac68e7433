# As under prterun.

title: The names of sets and of groups come as one string
profile: openpmix
jobs: [{namespace: a, ranks: 2}]
process_sets: [{name: ocean, members: a}, {name: ice, members: "a:1"}]
steps:
  - {query_info: {keys: [query_group_names, query_num_groups]}, expect: {values: {query_group_names: {string: ""}, query_num_groups: 0}}}
  - group_construct: {grp: g, procs: ["a:*"]}
  - group_construct: {grp: h, procs: ["a:*"]}
  - query_info: {keys: [query_pset_names, query_num_psets, query_group_names], qualifiers: {query_refresh_cache: true}}
    expect: {values: {query_pset_names: {string: "ocean,ice"}, query_num_psets: 2, query_group_names: {string: "g,h"}}}
  - {get: {key: PMIX_PSET_NAMES, proc: "a:1"}, expect: {value: {string: "ocean,ice"}}}
  - {get: {key: PMIX_PSET_NAME, proc: "a:0"}, expect: {value: {string: ocean}}}
