# The files of test_harm.c.

# The test puts its own folder in place of FOLDER.
#> name: cleanup outside
jobs: [{namespace: a}]
steps:
- job_control: {targets: 'a:0', info: {register_cleanup: FOLDER/mine/f}}
---
#> name: cleanup that climbs out
jobs: [{namespace: a}]
steps:
  - write_file: top/
    save: {top: value}
  - job_control: {targets: 'a:0', info: {register_cleanup: '${top}/../../../../mine/f'}}
---
#> name: forty ranks
jobs: [{namespace: a, ranks: 40}]
steps:
  - fence: {}
---
#> name: crash
jobs: [{namespace: a}]
steps:
  - put: {key: crash, value: v}
