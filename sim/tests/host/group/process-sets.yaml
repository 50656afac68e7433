# What the simulator does with process sets, where the documents leave a choice.

title: Defined sets add to the host's on their own node
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
process_sets: [{name: ice, members: "a:0"}]
steps:
  - {by: n1, server_define_process_set: {pset_name: ocean, members: ["a:*"]}}
  - {by: n1, server_define_process_set: {pset_name: "", members: ["a:*"]}, expect: BAD_PARAM}
  - {by: n1, server_define_process_set: {pset_name: x, members: []}, expect: BAD_PARAM}
  - {by: n1, server_delete_process_set: "", expect: BAD_PARAM}
  - {by: "a:0", query_info: {keys: [query_num_psets]}, expect: {values: {query_num_psets: 2}}}
  - {by: "a:1", query_info: {keys: [query_num_psets]}, expect: {values: {query_num_psets: 1}}}
  - {by: "a:0", query_info: {keys: [pset_names]}, expect: {values: {pset_names: [ice, ocean]}}}
  - by: "a:0"
    query_info: {keys: [pset_names], qualifiers: {nspace: a, rank: 1}}
    expect: {values: {pset_names: [ocean]}}
  - {by: "a:0", get_nb: {key: PMIX_PSET_NAMES, proc: "a:1"}, expect: {value: [ocean]}}
  - {by: "a:1", get: {key: PMIX_PSET_NAMES}, expect: NOT_FOUND}
  - {by: "a:1", query_info: {keys: [query_num_groups]}, expect: {values: {query_num_groups: 0}}}
  - {query_info: {keys: [query_group_membership]}, expect: BAD_PARAM}
