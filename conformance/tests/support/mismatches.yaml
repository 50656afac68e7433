# Each of these, as a test, would fail.

# No expectation.
jobs: [{namespace: a}]
steps: [{comit: {}}]
---
# An empty one.
#> refused:
jobs: [{namespace: a}]
steps: [{comit: {}}]
---
# Another message.
#> refused: fence
jobs: [{namespace: a}]
steps: [{comit: {}}]
---
# Only the file's name has the text.
#> refused: mismatches
jobs: [{namespace: a}]
steps: [{comit: {}}]
---
# Another column.
#> refused: commit
#> at: steps
jobs: [{namespace: a}]
steps: [{comit: {}}]
---
# Another line.
#> refused: commit
#> line: jobs
jobs: [{namespace: a}]
steps: [{comit: {}}]
---
# An unknown directive.
#> refused: commit
#> att: comit
jobs: [{namespace: a}]
steps: [{comit: {}}]
---
# It loads.
#> refused: TIMEOUT
jobs: [{namespace: a}]
steps: [{commit: {}, expect: TIMEOUT}]
---
# It does not load.
#> fails: commit
jobs: [{namespace: a}]
steps: [{comit: {}}]
---
# It passes.
#> fails: commit
jobs: [{namespace: a}]
steps: [{commit: {}}]
---
# Another report.
#> fails: fence
jobs: [{namespace: a}]
steps: [{commit: {}, expect: TIMEOUT}]
---
# One row passes.
#> fails: TIMEOUT
rows: [{name: a, want: TIMEOUT}, {name: b, want: SUCCESS}]
jobs: [{namespace: a}]
steps: [{commit: {}, expect: "${want}"}]
