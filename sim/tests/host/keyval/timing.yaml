title: A commit needs no fence to be seen, and a get that need not wait takes no time
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:0", put: {key: k, value: old}}
  - {by: "a:0", commit: {}}
  - {by: "a:0", put: {key: k, value: new}}
  - {by: "a:0", commit: {}}
  - {by: "a:0", put: {key: k, value: staged}}
  - {by: "a:1", get: {key: k, proc: "a:0", info: {immediate: true}}, expect: &now {value: new, elapsed: 0ms..1ms}}
  - {by: "a:2", get: {key: k, proc: "a:0"}, expect: *now}
---
title: A get times out at just that time, and a value out of scope ends its wait
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
rows:
  - {name: same-node, reader: "a:1", scope: remote, verb: get}
  - {name: other-node, reader: "a:2", scope: local, verb: get_nb}
steps:
  - by: "${reader}"
    "${verb}": {key: k, proc: "a:0", info: {timeout: 2}}
    expect: {status: TIMEOUT, elapsed: 2000ms..2001ms}
  - by: "${reader}"
    "${verb}": {key: k, proc: "a:0"}
    background: true
    expect: {status: EXISTS_OUTSIDE_SCOPE, elapsed: 19ms..21ms}
  - sleep: 20ms
  - {by: "a:0", put: {key: k, value: v, scope: "${scope}"}}
  - {by: "a:0", commit: {}}
---
title: A process that is killed while it waits for a value leaves its poster unharmed
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:1", get: {key: k, proc: "a:0"}, background: true, expect: TERMINATED}
  - sleep: 20ms
  - fault: {kill: "a:1"}
  - {by: "a:0", put: {key: k, value: v}}
  - {by: "a:0", commit: {}}
  - {by: "a:2", get: {key: k, proc: "a:0"}, expect: {value: v}}
---
title: A background get whose node goes down before it is made is not made
nodes: [a, b]
jobs: [{namespace: app, ranks: 2}]
steps:
  - {by: "app:0", get_nb: {proc: {nspace: app, rank: undef}, key: k}, expect: TERMINATED, background: true}
  - fault: {node_down: a}
---
title: A blocking get reads what its node's server has without a message, and asks for the rest
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - put: {key: k, value: "${rank}"}
  - commit: {}
  - {by: "a:0", get: {proc: "a:1", key: k}, expect: {value: "1", elapsed: 0us..0us}}
  - {by: "a:0", get: {proc: "a:2", key: k}, expect: {value: "2", elapsed: 20us..1s}}
  - {by: "a:1", get: {proc: "a:2", key: k}, expect: {value: "2", elapsed: 0us..0us}}
  - {by: "a:1", get_nb: {proc: "a:0", key: k}, expect: {value: "0", elapsed: 2us..10us}}
