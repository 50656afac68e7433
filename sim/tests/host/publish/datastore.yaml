# What the simulator does with published data, where the documents leave a choice.

title: The narrowest range wins
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: wide}}
  - publish: {data: {k: job}, info: {range: namespace}}
  - {lookup: {keys: [k]}, expect: {values: {k: job}}}
  - publish: {data: {k: node}, info: {range: local}}
  - {lookup: {keys: [k]}, expect: {values: {k: node}}}
---
title: The earliest wins among equal ranges
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", publish: {data: {k: first}, info: {range: custom, event_custom_range: ["a:1"]}}}
  - {by: "a:0", publish: {data: {k: next}, info: {range: custom, event_custom_range: ["a:*"]}}}
  - {by: "a:1", lookup: {keys: [k]}, expect: {values: {k: first}}}
---
title: A publish with a duplicate stores nothing
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}}
  - {publish: {data: {j: w, k: w}}, expect: DUPLICATE_KEY}
  - {lookup: {keys: [j]}, expect: NOT_FOUND}
---
title: A timeout returns and consumes nothing
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}, info: {persistence: first_read}}
  - {lookup: {keys: [k, j], info: {wait: 0, timeout: 5}}, expect: {status: TIMEOUT, missing: [k], elapsed: 5s..5100ms}}
  - lookup: {keys: [k]}
---
title: A timeout alone does not wait
jobs: [{namespace: a, ranks: 1}]
steps:
  - {lookup: {keys: [k], info: {timeout: 5}}, expect: {status: NOT_FOUND, elapsed: 0s..100ms}}
---
title: Another user is denied
users: [{name: u, uid: 1, gid: 1}, {name: w, uid: 2, gid: 2}]
jobs: [{namespace: a, ranks: 1, user: u}, {namespace: b, ranks: 1, user: w}]
steps:
  - {by: a, publish: {data: {k: v}}}
  - {by: b, lookup: {keys: [k]}, expect: NO_PERMISSIONS}
  - {by: b, lookup: {keys: [k, j]}, expect: NOT_FOUND}
---
title: PMIX_WAIT takes any integer or a bool
jobs: [{namespace: a, ranks: 1}]
steps:
  - {lookup: {keys: [k], info: {wait: -1, timeout: 1}}, expect: TIMEOUT}
  - {lookup: {keys: [k], info: {wait: {bool: true}, timeout: 1}}, expect: TIMEOUT}
  - {lookup: {keys: [k], info: {wait: {bool: false}}}, expect: NOT_FOUND}
---
title: A range may be any integer type
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}, info: {range: {uint8: 3}}}
  - unpublish: {info: {range: {int64: 3}}}
  - {lookup: {keys: [k]}, expect: NOT_FOUND}
---
title: Malformed directives are refused
jobs: [{namespace: a, ranks: 1}]
steps:
  - {publish: {data: {k: v}, info: {range: {uint8: 99}}}, expect: BAD_PARAM}
  - {publish: {data: {k: v}, info: {range: custom}}, expect: BAD_PARAM}
  - {publish: {data: {k: v}, info: {persistence: {uint8: 99}}}, expect: BAD_PARAM}
  - {publish: {data: {k: v}, info: {access_userids: {string: me}}}, expect: BAD_PARAM}
  - {lookup: {keys: [k], info: {wait: {string: soon}}}, expect: BAD_PARAM}
  - {lookup: {keys: [k]}, expect: NOT_FOUND}
---
title: An unknown directive is refused only if required
jobs: [{namespace: a, ranks: 1}]
steps:
  - {lookup: {keys: [k], info: {my.hint: x}}, expect: NOT_FOUND}
  - {lookup: {keys: [k], info: {my.hint: x}, required: [my.hint]}, expect: NOT_SUPPORTED}
---
title: A key asked for twice is read once
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}, info: {persistence: first_read}}
  - {lookup_nb: {keys: [k, k]}, expect: {values: {k: v}}}
---
title: A dead waiter takes nothing
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", lookup: {keys: [k], info: {wait: 0}}, background: true, expect: TERMINATED}
  - sleep: 1s
  - fault: {kill: "a:0"}
  - sleep: 1s
  - {by: "a:1", publish: {data: {k: v}, info: {persistence: first_read}}}
  - {by: "a:1", lookup: {keys: [k]}}
---
title: Under the manual a blocking lookup that finds some keys succeeds
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - {lookup: [j, k], expect: {status: SUCCESS, values: {k: v}, missing: [j]}}
---
title: Among many values of one key, each process gets the narrowest that it sees, as they come and go
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:0", publish: {data: {k: session}}}
  - {by: "a:0,2", publish: {data: {k: "${node}"}, info: {range: local}}}
  - {by: "a:3", publish: {data: {k: own}, info: {range: proc_local}}}
  - {by: "a:1", publish: {data: {k: again}, info: {range: local}}, expect: DUPLICATE_KEY}
  - {by: "a:0-2", lookup: [k], expect: {values: {k: "${node}"}}}
  - {by: "a:3", lookup: [k], expect: {values: {k: own}}}
  - {by: "a:0", unpublish: [k, k]}
  - {by: "a:2", unpublish: {keys: [k], info: {range: local}}}
  - {by: "a:1", lookup: [k], expect: {values: {k: n1}}}
  - {by: "a:2", lookup: [k], expect: NOT_FOUND}
---
title: A lookup that waits for several keys counts only those that it sees and that stay
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:1"
    lookup: {keys: [x, y, z], info: {wait: 0}}
    background: true
    expect: {values: {x: second, y: v, z: v}, elapsed: 2s..}
  - sleep: 1s
  - {by: "a:0", publish: {data: {x: first}}}
  - {by: "a:0", unpublish: [x]}
  - {by: "a:0", publish: {data: {x: hidden}, info: {range: proc_local}}}
  - {by: "a:0", publish: {data: {y: v, z: v}}}
  - sleep: 1s
  - {by: "a:0", publish: {data: {x: second}}}
  - fence: {}
