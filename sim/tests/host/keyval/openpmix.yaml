# As on OpenPMIx 5.0.8 and 6.1.0.

title: A value whose scope excludes the reader is not found
profile: openpmix
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:0", put: {key: near, value: v, scope: local}}
  - {by: "a:0", put: {key: far, value: w, scope: remote}}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - {by: "a:1", get: {proc: "a:0", key: far}, expect: NOT_FOUND}
  - {by: "a:1", get: {proc: "a:0", key: far, info: {optional: true}}, expect: NOT_FOUND}
  - {by: "a:2", get_nb: {proc: "a:0", key: near}, expect: NOT_FOUND}
  - {by: "a:2", get: {proc: "a:0", key: far}, expect: {value: w}}
