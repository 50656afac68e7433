# The scenarios of test_core_server.c.

#> name: init succeeds
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - init: {}
---
#> name: init is denied
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - {init: {}, expect: NO_PERMISSIONS}
---
#> name: fences succeed
jobs: [{namespace: a, ranks: 1}]
steps:
  - fence: {}
  - fence_nb: {}
---
#> name: fences lack memory
jobs: [{namespace: a, ranks: 1}]
steps:
  - {fence: {}, expect: NOMEM}
  - {fence_nb: {}, expect: NOMEM}
---
#> name: fences cannot unpack
jobs: [{namespace: a, ranks: 1}]
steps:
  - {fence: {}, expect: UNPACK_FAILURE}
  - {fence_nb: {}, expect: UNPACK_FAILURE}
---
#> name: init has the wrong user
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - {init: {}, expect: INVALID_CRED}
---
#> name: init is not registered
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - {init: {}, expect: NOT_FOUND}
---
#> name: a second init of one rank
jobs: [{namespace: a, ranks: 2, init: false}]
steps:
  - {by: "a:0", init: {}}
  - {by: "a:1", init: {}, expect: EXISTS}
---
#> name: one fence
jobs: [{namespace: a, ranks: 1}]
steps:
  - fence: {}
