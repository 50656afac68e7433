# Scenarios that must be refused, or must fail with a report that gives the cause.

#> test: A bad credentials section is refused with the cause
#> refused: no type
jobs: [{namespace: a, ranks: 1}]
credentials: {types: []}
---
#> refused: library's own
jobs: [{namespace: a, ranks: 1}]
credentials: {types: [native]}
---
#> refused: no comma
jobs: [{namespace: a, ranks: 1}]
credentials: {types: ["a,b"]}
---
#> refused: latency
jobs: [{namespace: a, ranks: 1}]
credentials: {latenci: 1s}
