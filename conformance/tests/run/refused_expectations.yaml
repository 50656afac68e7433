# Expectation files that test_results.c saves as e.yaml, and what the command says of each.

#> refused: e.yaml:1:22: unknown verdict
- {case: a, verdict: fial, reason: r}
---
#> refused: e.yaml:1:22: "verdict" is empty
- {case: a, verdict: [], reason: r}
---
#> refused: reason
- {case: a, verdict: fail}
---
#> refused: unknown profile
- {case: a, verdict: fail, reason: r, profile: x}
