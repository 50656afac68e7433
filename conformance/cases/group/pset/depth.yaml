id: pset.rounds
title: A name that is defined and deleted again and again is announced each time, with its latest members
requirements: [pset.define-event, pset.delete-event]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: defined, codes: [PROCESS_SET_DEFINE]}
  - register_event_handler: {name: deleted, codes: [PROCESS_SET_DELETE]}
  - repeat: 10
    steps:
      - by: node1
        server_define_process_set: {pset_name: ocean, members: &members ["a:0", {nspace: b, rank: "${i}"}]}
        expect: &done [SUCCESS, OPERATION_SUCCEEDED]
      - await_event: {handler: defined, timeout: 2s}
        expect: {values: {pset_name: ocean, pset_members: {members: *members}}}
      - {by: node1, server_delete_process_set: ocean, expect: *done}
      - {await_event: {handler: deleted, timeout: 2s}, expect: {values: {pset_name: ocean}}}
---
id: pset.many-sets
title: Each of many sets is announced under its own name, before and after a fence
requirements: [pset.define-event]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: defined, codes: [PROCESS_SET_DEFINE]}
  - repeat: 20
    steps:
      - {by: node1, server_define_process_set: {pset_name: "s${i}", members: ["a:1"]}, expect: *done}
      - {await_event: {handler: defined, timeout: 2s}, expect: {values: {pset_name: "s${i}", pset_members: ["a:1"]}}}
      - fence: {}
---
id: pset.many-members
title: A large set is announced whole
requirements: [pset.define-event]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: "255", last: 254}
  - {name: "257", last: 256}
  - {name: "4097", last: 4096}
steps:
  - register_event_handler: {name: defined, codes: [PROCESS_SET_DEFINE]}
  - {by: node1, c: {name: pset_of_many, with: {size: "${name}"}}}
  - await_event: {handler: defined, timeout: 2s}
    expect:
      values:
        pset_members: {all_of: [{count: "${name}"}, {includes: [{nspace: b, rank: 0}, {nspace: b, rank: "${last}"}]}]}
