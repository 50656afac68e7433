id: query.abi-before-init
title: The ABI versions can be asked for before PMIx_Init
requirements: [query.abi-before-init]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: stable, keys: [query_stable_abi_version], values: {query_stable_abi_version: {type: string}}}
  - {name: provisional, keys: [query_provisional_abi_version], values: {query_provisional_abi_version: {type: string}}}
  - {name: both, keys: [query_stable_abi_version, query_provisional_abi_version], values: {query_stable_abi_version: {type: string}, query_provisional_abi_version: {type: string}}}
steps:
  - query_info: {keys: "${keys}"}
    expect: {values: "${values}", unsupported: [NOT_FOUND], library_may_decline: true}
  - initialized: {}
    expect: {value: {bool: false}}
---
id: query.abi-mixed
title: Before PMIx_Init, another key beside an ABI version gives INIT
requirements: [query.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - query_info: {keys: [query_stable_abi_version, query_namespaces]}
    expect: {status: INIT, missing: [query_stable_abi_version]}
---
id: query.abi-local
title: The ABI versions need no host
requirements: [query.abi-local]
host: {without: [query]}
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: query_info}
  - {name: nb, verb: query_info_nb}
steps:
  - "${verb}": {keys: [query_stable_abi_version, query_provisional_abi_version]}
    expect: {values: {query_stable_abi_version: {type: string}, query_provisional_abi_version: {type: string}}, unsupported: [NOT_FOUND], library_may_decline: true}
---
id: query.abi-format
title: An ABI version is MAJOR.MINOR
requirements: [query.abi-format]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: stable, key: pmix.qry.stabiver}
  - {name: provisional, key: pmix.qry.prabiver}
steps:
  - c: {name: query_abi_format, with: "${key}"}
