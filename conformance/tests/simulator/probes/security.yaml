# These run the probes of security.c, which only the unit tests have.

title: NULL arguments are refused but results may be unwanted
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: credential_bad_arguments
