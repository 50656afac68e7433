# Left out.
#> name: first

a: 1
# kept
b: 2
---
#> name: second
not: [YAML
