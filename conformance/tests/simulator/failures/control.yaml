# Scenarios that must be refused, or must fail with a report that gives the cause.

#> test: Deadlock reports name a pause and a checkpoint
#> fails: paused
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", job_control: {targets: ["a:1"], info: {job_ctrl_pause: true}}}
  - {by: "a:1", commit: {}}
---
#> fails: JCTRL_CHECKPOINT_COMPLETE from a:1
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", background: true, job_control: {targets: "a:1", info: {job_ctrl_checkpoint: c, job_ctrl_id: mine}}}
  - sleep: 1s
---
#> test: A file outside the folder cannot be named
#> fails: not a name inside
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - write_file: a/../../b
---
#> fails: not a name inside
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - find_file: /etc
---
#> test: A disk that is described twice is refused
#> refused: "d" is repeated
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
resource_usage: {nodes: [{of: n1, disks: [{name: d}, {name: d}]}]}
