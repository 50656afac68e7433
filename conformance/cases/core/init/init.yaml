id: init.identity
title: Each process learns who it is, and can read about its job
requirements: [init.identity, init.job-data]
jobs: [{namespace: a, ranks: 2, init: false}]
steps:
  - init: {}
    expect: {value: {nspace: a, rank: "${rank}"}}
  - get: {proc: "a:*", key: PMIX_JOB_SIZE}
    expect: {value: {uint32: 2}}
---
id: init.null-arguments
title: The process and the directives may be NULL
requirements: [init.null-arguments, init.initialized]
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - c: init_with_nulls
---
id: init.counted
title: Only the last of the balancing calls finalises
requirements: [init.counted, init.finalize-counted, init.finalize-last, init.initialized]
jobs: [{namespace: a, ranks: 2, init: false}]
steps:
  - initialized: {}
    expect: {value: {bool: false}}
  - init: {}
  - init: {}
    expect: {value: {nspace: a, rank: "${rank}"}}
  - finalize: {}
  - initialized: {}
    expect: {value: {bool: true}}
  - fence: {}
  - finalize: {}
  - initialized: {}
    expect: {value: {bool: false}}
  - fence: {}
    expect: INIT
---
id: init.unreachable
title: Without a server there is an error
requirements: [init.unreachable]
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - fault: {disconnect: "a:0"}
  - by: a
    init: {}
    expect: {status: UNREACH, profiles: {standard: ANY_ERROR}}
---
id: init.conflict
title: A second call may repeat a directive, but not contradict it
requirements: [init.conflict]
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - init: {info: {external_progress: false}}
    note: A library that ignored the directive would see no conflict, so it is required.
    required: [external_progress]
    expect: {unsupported: [NOT_SUPPORTED]}
  - {init: {info: {external_progress: false}}, required: [external_progress]}
  - finalize: {}
  - {init: {info: {external_progress: true}}, required: [external_progress], expect: ANY_ERROR}
  - finalize: {}
  - initialized: {}
    expect: {value: {bool: false}}
---
id: init.unsupported-directive
title: An unknown directive that is required gives NOT_SUPPORTED
requirements: [init.unsupported-directive]
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - init: {info: {example.unknown: x}, required: [example.unknown]}
    expect: NOT_SUPPORTED
---
id: init.models
title: Two programming models in one process do not conflict
requirements: [init.models, init.counted]
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - init: {info: {programming_model: MPI, model_library_name: one}}
    expect: {unsupported: [NOT_SUPPORTED]}
  - init: {info: {programming_model: OpenMP, model_library_name: two}}
  - finalize: {}
  - finalize: {}
---
id: init.short-jobs
title: Short jobs that race through init, fence and finalize on one server all end
note: "openpmix/openpmix#2967"
requirements: [init.identity, init.finalize-last]
jobs:
  - {namespace: a, ranks: 4, init: false}
  - {namespace: b, ranks: 4, init: false}
  - {namespace: c, ranks: 4, init: false}
  - {namespace: d, ranks: 4, init: false}
steps:
  - parallel:
      a: [{by: a, init: {}}, {by: a, fence: {}}, {by: a, finalize: {}}, {by: a, exit: 0}]
      b: [{by: b, init: {}}, {by: b, fence: {}}, {by: b, finalize: {}}, {by: b, exit: 0}]
      c: [{by: c, init: {}}, {by: c, fence: {}}, {by: c, finalize: {}}, {by: c, exit: 0}]
  - {by: d, init: {}}
  - {by: d, fence: {}}
  - {by: d, finalize: {}}
