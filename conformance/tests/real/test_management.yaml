# The files of test_management.c.

#> name: rows
id: rows
requirements: [log.stdout]
skip_under_library: '${skip}'
rows:
  - {name: one, skip: no binding}
  - {name: two}
jobs: [{namespace: a}]
steps:
  - fence: {}
---
#> name: syslog
jobs: [{namespace: a}]
steps:
  - log: {data: {log_local_syslog: text}, info: {log_once: true}}
    expect: {upcall: {logged.local_syslog: [text]}}
