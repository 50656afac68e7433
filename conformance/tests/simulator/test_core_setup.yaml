# The scenarios of test_core_setup.c.

#> name: two nodes read the lane
nodes: ["n[1-2]"]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: {key: example.lane, proc: "a:*"}, expect: {value: a}}
---
#> name: one fence
jobs: [{namespace: a, ranks: 1}]
steps:
  - fence: {}
---
#> name: required directives
jobs: [{namespace: a, ranks: 1}]
steps:
  - fence: {info: {collect_generated_job_info: true, collect_data: true}}
    required: [collect_generated_job_info, collect_data]
