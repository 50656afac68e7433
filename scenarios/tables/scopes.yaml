# `pmixsim explain scopes` runs these. Each row is a column of its table, and each note a line.
title: Before the commit
note: A value is put with the scope at the top. Does a get with a timeout get it?
rows: &scopes [{name: INTERNAL}, {name: LOCAL}, {name: REMOTE}, {name: GLOBAL}]
nodes: &nodes
  - name: node[1-2]
jobs: &jobs
  - {namespace: own, ranks: 4}
  - {namespace: other, ranks: 2}
steps:
  - &put {by: "own:0", put: {key: key, value: value, scope: "${name}"}}
  - &self {note: the poster itself, by: "own:0", get: &get {proc: "own:0", key: key, info: {timeout: 1}}, expect: ANY}
  - &near {note: "its job, on its node", by: "own:1", get: *get, expect: ANY}
  - &far {note: "its job, on another node", by: "own:2", get: *get, expect: ANY}
---
title: After the commit
note: A scope is about nodes alone, where a range is also about jobs and sessions.
rows: *scopes
nodes: *nodes
jobs: *jobs
steps:
  - *put
  - {by: "own:0", commit: {}}
  - *self
  - *near
  - *far
  - {note: "another job, on its node", by: "other:0", get: *get, expect: ANY}
  - {note: "another job, on another node", by: "other:1", get: *get, expect: ANY}
