# The files of test_validation.c.

#> name: jobs
jobs: [{namespace: a}]
---
#> name: jobs and steps
jobs: [{namespace: a}]
steps: [{lookup: k}]
---
#> name: jobs and rows
jobs: [{namespace: a}]
rows: [{name: r}]
---
#> name: only a cluster
cluster: ../a/t.yaml
---
#> name: a cluster and steps
cluster: ../a/t.yaml
steps:
  - by: a
    fence: {}
---
#> name: id x/r
id: x/r
jobs: [{namespace: a}]
---
#> name: id x
id: x
jobs: [{namespace: a}]
---
# The test checks the column of the id.
#> name: id x with row r
{id: x, rows: [{name: r}], jobs: [{namespace: a}]}
---
#> name: id of a built-in case
id: group.rank
jobs: [{namespace: a}]
