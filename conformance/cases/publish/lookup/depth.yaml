id: lookup.repeated
title: A key that is read many times stays as it is
requirements: [lookup.value-and-publisher]
jobs: [{namespace: a, ranks: 2}]
rows: &forms
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - {by: "a:1", publish: {data: {k: v}}}
  - repeat: 260
    steps:
      - {by: "a:0", "${verb}": [k], expect: {values: {k: v}, publishers: {k: "a:1"}}}
---
id: lookup.after-not-found
title: A key that was not found is found once it has been published
requirements: [lookup.no-wait, lookup.not-found]
jobs: [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - repeat: 12
    steps:
      - {by: "a:0", "${verb}": ["k${i}"], expect: {status: NOT_FOUND, missing: ["k${i}"]}}
      - {by: "a:1", publish: {data: {"k${i}": "v${i}"}}}
      - {by: "a:0", "${verb}": ["k${i}"], expect: {values: {"k${i}": "v${i}"}}}
---
id: lookup.many-publishers
title: Each of many keys comes with its own publisher
requirements: [lookup.several-keys]
jobs: [{namespace: a, ranks: 3}]
rows: *forms
steps:
  - publish: {data: {"k${rank}-${n=0..9}": "v${rank}-${n}"}}
  - by: "a:1"
    "${verb}": ["k2-${n=0..9}", "k0-${n=0..9}", "k1-${n=0..9}"]
    expect:
      values: {"k0-${n=0..9}": "v0-${n}", "k1-${n=0..9}": "v1-${n}", "k2-${n=0..9}": "v2-${n}"}
      publishers: {"k0-${n=0..9}": "a:0", "k1-${n=0..9}": "a:1", "k2-${n=0..9}": "a:2"}
---
id: lookup.partial-many
title: The found keys come back from among many that are missing
requirements: [lookup.partial-data]
jobs: [{namespace: a, ranks: 1}]
rows: *forms
steps:
  - publish: {data: {"k${n=0..19}": "v${n}"}}
  - "${verb}": ["x${n=0..9}", "k${n=0..19}", "y${n=0..9}"]
    expect:
      status: [SUCCESS, PARTIAL_SUCCESS]
      values: {"k${n=0..19}": "v${n}"}
      missing: ["x${n=0..9}", "y${n=0..9}"]
---
id: lookup.after-partial
title: A lookup that found some keys does not spoil the next
requirements: [lookup.several-keys]
jobs: [{namespace: a, ranks: 1}]
rows: *forms
steps:
  - publish: {data: {k: v}}
  - {"${verb}": [k, j], expect: {status: [SUCCESS, PARTIAL_SUCCESS], missing: [j]}}
  - publish: {data: {j: w}}
  - {"${verb}": [k, j], expect: {values: {k: v, j: w}}}
---
id: lookup.after-host-error
title: A lookup that the host has failed can be made again
requirements: [lookup.value-and-publisher]
jobs: [{namespace: a, ranks: 1}]
rows: *forms
steps:
  - publish: {data: {k: v}}
  - fault: {fail: lookup}
  - {by: a, "${verb}": [k], expect: {status: ANY_ERROR, missing: [k]}}
  - {by: a, "${verb}": [k], expect: {values: {k: v}}}
---
id: lookup.wait-rounds
title: A process can wait again after each wait that was answered
requirements: [lookup.required-wait]
jobs: [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - repeat: 10
    steps:
      - parallel:
          waiter:
            - by: "a:0"
              "${verb}": {keys: ["k${i}"], info: {wait: 0}, required: [wait]}
              expect: {values: {"k${i}": "v${i}"}}
          publisher:
            - sleep: 20ms
            - {by: "a:1", publish: {data: {"k${i}": "v${i}"}}}
  - by: "a:0"
    "${verb}": [absent]
    note: The directive of the earlier calls does not make this one wait.
    expect: NOT_FOUND
---
id: lookup.wait-same-key
title: Every process that waits for a key is answered, each time that it is published
requirements: [lookup.required-wait, unpublish.republish]
jobs: [{namespace: a, ranks: 3}]
rows: *forms
steps:
  - repeat: 10
    steps:
      - parallel:
          waiters:
            - by: "a:1-2"
              "${verb}": {keys: [k], info: {wait: 0}, required: [wait]}
              expect: {values: {k: "v${i}"}}
          publisher:
            - sleep: 20ms
            - {by: "a:0", publish: {data: {k: "v${i}"}}}
      - {by: "a:0", unpublish: [k]}
---
id: lookup.many-waits
title: Many waits of one process are each answered by their own key, in whatever order that comes
requirements: [lookup.required-wait, lookup.callback-once]
jobs: [{namespace: a, ranks: 1}]
rows: [{name: "12"}, {name: "300"}]
steps:
  - c: {name: datastore_many_waits, with: {size: "${name}"}}
---
id: lookup.after-timeout
title: A wait that has timed out takes nothing, and the next wait is answered
requirements: [lookup.required-timeout, lookup.required-wait, publish.first-read]
jobs: [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - by: "a:0"
    "${verb}": {keys: [k, j], info: {wait: 0, timeout: 1}, required: [wait, timeout]}
    expect: {status: ANY_ERROR, missing: [k, j]}
  - {by: "a:1", publish: {data: {k: v}, info: {persistence: first_read}, required: [persistence]}}
  - {by: "a:0", "${verb}": [k], expect: {values: {k: v}}}
  - by: "a:0"
    "${verb}": {keys: [j], info: {wait: 0, timeout: 30}, required: [wait, timeout]}
    expect: {values: {j: w}}
    background: true
  - sleep: 100ms
  - {by: "a:1", publish: {data: {j: w}}}
