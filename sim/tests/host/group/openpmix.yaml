# As on OpenPMIx 6.1.0.

title: What members have shared can be read after the destruct
profile: openpmix
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - group_construct: {grp: g, procs: ["a:0", "a:1"], info: {group_assign_context_id: true, group_info: {group_local_cid: "7${rank}"}}}
    save: {old: values.group_context_id}
  - group_destruct: {grp: g}
  - group_construct: {grp: g, procs: ["a:0", "a:1"], info: {group_assign_context_id: true, group_info: {group_local_cid: "8${rank}"}}}
    save: {new: values.group_context_id}
  - group_destruct: {grp: g}
  - get: {key: PMIX_GROUP_LOCAL_CID, proc: "a:${next}", qualifiers: {PMIX_GROUP_CONTEXT_ID: "${old}"}}
    expect: {value: "7${next}"}
  - get: {key: PMIX_GROUP_LOCAL_CID, proc: "a:${next}", qualifiers: {PMIX_GROUP_CONTEXT_ID: "${new}"}}
    expect: {value: "8${next}"}
