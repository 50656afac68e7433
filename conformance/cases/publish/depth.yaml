id: publish.rounds
title: Each round's key comes back with that round's value, and the earlier ones stay
requirements: [publish.available, lookup.value-and-publisher]
jobs: [{namespace: a, ranks: 2}]
rows: &forms
  - {name: blocking, publish: publish, lookup: lookup}
  - {name: nb, publish: publish_nb, lookup: lookup_nb}
steps:
  - repeat: 20
    steps:
      - "${publish}": {data: {"k${rank}-${i}": "v${rank}-${i}"}}
      - "${lookup}": {keys: ["k${next}-${i}"]}
        expect: {values: {"k${next}-${i}": "v${next}-${i}"}, publishers: {"k${next}-${i}": "a:${next}"}}
  - repeat: 20
    steps:
      - {"${lookup}": {keys: ["k${rank}-${i}"]}, expect: {values: {"k${rank}-${i}": "v${rank}-${i}"}}}
---
id: publish.sizes
title: A string or a byte object of any size comes back whole
requirements: [publish.available]
jobs: [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - by: "a:0"
    "${publish}": {data: {s255: "${pad 255}", s256: "${pad 256}", s4095: "${pad 4095}", s4097: "${pad 4097}"}}
  - {by: "a:0", "${publish}": {data: {s65535: "${pad 65535}"}}}
  - {by: "a:0", "${publish}": {data: {s65537: "${pad 65537}"}}}
  - {by: "a:0", "${publish}": {data: {b255: {byte_object: "b${pad 255}"}, b4097: {byte_object: "b${pad 4097}"}}}}
  - {by: "a:0", "${publish}": {data: {b65537: {byte_object: "b${pad 65537}"}}}}
  - {by: "a:1", "${lookup}": [s255], expect: {values: {s255: "${pad 255}"}}}
  - {by: "a:1", "${lookup}": [s256], expect: {values: {s256: "${pad 256}"}}}
  - {by: "a:1", "${lookup}": [s4095], expect: {values: {s4095: "${pad 4095}"}}}
  - {by: "a:1", "${lookup}": [s4097], expect: {values: {s4097: "${pad 4097}"}}}
  - {by: "a:1", "${lookup}": [s65535], expect: {values: {s65535: "${pad 65535}"}}}
  - {by: "a:1", "${lookup}": [s65537], expect: {values: {s65537: "${pad 65537}"}}}
  - {by: "a:1", "${lookup}": [b255], expect: {values: {b255: {byte_object: "b${pad 255}"}}}}
  - {by: "a:1", "${lookup}": [b4097], expect: {values: {b4097: {byte_object: "b${pad 4097}"}}}}
  - {by: "a:1", "${lookup}": [b65537], expect: {values: {b65537: {byte_object: "b${pad 65537}"}}}}
---
id: publish.long-keys
title: Long keys that differ only in their last character are different keys
requirements: [publish.available, unpublish.removes]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: "255", stem: 254, publish: publish, lookup: lookup}
  - {name: "256", stem: 255, publish: publish, lookup: lookup}
  - {name: "511", stem: 510, publish: publish, lookup: lookup}
  - {name: 511-nb, stem: 510, publish: publish_nb, lookup: lookup_nb}
steps:
  - "${publish}": {data: {"${pad ${stem}}a": one}}
  - "${publish}": {data: {"${pad ${stem}}b": two}}
  - {"${lookup}": ["${pad ${stem}}a"], expect: {values: {"${pad ${stem}}a": one}}}
  - unpublish: ["${pad ${stem}}a"]
  - {"${lookup}": ["${pad ${stem}}a"], expect: NOT_FOUND}
  - {"${lookup}": ["${pad ${stem}}b"], expect: {values: {"${pad ${stem}}b": two}}}
---
id: publish.long-array
title: An array of any length comes back whole
requirements: [publish.available]
jobs: [{namespace: a, ranks: 1}]
rows: [{name: "255"}, {name: "256"}, {name: "4097"}, {name: "65535"}, {name: "65537"}]
steps:
  - c: {name: datastore_long_array, with: {size: "${name}"}}
---
id: publish.many-keys
title: One call publishes, looks up or removes many keys
requirements: [publish.several-keys, lookup.several-keys, unpublish.removes]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: "255", count: 255, probe: datastore_many_keys}
  - {name: "257", count: 257, probe: datastore_many_keys}
  - {name: 257-nb, count: 257, probe: datastore_many_keys_nb}
steps:
  - c: {name: "${probe}", with: {size: "${count}"}}
---
id: publish.thousands-of-keys
title: One call publishes, looks up or removes over 4,096 keys
note: >-
  A launcher's datastore may take so long over these that the watchdog would report a hang. Describing
  the host keeps the case to ours.
requirements: [publish.several-keys, lookup.several-keys, unpublish.removes]
host: {without: [query]}
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, probe: datastore_many_keys}
  - {name: nb, probe: datastore_many_keys_nb}
steps:
  - c: {name: "${probe}", with: {size: 4097}}
---
id: publish.many-requests
title: Of many requests that are under way together, each gets its own answer, once
requirements: [publish.callback-once, lookup.callback-once, unpublish.callback-once, publish.available]
jobs: [{namespace: a, ranks: 1}]
rows: [{name: "12"}, {name: "300"}]
steps:
  - c: {name: datastore_many_requests, with: {size: "${name}"}}
---
id: publish.after-fence
title: Data outlasts fences, and can be published between them
requirements: [publish.available]
jobs: [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - "${publish}": {data: {"first${rank}": "v${rank}"}}
  - repeat: 10
    steps:
      - fence: {info: {collect_data: true}}
      - "${publish}": {data: {"k${rank}-${i}": "v${i}"}}
      - {"${lookup}": ["k${next}-${i}"], expect: {values: {"k${next}-${i}": "v${i}"}}}
  - {"${lookup}": ["first${next}"], expect: {values: {"first${next}": "v${next}"}}}
---
id: publish.after-duplicate
title: Every duplicate is refused, and does not spoil the next publish
requirements: [publish.duplicate, publish.available]
jobs: [{namespace: a, ranks: 1}]
rows: *forms
steps:
  - repeat: 10
    steps:
      - "${publish}": {data: {"k${i}": "v${i}"}}
      - {"${publish}": {data: {"k${i}": late}}, expect: DUPLICATE_KEY}
      - {"${lookup}": ["k${i}"], expect: {values: {"k${i}": "v${i}"}}}
---
id: publish.after-host-error
title: A publish that the host has failed can be made again
requirements: [publish.available]
jobs: [{namespace: a, ranks: 1}]
rows: *forms
steps:
  - fault: {fail: publish}
  - {by: a, "${publish}": {data: {k: lost}}, expect: ANY_ERROR}
  - {by: a, "${publish}": {data: {k: v}}}
  - {by: a, "${lookup}": [k], expect: {values: {k: v}}}
---
id: publish.first-read-rounds
title: A FIRST_READ key can be published anew after each read
requirements: [publish.first-read]
jobs: [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - repeat: 12
    steps:
      - {by: "a:0", "${publish}": {data: {k: "v${i}"}, info: {persistence: first_read}, required: [persistence]}}
      - {by: "a:1", "${lookup}": [k], expect: {values: {k: "v${i}"}}}
      - {by: "a:1", "${lookup}": [k], expect: NOT_FOUND}
---
id: publish.directives-forgotten
title: The directives of one publish do not apply to the next
requirements: [publish.persist-default, publish.default-range]
jobs: [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - {by: "a:0", "${publish}": {data: {once: v}, info: {range: proc_local, persistence: first_read}}}
  - {by: "a:0", "${publish}": {data: {k: v}}}
  - repeat: 2
    steps:
      - {by: "a:1", "${lookup}": [k], expect: {values: {k: v}}}
