id: query.support-levels
title: Attribute support is reported for the levels that are asked for
requirements: [query.support-attributes, query.support-levels]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: client, levels: {PMIX_CLIENT_ATTRIBUTES: {bool: true}}}
  - {name: server, levels: {PMIX_SERVER_ATTRIBUTES: {bool: true}}}
  - {name: tool, levels: {PMIX_TOOL_ATTRIBUTES: {bool: true}}}
  - {name: host, levels: {PMIX_HOST_ATTRIBUTES: {bool: true}}}
  - {name: two, levels: {PMIX_CLIENT_ATTRIBUTES: {bool: true}, PMIX_HOST_ATTRIBUTES: {bool: true}}}
  - {name: one-false, levels: {PMIX_CLIENT_ATTRIBUTES: {bool: true}, PMIX_SERVER_ATTRIBUTES: {bool: false}}}
steps:
  - c: {name: query_support_levels, with: "${levels}"}
---
id: query.support-all-levels
title: With no level named, every level is reported
requirements: [query.support-attributes, query.support-all-levels]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: query_support_levels
---
id: query.support-functions
title: The functions of a level come as a list
requirements: [query.support-functions]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: client, level: PMIX_CLIENT_FUNCTIONS}
  - {name: server, level: PMIX_SERVER_FUNCTIONS}
  - {name: tool, level: PMIX_TOOL_FUNCTIONS}
  - {name: host, level: PMIX_HOST_FUNCTIONS}
steps:
  - c: {name: query_support_functions, with: {"${level}": {bool: true}}}
