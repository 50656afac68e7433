id: unpublish.rounds
title: A key that is removed and published again and again always has its latest value
requirements: [unpublish.removes, unpublish.republish]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, verb: unpublish, lookup: lookup}
  - {name: nb, verb: unpublish_nb, lookup: lookup_nb}
steps:
  - repeat: 20
    steps:
      - {by: "a:0", publish: {data: {k: "v${i}"}}}
      - {"${lookup}": [k], expect: {values: {k: "v${i}"}}}
      - {by: "a:0", "${verb}": [k]}
      - {"${lookup}": [k], expect: NOT_FOUND}
---
id: unpublish.some-of-many
title: One call removes all the keys that it names, and leaves the rest
requirements: [unpublish.removes]
jobs: [{namespace: a, ranks: 1}]
rows: &forms
  - {name: blocking, verb: unpublish}
  - {name: nb, verb: unpublish_nb}
steps:
  - publish: {data: {"gone${n=0..19}": v, "kept${n=0..19}": "v${n}"}}
  - "${verb}": ["gone${n=0..19}"]
  - repeat: 20
    steps:
      - {lookup: ["gone${i}"], expect: NOT_FOUND}
      - {lookup: ["kept${i}"], expect: {values: {"kept${i}": "v${i}"}}}
---
id: unpublish.all-rounds
title: NULL keys remove the data of many calls, each time, and only the caller's
requirements: [unpublish.all, unpublish.own-data]
jobs: [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - {by: "a:1", publish: {data: {other: v}}}
  - repeat: 10
    steps:
      - "${n=0..2}": {by: "a:0", publish: {data: {"k${n}-${i}": v}}}
      - {by: "a:0", "${verb}": {}}
      - {by: "a:1", lookup: ["k${n=0..2}-${i}"], expect: NOT_FOUND}
  - {by: "a:0", lookup: [other], expect: {values: {other: v}}}
---
id: unpublish.after-absent
title: Removing a key that is not there does not spoil the next removal
requirements: [unpublish.removes]
jobs: [{namespace: a, ranks: 1}]
rows: *forms
steps:
  - publish: {data: {k: v}}
  - {"${verb}": [absent], expect: ANY}
  - {lookup: [k], expect: {values: {k: v}}}
  - fence: {}
  - "${verb}": [k]
  - {lookup: [k], expect: NOT_FOUND}
---
id: unpublish.after-host-error
title: An unpublish that the host has failed says so, and can be made again
requirements: [unpublish.removes]
jobs: [{namespace: a, ranks: 1}]
rows: *forms
steps:
  - publish: {data: {k: v}}
  - fault: {fail: unpublish}
  - {by: a, "${verb}": [k], expect: ANY_ERROR}
  - {by: a, "${verb}": [k]}
  - {by: a, lookup: [k], expect: NOT_FOUND}
