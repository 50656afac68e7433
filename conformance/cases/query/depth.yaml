id: query.rounds
title: A query can be repeated many times, from the cache or refreshed
requirements: [query.success, query.refresh]
jobs: [{namespace: a, ranks: 1}]
rows: &forms
  - {name: blocking, verb: query_info}
  - {name: nb, verb: query_info_nb}
steps:
  - query_info: [query_namespaces]
    expect: &listed {values: {query_namespaces: {includes: [a]}}, unsupported: [NOT_FOUND]}
  - repeat: 130
    steps:
      - "${verb}": {keys: [query_namespaces], qualifiers: {query_refresh_cache: true}}
        expect: &known {values: {query_namespaces: {includes: [a]}}}
      - {"${verb}": [query_namespaces], expect: *known}
---
id: query.refresh-rounds
title: Each refresh brings the value of its own time
requirements: [query.refresh]
jobs: [{namespace: a, ranks: 1}]
rows: *forms
steps:
  - repeat: 10
    steps:
      - group_construct: {grp: "g${i}", procs: ["a:0"], info: {group_assign_context_id: true}}
      - "${verb}": {keys: [query_group_names], qualifiers: {query_refresh_cache: true}}
        expect: &current {values: {query_group_names: {includes: ["g${i}"]}}, unsupported: [NOT_FOUND]}
      - {"${verb}": [query_group_names], expect: *current}
---
id: query.qualifiers-apart
title: Answers to one key under different qualifiers are kept apart, the first time and later
requirements: [query.forwarded, query.success]
jobs: [{namespace: a, ranks: 1}]
storage:
  - {id: s0, path: /p0}
  - {id: s1, path: /p1}
  - {id: s2, path: /p2}
  - {id: s3, path: /p3}
  - {id: s4, path: /p4}
  - {id: s5, path: /p5}
  - {id: s6, path: /p6}
  - {id: s7, path: /p7}
  - {id: s8, path: /p8}
  - {id: s9, path: /p9}
rows: *forms
steps:
  - repeat: 2
    steps:
      - "${n=0..9}":
          "${verb}": {keys: [storage_path], qualifiers: {storage_id: "s${n}"}}
          expect: {values: {storage_path: "/p${n}"}}
---
id: query.many-keys
title: Each of a query's many keys is answered
requirements: [query.several, query.success]
jobs: [{namespace: a, ranks: 1}]
storage:
  - {id: s, path: /s, version: "2", capacity: 2GiB, used: 1KiB, object_limit: 1000, objects_used: 10,
     minimal_transfer: 512, suggested_transfer: 4096, bandwidth: 300, max_bandwidth: 3000, iops: 30, max_iops: 90}
rows: *forms
steps:
  - "${verb}":
      keys: [storage_path, storage_version, storage_capacity_limit, storage_capacity_used, storage_object_limit,
             storage_objects_used, storage_minimal_xfer_size, storage_suggested_xfer_size, storage_bw_cur,
             storage_bw_max, storage_iops_cur, storage_iops_max]
      qualifiers: {storage_id: s}
    expect:
      values: {storage_path: /s, storage_version: "2", storage_capacity_limit: 2048, storage_capacity_used: 1024,
               storage_object_limit: 1000, storage_objects_used: 10, storage_minimal_xfer_size: 512,
               storage_suggested_xfer_size: 4096, storage_bw_cur: 300, storage_bw_max: 3000, storage_iops_cur: 30,
               storage_iops_max: 90}
---
id: query.many-queries
title: Each of a call's many queries is answered
requirements: [query.several, query.duplicate-keys]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: "255", count: 255, probe: query_many}
  - {name: "257", count: 257, probe: query_many}
  - {name: 257-nb, count: 257, probe: query_many_nb}
  - {name: 4097-nb, count: 4097, probe: query_many_nb}
steps:
  - c: {name: "${probe}", with: {size: "${count}"}}
---
id: query.many-requests
title: Of many calls that are under way together, each calls back once with its answer
requirements: [query.callback]
jobs: [{namespace: a, ranks: 1}]
rows: [{name: "12"}, {name: "300"}]
steps:
  - c: {name: query_many_requests, with: {size: "${name}"}}
---
id: query.after-not-found
title: A query that found nothing, or a fence, does not spoil the next query
requirements: [query.success]
jobs: [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - {query_info: [query_namespaces], expect: *listed}
  - repeat: 10
    steps:
      - {"${verb}": ["example.unknown${i}"], expect: {status: ANY_ERROR, unsupported: []}}
      - {"${verb}": [query_namespaces], expect: *known}
      - fence: {}
      - {"${verb}": {keys: [query_namespaces], qualifiers: {query_refresh_cache: true}}, expect: *known}
---
id: query.after-host-error
title: A query that the host has failed can be made again
requirements: [query.other-errors, query.success]
jobs: [{namespace: a, ranks: 1}]
queues: [batch]
rows: *forms
steps:
  - fault: {fail: query}
  - {by: a, "${verb}": [query_queue_list], expect: {status: ANY_ERROR, missing: [query_queue_list]}}
  - {by: a, "${verb}": [query_queue_list], expect: {values: {query_queue_list: batch}}}
---
id: query.sizes
title: A qualifier of any size reaches the host, and an answer of any size the caller
requirements: [query.forwarded, query.success]
jobs: [{namespace: h, init: false}, {namespace: c, init: false}]
rows: *forms
steps:
  - {by: h, environment: {}}
  - {by: h, server_init: {module: {query: SUCCESS}, info: {hostname: n0}}}
  - {by: h, server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: n0, ranks: "0"}}
  - {by: h, server_register_client: "c:0"}
  - {by: h, server_setup_fork: "c:0", save: {env: value}}
  - {by: c, environment: "${env}"}
  - {by: c, init: {}}
  - by: c
    "${verb}":
      keys: [example.s255, example.s256, example.s4095, example.s4097, example.s65535, example.s65537]
      qualifiers: &qualifiers {example.q256: "q${pad 256}", example.q4097: "q${pad 4097}", example.q65537: "q${pad 65537}"}
    background: true
    expect:
      values: &answers
        example.s255: "${pad 255}"
        example.s256: "${pad 256}"
        example.s4095: "${pad 4095}"
        example.s4097: "${pad 4097}"
        example.s65535: "${pad 65535}"
        example.s65537: "${pad 65537}"
  - {by: h, await_upcall: query, expect: {values: *qualifiers}}
  - {by: h, answer_upcall: {slot: query, results: *answers}}
