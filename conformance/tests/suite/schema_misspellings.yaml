# For test_schema.py: both the loader and the schema refuse each, and quote the word.

#> refused: stepz
jobs: {namespace: a}
stepz: []
---
#> refused: rnaks
jobs: [{namespace: a, rnaks: 2}]
---
#> refused: comand
jobs: {namespace: a, apps: [{comand: x}]}
---
#> refused: ciclic
jobs: [{namespace: a, placement: ciclic}]
---
#> refused: raed
jobs: {namespace: a}
storage: [{id: s, iops: {raed: 1}}]
---
#> refused: nmae
jobs: {namespace: a}
resource_usage: {nodes: [{of: node1, disks: [{nmae: d}]}]}
---
#> refused: emale
jobs: {namespace: a}
log_channels: [emale]
---
#> refused: comit
jobs: {namespace: a}
steps: [{comit: {}}]
---
#> refused: valeu
jobs: {namespace: a}
steps: [{put: {key: k, valeu: v}}]
---
#> refused: stauts
jobs: {namespace: a}
steps: [{commit: {}, expect: {stauts: SUCCESS}}]
---
#> refused: standrd
jobs: {namespace: a}
steps: [{commit: {}, expect: {profiles: {standrd: ANY}}}]
---
#> refused: whlie
jobs: {namespace: a}
steps: [{commit: {}, retry: {whlie: ANY}}]
---
#> refused: kil
jobs: {namespace: a}
steps: [{fault: {kil: a}}]
---
#> refused: fense
jobs: {namespace: a}
steps: [{parallel: {x: [{repeat: 2, steps: [{fense: {}}]}]}}]
---
#> refused: gett
jobs: {namespace: a}
steps: [{register_event_handler: {name: h, steps: [{gett: k}]}}]
