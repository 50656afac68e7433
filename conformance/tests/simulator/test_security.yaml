# The scenarios of test_security.c.

#> name: no credential
jobs: [{namespace: a, ranks: 1}]
steps:
  - {get_credential: {}, expect: NOT_FOUND}
  - {get_credential: {info: {timeout: 1}}, expect: NOT_FOUND}
