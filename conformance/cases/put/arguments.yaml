id: put.reserved-key
title: A reserved key cannot be put
requirements: [put.reserved-key]
jobs: [{namespace: app, ranks: 1}]
rows:
  - {name: attribute, key: PMIX_JOB_SIZE}
  - {name: prefix, key: pmix.mine}
steps:
  - put: {key: "${key}", value: x}
    expect: BAD_PARAM
---
id: put.copies-value
title: The caller may reuse the value as soon as the put returns
requirements: [put.copies-value]
jobs: [{namespace: app, ranks: 1}]
steps:
  - c: put_then_overwrite
  - get: {key: k}
    expect: {value: before}
