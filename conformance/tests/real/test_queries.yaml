# The files of test_queries.c.

# The test fills in NOW and SOON.
#> name: sample
jobs: [{namespace: a}]
resource_usage: {processes: [{of: a, rss: 1MiB}]}
steps:
  - query_info: {keys: [query_proc_resource_usage], qualifiers: {nspace: a}}
    expect:
      values:
        query_proc_resource_usage:
          - proc_resource_usage: {proc_sample_time: {between: [NOW, SOON]}}
---
#> name: gpu
jobs: [{namespace: a}]
devices: [{name: gpu0, type: gpu}]
steps:
  - query_info: [query_devices]
    expect: NOT_FOUND
