# What the simulator does with groups, where the documents leave a choice.

title: A construct refuses what makes no group
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", group_construct: {grp: g, procs: ["a:1"]}, expect: BAD_PARAM}
  - {group_construct: {grp: "", procs: ["a:*"]}, expect: BAD_PARAM}
  - {group_construct: {grp: g, procs: ["a:*"], info: {timeout: -1}}, expect: BAD_PARAM}
  - {group_construct: {grp: g, procs: ["a:*"], info: {group_bootstrap: 2}}, expect: BAD_PARAM}
  - {group_construct: {grp: g, procs: ["a:*", {nspace: a, rank: undef}]}, expect: BAD_PARAM}
  - {group_construct: {grp: g, procs: ["a:*", {nspace: x, rank: 0}]}, expect: NOT_FOUND}
  - {group_construct: {grp: a, procs: ["a:*"]}, expect: EXISTS}
  - {group_construct: {grp: g, procs: ["a:*"], info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}
  - group_construct: {grp: g, procs: ["a:*"]}
  - {group_construct: {grp: g, procs: ["a:*"]}, expect: EXISTS}
  - {group_invite: {grp: g, procs: ["a:*"]}, expect: EXISTS}
  - {group_join: g, expect: EXISTS}
  - {group_construct: {grp: h, procs: [{nspace: g, rank: 2}]}, expect: BAD_PARAM}
  - {fence: {procs: [{nspace: g, rank: 2}]}, expect: BAD_PARAM}
  - {notify_event: {status: -3100, info: {event_custom_range: [{nspace: g, rank: 2}]}}, expect: BAD_PARAM}
  - {get: {key: k, proc: {nspace: g, rank: 2}}, expect: NOT_FOUND}
  - {group_destruct: h, expect: NOT_FOUND}
  - {group_leave: h, expect: NOT_FOUND}
  - {group_leave: {grp: g, info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}
---
title: A name is taken until its group has gone
jobs: [{namespace: a, ranks: 2}]
rows: [{name: leave, going: {by: "a:0", group_leave: g}}, {name: exit, going: {by: "a:0", exit: 0}}]
steps:
  - {by: "a:0", group_construct: {grp: g, procs: ["a:0"]}}
  - {by: "a:1", group_construct: {grp: g, procs: ["a:1"]}, expect: EXISTS}
  - "${going}"
  - sleep: 1s
  - {by: "a:1", group_construct: {grp: g, procs: ["a:1"]}}
---
title: Ranks follow the list and close up after a leave
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 3}, {namespace: b, ranks: 1}]
steps:
  - put: {key: k, value: "${namespace}${rank}"}
  - commit: {}
  - group_construct: {grp: g, procs: ["b:0", "a:*"]}
    expect: {values: {group_id: g, group_membership: ["b:0", {nspace: a, rank: wildcard}]}}
  - {get: {key: k, proc: {nspace: g, rank: 2}}, expect: {value: a1}}
  - {by: "a:1", group_leave: g}
  - sleep: 1s
  - {by: b, get: {key: k, proc: {nspace: g, rank: 2}}, expect: {value: a2}}
  - by: b
    query_info: {keys: [query_group_membership], qualifiers: {group_id: g}}
    expect: {values: {query_group_membership: ["b:0", "a:0", "a:2"]}}
  - {by: "a:1", get: {key: PMIX_GROUP_NAMES}, expect: NOT_FOUND}
---
title: An order may name some members and has to be the same everywhere
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - group_construct: {grp: g, procs: ["a:*"], info: {group_final_membership_order: ["a:1", "a:1"]}}
    expect: {values: {group_membership: ["a:1", "a:0", "a:2"]}}
  - {group_construct: {grp: h, procs: ["a:*"], info: {group_final_membership_order: ["a:${rank}"]}}, expect: BAD_PARAM}
---
title: Uncommitted data reaches members only, and later data needs a refresh
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - put: {key: k, value: old}
  - put: {key: far, value: x, scope: remote}
  - {by: "a:0-2", group_construct: {grp: g, procs: ["a:0-2"]}}
  - {by: "a:3", get: {key: k, proc: "a:2", info: {immediate: true}}, expect: NOT_FOUND}
  - {by: "a:0", get: {key: far, proc: "a:1", info: {optional: true}}, expect: EXISTS_OUTSIDE_SCOPE}
  - {by: "a:0", get: {proc: "a:2"}, expect: {values: {k: old, far: x}}}
  - put: {key: k, value: new}
  - commit: {}
  - {by: "a:0", get: {key: k, proc: "a:2"}, expect: {value: old}}
  - {by: "a:0", get: {key: k, proc: "a:2", info: {get_refresh_cache: true}}, expect: {value: new}}
  - {by: "a:0-2", group_destruct: g}
  - {by: "a:0-2", group_construct: {grp: g, procs: ["a:0-2"]}}
  - {by: "a:0", get: {key: k, proc: "a:1"}, expect: {value: new}}
---
title: Under the manual an optional construct that loses a member succeeds with the others
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:2", exit: 0}
  - by: "a:0-1"
    group_construct: {grp: g, procs: ["a:*"], info: {group_optional: true}}
    expect: {values: {group_membership: ["a:0", "a:1"]}}
---
title: Under the Standard an optional construct that loses a member is a partial success
profile: standard
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:2", exit: 0}
  - {by: "a:0-1", group_construct: {grp: g, procs: ["a:*"], info: {group_optional: true}}, expect: PARTIAL_SUCCESS}
---
title: Under the manual a construct that asks to be notified still fails when it loses a member
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:2", exit: 0}
  - by: "a:0-1"
    group_construct: {grp: g, procs: ["a:*"], info: {group_notify_termination: true}}
    expect: LOST_CONNECTION
---
title: Under the Standard a construct that asks to be notified is a partial success when it loses a member
profile: standard
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:2", exit: 0}
  - by: "a:0-1"
    group_construct: {grp: g, procs: ["a:*"], info: {group_notify_termination: true}}
    expect: PARTIAL_SUCCESS
---
title: An optional construct goes on without a member that has finalized
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:1", finalize: {}}
  - by: "a:0,2"
    group_construct: {grp: g, procs: ["a:*"], info: {group_optional: true}}
    expect: {values: {group_membership: ["a:0", "a:2"]}}
---
title: An optional construct goes on without the members that are late
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - by: "a:0,2"
    group_construct: {grp: g, procs: ["a:*"], info: {group_optional: true, timeout: 5}}
    expect: {values: {group_membership: ["a:0", "a:2"]}, elapsed: 5s..5001ms}
---
title: A host without groups allows local ones
jobs: [{namespace: a, ranks: 3}]
host: {without: [group, fence]}
steps:
  - put: {key: k, value: v}
  - {group_construct: {grp: g, procs: ["a:*"], info: {group_assign_context_id: true}}, expect: NOT_SUPPORTED}
  - group_construct: {grp: g, procs: ["a:*"]}
  - {get: {key: k, proc: "a:${next}"}, expect: {value: v}}
  - {by: "a:2", exit: 0}
  - {by: "a:0-1", fence: {procs: [{nspace: g, rank: wildcard}], info: {group_ft_collective: true}}}
  - {by: "a:0-1", group_destruct: g, expect: LOST_CONNECTION}
  - by: "a:0-1"
    group_construct: {grp: g, procs: ["a:*"], info: {group_optional: true}}
    expect: {values: {group_membership: ["a:0", "a:1"]}}
---
title: A construct announces its members and context id, and ranks follow the final order
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - register_event_handler: {name: id, codes: [GROUP_CONTEXT_ID_ASSIGNED]}
  - register_event_handler: {name: members, codes: [GROUP_MEMBERSHIP_UPDATE]}
  - group_construct:
      grp: g
      procs: ["a:0-2"]
      info: {group_assign_context_id: true, group_final_membership_order: ["a:2", "a:0", "a:1"]}
    expect: {values: {group_membership: {count: 3}}}
  - {await_event: {handler: id, timeout: 1s}, expect: {values: {group_id: g}}}
  - {await_event: {handler: members, timeout: 1s}, expect: {values: {group_membership: ["a:2", "a:0", "a:1"]}}}
  - {get: {key: PMIX_NODEID, proc: {nspace: g, rank: 0}}, expect: {value: 1}}
---
title: Job control gives the next context id
jobs: [{namespace: a, ranks: 1}]
steps:
  - group_construct: {grp: g, procs: ["a:0"], info: {group_assign_context_id: true}}
  - {job_control: {info: {group_assign_context_id: true}}, expect: {values: {group_context_id: 2}}}
