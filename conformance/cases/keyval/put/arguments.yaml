id: put.reserved-key
title: A reserved key cannot be put
requirements: [put.reserved-key]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: attribute, key: PMIX_JOB_SIZE}
  - {name: prefix, key: pmix.mine}
steps:
  - put: {key: "${key}", value: x}
    expect: {status: BAD_PARAM, profiles: {openpmix: SUCCESS}}
---
id: put.bare-prefix
title: The prefix is reserved without a dot after it
requirements: [put.reserved-key]
jobs: [{namespace: a, ranks: 1}]
steps:
  - put: {key: pmix, value: x}
    expect: {status: BAD_PARAM, profiles: {openpmix: SUCCESS}}
  - put: {key: pmixed, value: x}
    expect: {status: BAD_PARAM, profiles: {openpmix: SUCCESS}}
---
id: put.other-keys
title: A key that only resembles a reserved one is accepted
requirements: [put.other-keys, put.success]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: shorter, key: pmi}
  - {name: inside, key: my.pmix.key}
  - {name: punctuation, key: "a b,c;d=e"}
steps:
  - put: {key: "${key}", value: v}
  - commit: {}
  - get: {key: "${key}", proc: "a:0"}
    expect: {value: v}
---
id: put.longest-key
title: A key of PMIX_MAX_KEYLEN characters is kept whole
requirements: [put.other-keys]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: put_longest_keys
---
id: put.long-key
title: A longer key gives BAD_PARAM
requirements: [put.long-key]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: put_long_key
---
id: put.null-key
title: A NULL key gives BAD_PARAM
requirements: [put.null-key]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: put_null_key
---
id: put.unsupported-scope
title: A scope that the documents do not define is supported, or gives NOT_SUPPORTED
requirements: [put.unsupported-scope]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: put_unknown_scopes
---
id: put.copies-value
title: The caller may reuse the value as soon as the put returns
requirements: [put.copies-value]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: put_then_overwrite
  - commit: {}
  - get: {key: k, proc: "a:0"}
    expect: {value: before}
---
id: put.copies-deeply
title: A peer reads an array as it was at the put, not at the commit
requirements: [put.copies-value]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    c: put_array_then_overwrite
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: [before]}
---
id: put.in-callback
title: A put inside a callback finishes, or gives WOULD_BLOCK and stores nothing
note: "openpmix/openpmix#4123"
requirements: [put.in-callback]
jobs: [{namespace: a, ranks: 1}]
steps:
  - put: {key: k, value: v}
  - commit: {}
  - c: put_in_callback
