id: group.posted-data
title: Members read each other's data without a fence, as its scope allows
requirements: [group.posted-data]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - put: {key: k, value: "${rank}"}
  - put: {key: near, value: x, scope: local}
  - commit: {}
  - group_construct: {grp: g, procs: ["a:0-3"]}
  - {get: {key: k, proc: "a:${next}", info: {immediate: true}}, expect: {value: "${next}"}}
  - {by: "a:0", get: {key: near, proc: "a:2", info: {immediate: true}}, expect: ANY_ERROR}
---
id: group.posted-uncommitted
title: What was put needs no commit
requirements: [group.posted-uncommitted]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: "${rank}", scope: remote}
  - put: {key: secret, value: x, scope: internal}
  - group_construct: {grp: g, procs: ["a:0-1"]}
  - {get: {key: k, proc: "a:${next}", info: {immediate: true}}, expect: {value: "${next}"}}
  - {get: {key: secret, proc: "a:${next}", info: {immediate: true}}, expect: ANY_ERROR}
---
id: group.posted-by-context
title: Each group keeps its own value of a key
requirements: [group.posted-by-context]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: first}
  - group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}
    save: {g: values.group_context_id}
  - put: {key: k, value: second}
  - group_construct: {grp: h, procs: ["a:0-1"], info: {group_assign_context_id: true}}
    save: {h: values.group_context_id}
  - get: {key: k, proc: "a:${next}", qualifiers: {PMIX_GROUP_CONTEXT_ID: "${g}"}, info: {immediate: true}}
    expect: {value: first}
  - get: {key: k, proc: "a:${next}", qualifiers: {PMIX_GROUP_CONTEXT_ID: "${h}"}, info: {immediate: true}}
    expect: {value: second}
---
id: group.shared-info
title: Members read each other's local context id
requirements: [group.shared-info]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true, group_info: {group_local_cid: "7${rank}"}}, required: [group_info]}
    save: {id: values.group_context_id}
  - get: {key: PMIX_GROUP_LOCAL_CID, proc: "a:${next}", qualifiers: {PMIX_GROUP_CONTEXT_ID: "${id}"}}
    expect: {value: "7${next}"}
---
id: group.rank
title: A get can name a member by its rank in the group
requirements: [group.rank]
jobs: [{namespace: a, ranks: 3}]
steps:
  - put: {key: k, value: "${rank}"}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - {by: "a:1-2", group_construct: {grp: g, procs: ["a:1-2"], info: {group_assign_context_id: true}}}
  - {by: "a:1", get: {key: k, proc: {nspace: g, rank: 1}}, expect: {value: "2"}}
  - {by: "a:2", get: {key: k, proc: {nspace: g, rank: 0}}, expect: {value: "1"}}
---
id: group.rank-order
title: Ranks follow the array, by the Standard; the manual lets arrays differ, and fixes no order
requirements: [group.rank-order]
jobs: [{namespace: a, ranks: 3}]
steps:
  - put: {key: k, value: "${rank}"}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - group_construct: {grp: g, procs: ["a:2", "a:0", "a:1"], info: {group_assign_context_id: true}}
  - {get: {key: k, proc: {nspace: g, rank: 0}}, expect: {profiles: {standard: {value: "2"}}}}
  - {get: {key: k, proc: {nspace: g, rank: 2}}, expect: {profiles: {standard: {value: "1"}}}}
---
id: group.fence
title: A fence across a group waits for its members, and for no others
requirements: [fence.group, group.translated]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 4}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - {by: "a:1-2", group_construct: {grp: g, procs: ["a:1-2"], info: {group_assign_context_id: true}}}
  - by: "a:1"
    fence: {procs: [{nspace: g, rank: wildcard}]}
    background: true
    expect: {elapsed: 250ms..60s}
  - sleep: 500ms
  - {by: "a:2", fence: {procs: [{nspace: g, rank: wildcard}]}}
---
id: group.fence-by-rank
title: A fence can name members by their ranks in the group
requirements: [group.rank, group.translated]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:1-3", group_construct: {grp: g, procs: ["a:1-3"], info: {group_assign_context_id: true}}}
  - by: "a:1"
    fence: {procs: [{nspace: g, rank: 0}, {nspace: g, rank: 1}]}
    background: true
    expect: {elapsed: 250ms..60s}
  - sleep: 500ms
  - {by: "a:2", fence: {procs: ["a:1-2"]}}
---
id: group.notify
title: An event can be sent to a group
requirements: [group.notify]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - register_event_handler: {name: handler, codes: [-3100]}
  - {by: "a:1-2", group_construct: {grp: g, procs: ["a:1-2"], info: {group_assign_context_id: true}}}
  - {by: "a:1", notify_event_nb: {status: -3100, info: {event_custom_range: [{nspace: g, rank: wildcard}]}}}
  - {by: "a:2", await_event: {handler: handler, timeout: 3s}}
  - {by: "a:0", await_event: {handler: handler, timeout: 400ms}, expect: TIMEOUT}
---
id: group.names
title: A get gives the groups of a process
requirements: [group.names]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:0-1", group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}}
  - {by: "a:1-2", group_construct: {grp: h, procs: ["a:1-2"], info: {group_assign_context_id: true}}}
  - {by: "a:1", get: {key: PMIX_GROUP_NAMES, proc: "a:1"}, expect: {value: {members: [g, h]}}}
  - {by: "a:1", get: {key: PMIX_GROUP_NAMES, proc: "a:2"}, expect: {value: {members: [h]}}}
---
id: group.query
title: The host can be asked about groups
requirements: ["${requirement}"]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
rows:
  - {name: count, requirement: group.query-count, key: query_num_groups, qualifiers: {}, want: {size: 2}}
  - {name: names, requirement: group.query-names, key: query_group_names, qualifiers: {}, want: {members: [g, h]}}
  - {name: membership, requirement: group.query-membership, key: query_group_membership, qualifiers: {group_id: h}, want: {members: ["a:1", "a:2"]}}
  - {name: names-of, requirement: group.query-names-of, key: group_names, qualifiers: {procid: "a:1"}, want: {members: [h]}}
steps:
  - {by: "a:0,2", group_construct: {grp: g, procs: ["a:0,2"]}}
  - {by: "a:1-2", group_construct: {grp: h, procs: ["a:1-2"]}}
  - by: "a:0"
    query_info: {keys: ["${key}"], qualifiers: "${qualifiers}"}
    expect: {values: {"${key}": "${want}"}, unsupported: [NOT_FOUND, NOT_SUPPORTED]}
---
id: group.posted-other-job
title: A member reads what one of another job, on another node, has posted
requirements: [group.posted-data]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}, {namespace: b, ranks: 1, nodes: node1}]
steps:
  - {by: b, put: {key: k, value: v}}
  - {by: b, commit: {}}
  - group_construct: {grp: g, procs: ["a:0", "a:1", "b:0"]}
  - {by: "a:1", get: {key: k, proc: "b:0", info: {immediate: true}}, expect: {value: v}}
---
id: group.posted-qualified
title: A member reads a qualified value of one on another node
requirements: [put.qualified, group.posted-data]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", put: {key: k, value: v, qualifiers: {my.net: ib}}}
  - {by: "a:0", commit: {}}
  - group_construct: {grp: g, procs: ["a:0-1"]}
  - {by: "a:1", get: {key: k, proc: "a:0", qualifiers: {my.net: ib}, info: {immediate: true}}, expect: {value: v}}
---
id: group.rank-refresh
title: A refresh can name a member by its rank in the group
note: "The Standard lets a refresh do nothing."
requirements: [get.refresh, group.rank]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - group_construct: {grp: g, procs: ["a:0-1"]}
  - {by: "a:1", put: {key: k, value: old}}
  - {by: "a:1", commit: {}}
  - fence: {info: {collect_data: true}}
  - {by: "a:0", get: {key: k, proc: "a:1"}, expect: {value: old}}
  - {by: "a:1", put: {key: k, value: new}}
  - {by: "a:1", commit: {}}
  - fence: {info: {collect_data: true}}
  - by: "a:0"
    get: {key: k, proc: {nspace: g, rank: 1}, info: {get_refresh_cache: true}}
    expect: {value: new, profiles: {standard: {value: {any_of: [old, new]}}}}
