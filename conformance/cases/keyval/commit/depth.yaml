id: commit.many-commits
title: After 300 commits of one key each, every key is there
requirements: [commit.accumulates, commit.all-staged]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: same-node, nodes: node1}, {name: other-node, nodes: "node[1-2]"}]
steps:
  - repeat: 300
    steps:
      - {by: "a:0", put: {key: "k${i}", value: "${i} of 0"}}
      - {by: "a:0", commit: {}}
  - fence: {info: {collect_data: true}}
  - {by: "a:1", c: {name: get_many_keys, with: {uint32: 300}, proc: "a:0"}}
---
id: commit.last-of-many
title: Of twelve values that were each committed, a new reader gets the last
requirements: [commit.last-value]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: same-node, nodes: node1}, {name: other-node, nodes: "node[1-2]"}]
steps:
  - repeat: 12
    steps:
      - {by: "a:0", put: {key: k, value: "v${i}"}}
      - {by: "a:0", commit: {}}
  - fence: {info: {collect_data: true}}
  - {by: "a:1", get: {key: k, proc: "a:0"}, expect: {value: v11}}
---
id: commit.large-total
title: One commit carries 80 values that are small each, and over 64 KiB together
requirements: [commit.all-staged]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: same-node, nodes: node1}, {name: other-node, nodes: "node[1-2]"}]
steps:
  - repeat: 80
    steps: [{by: "a:0", put: {key: "k${i}", value: "${i}${pad 1000}"}}]
  - {by: "a:0", commit: {}}
  - fence: {info: {collect_data: true}}
  - repeat: 80
    steps: [{by: "a:1", get: {key: "k${i}", proc: "a:0"}, expect: {value: "${i}${pad 1000}"}}]
---
id: commit.after-empty
title: A commit that follows empty ones, and a fence, still carries its data
requirements: [commit.all-staged, commit.nothing]
jobs: [{namespace: a, ranks: 2}]
steps:
  - repeat: 12
    steps:
      - commit: {}
      - commit: {}
      - put: {key: "k${i}", value: "${i} of ${rank}"}
      - commit: {}
      - fence: {info: {collect_data: true}}
      - {get: {key: "k${i}", proc: "a:${next}"}, expect: {value: "${i} of ${next}"}}
