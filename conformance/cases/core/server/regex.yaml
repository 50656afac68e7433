id: server.regex-form
title: A short form begins with the name of its method
requirements: [server.regex-identifier, server.regex-raw]
jobs: &host [{namespace: h, ranks: 1, init: false}]
rows:
  - {name: one-node, input: {nodes: login}}
  - {name: nodes, input: {nodes: "n001,n002,n003,n004,n005,n006,n007,n008"}}
  - {name: ranks, input: {ranks: "0,1;2,3"}}
steps:
  - &clean {by: h, environment: {}, note: "h is going to be a host, and no client of its launcher."}
  - &serve {by: h, server_init: {module: {}, info: &settings {hostname: "n${rank}", server_nspace: h, server_rank: "${rank}"}}}
  - c: {name: server_regex_form, with: "${input}"}
---
id: server.regex-pack
title: A short form crosses in a buffer
requirements: [server.regex-pack]
jobs: *host
steps:
  - *clean
  - *serve
  - c: {name: server_regex_packs, with: "n001,n002,n003,n004,login"}
---
id: server.maps
title: Registered maps put each rank on its node
requirements: ["server.${requirement}"]
jobs: &one_host [{namespace: h, ranks: 1, init: false}, {namespace: c, ranks: 2, init: false}]
rows:
  - {name: counting, requirement: regex-order, regex2: false, nodes: "n0,n1,n2,n3", ranks: "0;1;2;3", of1: n1, of2: n2, of3: n3}
  - {name: descending, requirement: regex-order, regex2: false, nodes: "n0,n9,n8,n7", ranks: "0;1;2;3", of1: n9, of2: n8, of3: n7}
  - {name: interleaved, requirement: regex-order, regex2: false, nodes: "n0,a1,n1,a2", ranks: "0;1;2;3", of1: a1, of2: n1, of3: a2}
  - {name: padded, requirement: regex-order, regex2: false, nodes: "n0,r099,r100,r0101", ranks: "0;1;2;3", of1: r099, of2: r100, of3: r0101}
  - {name: lists, requirement: ppn-fields, regex2: false, nodes: "n0,n1,n2", ranks: "0;1,3;2", of1: n1, of2: n2, of3: n1}
  - {name: ranges, requirement: ppn-fields, regex2: false, nodes: "n0,n1", ranks: "0;1-3", of1: n1, of2: n1, of3: n1}
  - {name: regex2, requirement: regex2-maps, regex2: true, nodes: "n0,n2,n1", ranks: "0;1,3;2", of1: n2, of2: n1, of3: n2}
steps:
  - *clean
  - *serve
  - by: h
    server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "${nodes}", ranks: "${ranks}", regex2: "${regex2}", info: {univ_size: 4, job_size: 4}}
  - &first
    repeat: 1
    note: The host prepares c:0, which takes the environment as if it had been forked.
    steps:
      - {by: "h:0", server_register_client: {proc: "c:0", server_object: 70}, save: {user: values.userid, group: values.grpid}}
      - {by: "h:0", server_setup_fork: "c:0", save: {env: value}}
      - {by: "c:0", environment: "${env}"}
  - {by: "c:0", init: {}}
  - by: "c:0"
    note: A library need not derive the key.
    get: {key: PMIX_HOSTNAME, proc: "c:0"}
    expect: {value: n0, unsupported: [NOT_FOUND], library_may_decline: true}
  - {by: "c:0", get: {key: PMIX_HOSTNAME, proc: "c:1"}, expect: {value: "${of1}"}}
  - {by: "c:0", get: {key: PMIX_HOSTNAME, proc: {nspace: c, rank: 2}}, expect: {value: "${of2}"}}
  - {by: "c:0", get: {key: PMIX_HOSTNAME, proc: {nspace: c, rank: 3}}, expect: {value: "${of3}"}}
---
id: server.regex2-round-trip
title: A list comes back from its short form as it was
requirements: [server.regex2-round-trip, server.regex2-method]
jobs: *host
rows:
  - {name: one, list: login}
  - {name: counting, list: "node008,node009,node010,node011,node012,node013"}
  - {name: unsorted, list: "b2,b1,a9,a10,a11,a11,b3.example.org,b4.example.org"}
  - {name: ranks, list: "0,1,2,3,4,5,6,7;8,9,10,11;13;12"}
steps:
  - *clean
  - *serve
  - {c: {name: server_regex2_returns, with: {list: "${list}"}}, expect: {value: "${list}"}}
---
id: server.regex2-variants
title: A list comes back through a buffer, and in spite of unknown directives
requirements: ["server.regex2-${name}"]
jobs: *host
rows: [{name: pack}, {name: directives}]
steps:
  - *clean
  - *serve
  - c: {name: server_regex2_returns, with: {list: "n01,n02,n03,n04,n05,n06", "${name}": {bool: true}}}
    expect: {value: "n01,n02,n03,n04,n05,n06"}
---
id: server.regex2-null
title: A NULL regex or output gives BAD_PARAM
requirements: [server.regex2-null]
jobs: *host
steps:
  - *clean
  - *serve
  - c: server_regex2_null
---
id: server.regex2-uninitialized
title: Neither function works before the library is initialised
requirements: [server.regex2-uninitialized]
jobs: *host
steps:
  - {generate_regex2: "n1,n2", expect: INIT}
  - {parse_regex2: {type: raw, bytes: "n1,n2"}, expect: INIT}
