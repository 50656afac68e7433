# The files of test_cli_effects.c.

#> name: good and bad
id: good
jobs: [{namespace: a}]
--- # The file goes on.
id: bad
rows: [{name: r}]
jobs: [{namespace: a}]
steps:
  - lookup: k
