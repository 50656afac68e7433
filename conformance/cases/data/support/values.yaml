id: support.value-load
title: Loading a value copies the data
requirements: [support.value-load]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: numbers}
  - {name: constants}
  - {name: states}
  - {name: string}
  - {name: bytes}
  - {name: proc}
  - {name: proc-info}
  - {name: array}
  - {name: envar}
  - {name: coord}
  - {name: geometry}
  - {name: distance}
  - {name: endpoint}
steps:
  - c: {name: value_load_samples, with: "${name}"}
---
id: support.value-load-null
title: Loading NULL gives zero, or true
requirements: [support.value-load-null]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: value_load_null
---
id: support.value-xfer
title: Transferring a value copies the data
requirements: [support.value-xfer]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: numbers}
  - {name: constants}
  - {name: states}
  - {name: string}
  - {name: bytes}
  - {name: proc}
  - {name: proc-info}
  - {name: array}
  - {name: envar}
  - {name: coord}
  - {name: geometry}
  - {name: distance}
  - {name: endpoint}
steps:
  - c: {name: value_xfer_samples, with: "${name}"}
---
id: support.value-xfer-unknown-type
title: Transferring refuses an unknown type
requirements: [support.value-xfer-unknown-type]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: value_xfer_unknown_type
---
id: support.value-unload-string
title: Unloading a string copies it
requirements: [support.value-unload-string]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: value_unload_string
---
id: support.value-unload-number
title: Unloading a number copies it
requirements: [support.value-unload-number]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: value_unload_number
---
id: support.value-unload-structure
title: Unloading a byte object gives a byte object
requirements: [support.value-unload-structure]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: value_unload_structure
---
id: support.value-compare
title: Values are compared by content
requirements: [support.value-compare]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: numbers}
  - {name: constants}
  - {name: states}
  - {name: string}
  - {name: bytes}
  - {name: proc}
  - {name: proc-info}
  - {name: array}
  - {name: envar}
  - {name: coord}
  - {name: geometry}
  - {name: distance}
  - {name: endpoint}
steps:
  - c: {name: value_compare_samples, with: "${name}"}
---
id: support.value-compare-order
title: Numbers and strings are ordered
requirements: [support.value-compare-order]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: value_compare_order
---
id: support.value-compare-types
title: Values of two types are not ordered
requirements: [support.value-compare-types]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: value_compare_types
---
id: support.value-true
title: A value is true, false or neither
requirements: [support.value-true]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: value_truth
---
id: support.value-true-text
title: Text is read as a boolean
requirements: [support.value-true-text]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: value_truth_of_text
---
id: support.number
title: A number is converted to a type that holds it
requirements: [support.number]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: number_converted
---
id: support.number-not-numeric
title: Only numbers are converted
requirements: [support.number-not-numeric]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: number_of_other_kind
---
id: support.number-sign
title: A number keeps its sign
requirements: [support.number-sign]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: number_changes_sign
---
id: support.number-real
title: A real is cut to an integer that holds it
requirements: [support.number-real]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: number_from_real
---
id: support.value-size
title: A value's size counts its payload
requirements: [support.value-size]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: value_size
---
id: support.value-size-unknown-type
title: An unknown type has no size
requirements: [support.value-size-unknown-type]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: value_size_of_unknown_type
---
id: support.value-callback
title: A callback gets no value for a missing key
requirements: [support.value-callback]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: value_callback_without_data
---
id: support.info-load
title: Loading an info copies key and data
requirements: [support.info-load]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: info_load_copies
---
id: support.info-load-constructs
title: Loading an info clears its flags
requirements: [support.info-load-constructs]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: info_load_constructs
---
id: support.info-load-null-key
title: Loading an info refuses a NULL key
requirements: [support.info-load-null-key]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: info_load_null_key
---
id: support.info-xfer
title: Transferring an info copies all of it
requirements: [support.info-xfer]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: info_xfer_copies
---
id: support.info-xfer-null
title: Transferring an info refuses NULL
requirements: [support.info-xfer-null]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: info_xfer_null
---
id: support.info-xfer-persistent
title: A persistent value is shared
requirements: [support.info-xfer-persistent]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: info_xfer_persistent
---
id: support.info-destruct-persistent
title: A persistent value is not released
requirements: [support.info-destruct-persistent]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: info_destruct_persistent
---
id: support.info-true
title: An info without a value is true
requirements: [support.info-true]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: info_truth
---
id: support.info-true-text
title: An info's text is read as a boolean
requirements: [support.info-true-text]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: info_truth_of_text
---
id: support.info-required
title: An info is marked required, processed and optional
requirements: [support.info-required]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: info_required_flags
---
id: support.info-flags
title: An info is marked last, qualifier and persistent
requirements: [support.info-flags]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: info_other_flags
---
id: support.info-array-end
title: A created array marks its last info
requirements: [support.info-array-end]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: info_array_end
---
id: support.info-size
title: An info's size counts key and value
requirements: [support.info-size]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: info_size
---
id: support.directive-optional
title: An unknown directive is ignored
requirements: [support.directive-optional]
jobs: [{namespace: a, ranks: 1}]
steps:
  - put: {key: k, value: v}
  - get: {key: k, proc: "a:0", info: {no.such.directive: x}}
    expect: {value: v}
---
id: support.directive-required
title: An unknown directive that is required is refused
requirements: [support.directive-required]
jobs: [{namespace: a, ranks: 1}]
steps:
  - put: {key: k, value: v}
  - get: {key: k, proc: "a:0", info: {no.such.directive: x}, required: [no.such.directive]}
    expect: NOT_SUPPORTED
---
id: support.directive-passed-up
title: The host gets a required directive that the library does not know
requirements: [support.directive-passed-up]
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}, info: {no.such.directive: x}, required: [no.such.directive]}
    expect: {status: ANY, upcall: {no.such.directive: x}, unsupported: []}
---
id: support.list-add
title: A list copies what is added
requirements: [support.list-add]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: list_add_copies
---
id: support.list-xfer
title: A list copies an info with its flags
requirements: [support.list-xfer]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: list_xfer_copies
---
id: support.list-order
title: A list keeps its order and its repeats
requirements: [support.list-order]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: list_keeps_order
---
id: support.list-prepend
title: An entry is put at the head of a list
requirements: [support.list-prepend]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: list_prepend
---
id: support.list-add-value
title: A list copies a value
requirements: [support.list-add-value]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: list_add_value
---
id: support.list-unique
title: The unique forms keep one entry for a key
requirements: [support.list-unique]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: list_unique
---
id: support.list-insert
title: An inserted value is borrowed
requirements: [support.list-insert]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: list_insert_borrows
---
id: support.list-insert-converted
title: A converted list shares nothing
requirements: [support.list-insert-converted]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: list_convert_copies_borrowed
---
id: support.list-empty
title: An empty list is not converted
requirements: [support.list-empty]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: list_convert_nothing
---
id: support.list-null
title: Converting refuses NULL
requirements: [support.list-null]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: list_convert_null
---
id: support.list-walk
title: A list is walked in order
requirements: [support.list-walk]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: list_walk
---
id: support.list-size
title: A list counts its entries
requirements: [support.list-size]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: list_size
