id: query.arguments
title: No queries give BAD_PARAM, and never a callback
note: "open-mpi/ompi#10795"
requirements: [query.arguments, query.refused-no-callback]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: query_without_queries
---
id: query.process-conflict
title: PMIX_PROCID with PMIX_NSPACE or PMIX_RANK gives BAD_PARAM
requirements: [query.process-conflict]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: nspace, verb: query_info, qualifiers: {procid: "a:0", nspace: a}}
  - {name: rank, verb: query_info, qualifiers: {procid: "a:0", rank: 0}}
  - {name: both, verb: query_info, qualifiers: {procid: "a:0", nspace: a, rank: 0}}
  - {name: nspace-nb, verb: query_info_nb, qualifiers: {procid: "a:0", nspace: a}}
  - {name: rank-nb, verb: query_info_nb, qualifiers: {procid: "a:0", rank: 0}}
  - {name: both-nb, verb: query_info_nb, qualifiers: {procid: "a:0", nspace: a, rank: 0}}
steps:
  - "${verb}": {keys: [query_namespaces], qualifiers: "${qualifiers}"}
    expect: {status: BAD_PARAM, missing: [query_namespaces]}
---
id: query.process-forms
title: Each query of a call may name a process in its own way
requirements: [query.process-forms, query.several]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: query_info}
  - {name: nb, verb: query_info_nb}
steps:
  - query_info: {keys: [query_namespaces]}
    expect: {unsupported: [NOT_FOUND]}
  - "${verb}":
      queries:
        - {keys: [query_namespaces], qualifiers: {procid: "a:0"}}
        - {keys: [query_namespaces], qualifiers: {nspace: a, rank: 0}}
    expect: {values: {query_namespaces: {includes: [a]}}}
---
id: query.ignored-qualifiers
title: A qualifier that does not apply changes nothing
requirements: [query.ignored-qualifiers]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: storage, qualifiers: {storage_id: none}}
  - {name: average, qualifiers: {query_report_avg: true}}
  - {name: unknown, qualifiers: {example.unknown: x}}
steps:
  - query_info: {keys: [query_namespaces]}
    expect: {unsupported: [NOT_FOUND]}
  - query_info: {keys: [query_namespaces], qualifiers: "${qualifiers}"}
    expect: {values: {query_namespaces: {includes: [a]}}}
---
id: query.realm-qualifiers
title: The qualifiers that name a realm are accepted
requirements: [query.realm-qualifiers, query.ignored-qualifiers]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: session, qualifiers: {session_info: true}}
  - {name: job, qualifiers: {job_info: true}}
  - {name: app, qualifiers: {app_info: true}}
  - {name: node, qualifiers: {node_info: true}}
  - {name: proc, qualifiers: {pmix.proc.info: {bool: true}}}
steps:
  - query_info: {keys: [query_namespaces]}
    expect: {unsupported: [NOT_FOUND]}
  - query_info: {keys: [query_namespaces], qualifiers: "${qualifiers}"}
    expect: {values: {query_namespaces: {includes: [a]}}}
---
id: query.result-only-keys
title: The keys that frame results cannot be asked for
requirements: [query.result-only-keys]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: results, key: PMIX_QUERY_RESULTS}
  - {name: qualifiers, key: PMIX_QUERY_QUALIFIERS}
steps:
  - query_info: {keys: [query_namespaces]}
    expect: {unsupported: [NOT_FOUND]}
  - query_info: {keys: ["${key}"]}
    expect: ANY_ERROR
  - get: {key: "${key}", info: {immediate: true, timeout: 1}}
    expect: ANY_ERROR
---
id: query.forwarded
title: The host gets the qualifiers
requirements: [query.forwarded]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: query_info}
  - {name: nb, verb: query_info_nb}
steps:
  - "${verb}": {keys: [example.unknown], qualifiers: {example.colour: red}}
    expect: {status: ANY_ERROR, upcall: {example.colour: red}}
---
id: query.supported-qualifiers
title: The qualifiers of a key come in place of its value
requirements: [query.supported-qualifiers]
jobs: [{namespace: a, ranks: 1}]
steps:
  - query_info: {keys: [query_namespaces], qualifiers: {query_supported_qualifiers: true}, required: [query_supported_qualifiers]}
    expect: {values: {query_namespaces: {all_of: [{type: string}, {not: {includes: [a]}}]}}, unsupported: [NOT_FOUND]}
---
id: query.process-every-key
title: The process that a query names applies to its later keys too
requirements: [query.process-every-key]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: procid, qualifiers: {procid: "a:1", query_refresh_cache: true}}
  - {name: nspace-and-rank, qualifiers: {nspace: a, rank: 1, query_refresh_cache: true}}
steps:
  - by: "a:0"
    query_info: {keys: [proc_pid], qualifiers: {procid: "a:0"}}
    expect: {unsupported: [NOT_FOUND]}
    save: {own: values.PMIX_PROC_PID}
  - by: "a:0"
    query_info: {keys: [proc_state_status], qualifiers: {procid: "a:0"}}
    expect: {unsupported: [NOT_FOUND]}
  - by: "a:0"
    query_info: {keys: [proc_pid], qualifiers: "${qualifiers}"}
    expect: {values: {proc_pid: {not: "${own}"}}}
    save: {other: values.PMIX_PROC_PID}
  - by: "a:0"
    query_info: {keys: [proc_state_status, proc_pid], qualifiers: "${qualifiers}"}
    expect: {status: [SUCCESS, PARTIAL_SUCCESS], values: {proc_pid: "${other}"}}
