# The files of test_named.c.

#> name: small
id: small
jobs: [{namespace: a}]
---
# This has more ranks than a real target may be given.
#> name: large
id: large
jobs: [{namespace: a, ranks: 2000}]
---
#> name: large is skipped
- {case: large, verdict: skip, reason: It is too large.}
