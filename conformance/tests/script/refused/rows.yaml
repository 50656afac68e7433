# A row that would have less effect than it says is refused.

#> test: A key of a row that nothing uses is refused
#> refused: ${want}
#> at: want
rows: [{name: r, want: ERROR}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - fence: {}
---
#> refused: no effect
#> at: expect
rows: [{name: r, expect: ERROR}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - fence: {}
---
#> refused: no effect
#> at: skpi
rows: [{name: r, skip: x}, {name: q, skpi: x}]
skip_under_library: '${skip}'
jobs: [{namespace: a, ranks: 2}]
---
#> refused: no effect
#> at: k: b
rows: [{name: r, k: a}]
title: '${k}'
jobs: [{namespace: a, ranks: 2}]
--- # The file goes on.
rows: [{name: r, k: b}]
jobs: [{namespace: a, ranks: 2}]
