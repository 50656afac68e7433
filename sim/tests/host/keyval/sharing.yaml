# What the simulator does with put, commit and get, where the documents leave a choice. Ranks 0 and 1 share a node, and
# rank 2 has the other.

title: A poster reads its own values at once in any scope
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: local}, {name: remote}, {name: global}, {name: internal}]
steps:
  - put: {key: k, value: v, scope: "${name}"}
  - {get: k, expect: {value: v, elapsed: 0s..0s}}
---
title: A key out of scope is known to exist unless it is internal
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: collected, collect: true}, {name: direct, collect: false}]
steps:
  - {by: "a:0", put: {key: l, value: v, scope: local}}
  - {by: "a:0", put: {key: r, value: v, scope: remote}}
  - {by: "a:0", put: {key: i, value: v, scope: internal}}
  - {by: "a:0", commit: {}}
  - fence: {info: {collect_data: "${collect}"}}
  - {by: "a:2", get: {key: l, proc: "a:0"}, expect: EXISTS_OUTSIDE_SCOPE}
  - {by: "a:1", get: {key: r, proc: "a:0"}, expect: EXISTS_OUTSIDE_SCOPE}
  - {by: "a:1-2", get: {key: i, proc: "a:0", info: {timeout: 3}}, expect: {status: TIMEOUT, elapsed: 3s..3001ms}}
---
title: A put refuses an undefined scope and a reserved primary key
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {put: {key: k, value: v, scope: PMIX_SCOPE_UNDEF}, expect: NOT_SUPPORTED}
  - {put: {key: pmix.k, value: v, qualifiers: {my.q: x}}, expect: BAD_PARAM}
  - {put: {key: PMIX_QUALIFIED_VALUE, value: v}, expect: BAD_PARAM}
---
title: Remote gets wait for their key
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:2", get: {key: k, proc: "a:0"}, expect: {value: v, elapsed: 2s..2001ms}, background: true}
  - {by: "a:0", put: {key: j, value: w}}
  - {by: "a:0", commit: {}}
  - sleep: 2s
  - {by: "a:0", put: {key: k, value: v}}
  - {by: "a:0", commit: {}}
---
title: A get of no rank is answered when a local peer commits
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:1", get: {key: k, proc: {nspace: a, rank: PMIX_RANK_UNDEF}}, expect: {value: v}, background: true}
  - sleep: 1s
  - {by: "a:0", put: {key: k, value: v}}
  - {by: "a:0", commit: {}}
---
title: PMIX_OPTIONAL and PMIX_IMMEDIATE fetch nothing
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:0", put: {key: k, value: v}}
  - {by: "a:0", commit: {}}
  - {by: "a:1", get: {key: k, proc: "a:0", info: {optional: true}}, expect: NOT_FOUND}
  - {by: "a:2", get: {key: k, proc: "a:0", info: {immediate: true}}, expect: NOT_FOUND}
---
title: In the Standard a neighbour stays fresh and a refresh needs no fence
profile: standard
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:0", put: {key: k, value: old}}
  - {by: "a:0", commit: {}}
  - {get: {key: k, proc: "a:0"}, expect: {value: old}}
  - {by: "a:0", put: {key: k, value: new}}
  - {by: "a:0", commit: {}}
  - {by: "a:1", get: {key: k, proc: "a:0"}, expect: {value: new}}
  - {by: "a:2", get: {key: k, proc: "a:0"}, expect: {value: old}}
  - {get: {key: k, proc: "a:0", info: {get_refresh_cache: true}}, expect: {value: new}}
---
title: In the Standard a miss leaves what was read of a neighbour
profile: standard
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:0", put: {key: k, value: v}}
  - {by: "a:0", commit: {}}
  - {by: "a:1", get: {key: k, proc: "a:0"}}
  - {by: "a:1", get: {key: l, proc: "a:0", info: {immediate: true}}, expect: NOT_FOUND}
  - {by: "a:1", get: {key: k, proc: "a:0", info: {optional: true}}, expect: {value: v}}
---
title: A refresh of an absent key still updates the others
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:1-2", get: {key: absent, proc: "a:0", info: {get_refresh_cache: true}}, expect: NOT_FOUND}
  - {by: "a:0", put: {key: k, value: old}}
  - {by: "a:0", commit: {}}
  - {get: {key: k, proc: "a:0"}, expect: {value: old}}
  - {by: "a:0", put: {key: k, value: new}}
  - {by: "a:0", commit: {}}
  - {get: {key: absent, proc: "a:0", info: {get_refresh_cache: true}}, expect: NOT_FOUND}
  - {get: {key: k, proc: "a:0", info: {optional: true}}, expect: {value: new}}
---
title: A process that is cut off keeps its own store
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 1s
  - {by: "a:0", put: {key: k, value: v}}
  - {by: "a:0", get: k, expect: {value: v}}
  - {by: "a:0", get: {key: k, proc: "a:1"}, expect: UNREACH}
---
title: A wait ends when the poster dies
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:1-2", get: {key: k, proc: "a:0"}, expect: NOT_FOUND, background: true}
  - sleep: 1s
  - {by: "a:0", exit: 1}
---
title: A process that does not exist has no data
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {get: {key: k, proc: {nspace: a, rank: 9}}, expect: NOT_FOUND}
  - {get: {key: k, proc: {nspace: nowhere, rank: 0}}, expect: NOT_FOUND}
