id: get.allocated-value
title: Changing and releasing a value leaves the library's own alone
requirements: [get.allocated-value]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: own, reader: "a:0"}
  - {name: peer, reader: "a:1"}
steps:
  - by: "a:0"
    put: {key: k, value: value}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "${reader}"
    c: {name: get_then_overwrite, proc: "a:0"}
  - by: "${reader}"
    get: {key: k, proc: "a:0"}
    expect: {value: value}
---
id: get.pointer-values-no-copy
title: A lent value is the stored one, and no copy
requirements: [get.pointer-values]
jobs: [{namespace: a, ranks: 1}]
steps:
  - put: {key: k, value: value}
  - c: {name: get_lent_is_no_copy, proc: "a:0"}
---
id: get.pointer-values
title: A lent value stays valid across later gets
requirements: [get.pointer-values]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: own, reader: "a:0"}
  - {name: peer, reader: "a:1"}
steps:
  - by: "a:0"
    put: {key: k, value: value}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "${reader}"
    c: {name: get_lent_twice, proc: "a:0"}
  - by: "${reader}"
    get_nb: {key: k, proc: "a:0", info: {get_pointer_values: true}}
    expect: {value: value}
---
id: get.static-values
title: The value comes in the caller's storage, and is the caller's to destruct
requirements: [get.static-values]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: own, reader: "a:0"}
  - {name: peer, reader: "a:1"}
steps:
  - by: "a:0"
    put: {key: k, value: value}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "${reader}"
    get: {key: k, proc: "a:0", info: {get_static_values: true}}
    expect: {value: value, unsupported: [NOT_SUPPORTED]}
  - by: "${reader}"
    get: {key: k, proc: "a:0"}
    expect: {value: value}
---
id: get.static-null
title: GET_STATIC_VALUES without storage gives BAD_PARAM
requirements: [get.static-null]
jobs: [{namespace: a, ranks: 1}]
steps:
  - by: "a:0"
    put: {key: k, value: value}
  - by: "a:0"
    commit: {}
  - c: get_static_without_storage
---
id: get.static-nb
title: The non-blocking form refuses a required GET_STATIC_VALUES
requirements: [get.static-nb]
jobs: [{namespace: a, ranks: 1}]
steps:
  - by: "a:0"
    put: {key: k, value: value}
  - by: "a:0"
    commit: {}
  - get_nb: {key: k, proc: "a:0", info: {get_static_values: true}, required: [get_static_values]}
    expect: ANY_ERROR
