# One use of each directive.
#> test: A refusal is placed by its column, or by its line
#> refused: "commit"
#> at: comit
jobs: [{namespace: a}]
steps: [{comit: {}}]
---
#> refused: "commit"
#> line: steps
jobs: [{namespace: a}]
steps: [{comit: {}}]
---
#> test: A failure is told by its report
#> fails: expected TIMEOUT
jobs: [{namespace: a}]
steps: [{commit: {}, expect: TIMEOUT}]
