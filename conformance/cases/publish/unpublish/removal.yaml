id: unpublish.removes
title: The named keys, and no others, are gone when the call completes
requirements: [unpublish.removes]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: unpublish}
  - {name: nb, verb: unpublish_nb}
steps:
  - publish: {data: {k: v, j: w}}
  - "${verb}": {keys: [k]}
    expect: SUCCESS
  - lookup: {keys: [k]}
    expect: NOT_FOUND
  - lookup: {keys: [j]}
    expect: {values: {j: w}}
---
id: unpublish.all
title: NULL keys remove all of the caller's data in the range
requirements: [unpublish.all]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: unpublish}
  - {name: nb, verb: unpublish_nb}
steps:
  - publish: {data: {k: v, j: w}}
  - "${verb}": {}
  - lookup: {keys: [k, j]}
    expect: NOT_FOUND
---
id: unpublish.republish
title: A removed key can be published again
requirements: [unpublish.republish]
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: old}}
  - unpublish: {keys: [k]}
    expect: SUCCESS
  - publish: {data: {k: v}}
  - lookup: {keys: [k]}
    expect: {values: {k: v}}
---
id: unpublish.own-data
title: A process cannot remove another's data
requirements: [unpublish.own-data]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: named, what: {keys: [k]}}
  - {name: all, what: {}}
steps:
  - by: "a:0"
    publish: {data: {k: v}}
  - by: "a:1"
    unpublish: "${what}"
    expect: ANY
  - lookup: {keys: [k]}
    expect: {values: {k: v}}
---
id: unpublish.range
title: Only data published in the given range, by default SESSION, is removed
requirements: [unpublish.range]
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}, info: {range: namespace}, required: [range]}
  - unpublish: {keys: [k]}
    expect: ANY
  - lookup: {keys: [k], info: {range: namespace}, required: [range]}
    note: The Standard lets a host keep the data in a wider range of its own.
    expect: {values: {k: v}, profiles: {standard: {status: [SUCCESS, NOT_FOUND], values: {k: v}}}}
  - unpublish: {keys: [k], info: {range: namespace}, required: [range]}
    expect: SUCCESS
  - lookup: {keys: [k], info: {range: namespace}, required: [range]}
    expect: NOT_FOUND
