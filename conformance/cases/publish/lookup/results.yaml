id: lookup.value-and-publisher
title: A key alone yields the value and the identity of its publisher
requirements: [lookup.value-and-publisher]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - by: "a:1"
    publish: {data: {k: v}}
  - "${verb}": {keys: [k]}
    expect: {values: {k: v}, publishers: {k: "a:1"}}
---
id: lookup.several-keys
title: One lookup returns every key that is found, each with its own value and publisher
requirements: [lookup.several-keys]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - by: "a:1"
    publish: {data: {k: v}}
  - by: "a:0"
    publish: {data: {j: w}}
  - "${verb}": {keys: [k, j]}
    expect: {values: {k: v, j: w}, publishers: {k: "a:1", j: "a:0"}}
---
id: lookup.not-found
title: When no key is found the status is NOT_FOUND, with no data
requirements: [lookup.not-found]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - "${verb}": {keys: [k, j]}
    expect: {status: NOT_FOUND, missing: [k, j]}
---
id: lookup.partial-data
title: When some keys are found they are returned, and the others are left UNDEF or omitted
note: "openpmix/openpmix#3364, openpmix/openpmix#4044"
requirements: [lookup.partial-data]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - publish: {data: {k: v}}
  - "${verb}": {keys: [j, k]}
    expect: {status: [SUCCESS, PARTIAL_SUCCESS], values: {k: v}, publishers: {k: "a:0"}, missing: [j]}
---
id: lookup.partial
title: A blocking lookup that finds some keys gives PARTIAL_SUCCESS or, by the manual, SUCCESS
note: "openpmix/openpmix#3364, openpmix/openpmix#4044"
requirements: [lookup.partial]
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}}
  - lookup: {keys: [k, j]}
    expect: {status: [SUCCESS, PARTIAL_SUCCESS], profiles: {standard: PARTIAL_SUCCESS, openpmix: PARTIAL_SUCCESS}}
---
id: lookup.partial-nb
title: A non-blocking lookup that finds some keys gives PARTIAL_SUCCESS
note: "openpmix/openpmix#3364, openpmix/openpmix#4044"
requirements: [lookup.partial-nb]
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}}
  - lookup_nb: {keys: [k, j]}
    expect: {status: PARTIAL_SUCCESS, values: {k: v}, missing: [j]}
