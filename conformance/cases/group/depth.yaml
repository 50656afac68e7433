id: group.rounds
title: One name serves twelve groups in turn, each with its own members and data
requirements: [group.destruct-releases, group.posted-data]
nodes: &two [{name: "node[1-2]"}]
jobs: &four [{namespace: a, ranks: 4}]
rows: &forms
  - {name: blocking, construct: group_construct, destruct: group_destruct}
  - {name: nb, construct: group_construct_nb, destruct: group_destruct_nb}
steps:
  - repeat: 6
    steps:
      - put: {key: "k${i}", value: "${rank} in round ${i}"}
      - commit: {}
      - {by: "a:0,2", "${construct}": {grp: g, procs: ["a:0,2"], info: &id {group_assign_context_id: true}}}
      - {by: "a:0", get: {key: "k${i}", proc: "a:2"}, expect: {value: "2 in round ${i}"}}
      - {by: "a:0,2", "${destruct}": g}
      - {by: "a:0,3", "${construct}": {grp: g, procs: ["a:0,3"], info: *id}}
      - {by: "a:0", get: {key: "k${i}", proc: "a:3"}, expect: {value: "3 in round ${i}"}}
      - {by: "a:0,3", "${destruct}": g}
---
id: group.rounds-wait
title: Each of ten constructs and destructs waits for its last member
note: The last member publishes just before it calls, so a caller that was let go early does not find the key.
requirements: [group.construct-waits, group.destruct-waits]
nodes: *two
jobs: &pair [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - repeat: 10
    steps:
      - parallel:
          early:
            - {by: "a:0", "${construct}": {grp: "g${i}", procs: ["a:0-1"], info: *id}}
            - {by: "a:0", lookup: ["came${i}"], expect: {values: {"came${i}": "yes"}}}
            - {by: "a:0", "${destruct}": "g${i}"}
            - {by: "a:0", lookup: ["went${i}"], expect: {values: {"went${i}": "yes"}}}
          late:
            - sleep: 60ms
            - {by: "a:1", publish: {data: {"came${i}": "yes"}}}
            - {by: "a:1", "${construct}": {grp: "g${i}", procs: ["a:0-1"], info: *id}}
            - sleep: 60ms
            - {by: "a:1", publish: {data: {"went${i}": "yes"}}}
            - {by: "a:1", "${destruct}": "g${i}"}
---
id: group.many-groups
title: A process is in 260 groups, and each has its own context id
requirements: [group.context-id, group.context-id-unique, group.destruct-waits]
nodes: *two
jobs: *pair
rows: [{name: blocking, form: blocking}, {name: nb, form: nb}]
steps:
  - {c: {name: group_many, with: "${form}"}, save: {ids: value}}
  - put: {key: ids, value: "${ids}"}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - {get: {key: ids, proc: "a:${next}"}, expect: {value: "${ids}"}}
---
id: group.many-keys
title: A construct brings each of 300 keys
requirements: [group.posted-data]
nodes: *two
jobs: *pair
rows: *forms
steps:
  - {repeat: 300, steps: [{put: {key: "k${i}", value: "${i} of ${rank}"}}]}
  - commit: {}
  - "${construct}": {grp: g, procs: ["a:0-1"], info: *id}
  - repeat: 300
    steps: [{get: {key: "k${i}", proc: "a:${next}"}, expect: {value: "${i} of ${next}"}}]
---
id: group.large-values
title: A construct brings small and large values whole
requirements: [group.posted-data]
nodes: *two
jobs: *pair
rows:
  - {name: strings, type: string, construct: group_construct}
  - {name: bytes, type: byte_object, construct: group_construct}
  - {name: nb, type: byte_object, construct: group_construct_nb}
steps:
  - put: {key: a, value: {"${type}": "${rank}${pad 255}"}}
  - put: {key: b, value: {"${type}": "${rank}${pad 256}"}}
  - put: {key: c, value: {"${type}": "${rank}${pad 4095}"}}
  - put: {key: d, value: {"${type}": "${rank}${pad 4097}"}}
  - put: {key: e, value: {"${type}": "${rank}${pad 65535}"}}
  - put: {key: f, value: {"${type}": "${rank}${pad 65537}"}}
  - commit: {}
  - "${construct}": {grp: g, procs: ["a:0-1"], info: *id}
  - {get: {key: a, proc: "a:${next}"}, expect: {value: {"${type}": "${next}${pad 255}"}}}
  - {get: {key: b, proc: "a:${next}"}, expect: {value: {"${type}": "${next}${pad 256}"}}}
  - {get: {key: c, proc: "a:${next}"}, expect: {value: {"${type}": "${next}${pad 4095}"}}}
  - {get: {key: d, proc: "a:${next}"}, expect: {value: {"${type}": "${next}${pad 4097}"}}}
  - {get: {key: e, proc: "a:${next}"}, expect: {value: {"${type}": "${next}${pad 65535}"}}}
  - {get: {key: f, proc: "a:${next}"}, expect: {value: {"${type}": "${next}${pad 65537}"}}}
---
id: group.many-members
title: A group of twelve has them all, and waits for the last
requirements: [group.construct-waits, group.rank]
nodes: *two
jobs: [{namespace: a, ranks: 12}]
rows: *forms
steps:
  - put: {key: k, value: "${rank}"}
  - commit: {}
  - by: "a:0-10"
    "${construct}": {grp: g, procs: ["a:0-11"], info: *id}
    background: true
    expect: {elapsed: 250ms..60s}
  - sleep: 700ms
  - {by: "a:11", "${construct}": {grp: g, procs: ["a:0-11"], info: *id}}
  - {repeat: 12, steps: [{by: "a:0", get: {key: k, proc: {nspace: g, rank: "${i}"}}, expect: {value: "${i}"}}]}
---
id: group.many-directives
title: The host gets each of 300 directives, and a long one whole
requirements: [group.upcall-directives]
nodes: *two
jobs: *pair
rows: *forms
steps:
  - "${construct}": {grp: g, procs: ["a:0-1"], info: &hints {"example.k${n=0..299}": "v${n}", example.long: "${pad 65537}"}}
    expect: {upcall: *hints}
---
id: group.later-data
title: A construct after a fence, and one after that, bring what was posted since
requirements: [group.posted-data]
nodes: *two
jobs: *pair
steps:
  - put: {key: first, value: "1.${rank}"}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - put: {key: second, value: "2.${rank}"}
  - commit: {}
  - group_construct: {grp: g, procs: ["a:0-1"], info: *id}
  - {get: {key: second, proc: "a:${next}"}, expect: {value: "2.${next}"}}
  - put: {key: third, value: "3.${rank}"}
  - commit: {}
  - group_construct: {grp: h, procs: ["a:0-1"], info: *id}
  - {get: {key: third, proc: "a:${next}"}, expect: {value: "3.${next}"}}
  - {get: {key: first, proc: "a:${next}"}, expect: {value: "1.${next}"}}
---
id: group.similar-names
title: Groups whose names differ only at their end are kept apart
requirements: [group.name-length, group.rank]
nodes: *two
jobs: *four
rows:
  - {name: prefix, one: team, other: team2}
  - name: long
    one: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn1
    other: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn2
steps:
  - put: {key: k, value: "${rank}"}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - {by: "a:0,2", group_construct: {grp: "${one}", procs: ["a:0,2"], info: *id}}
  - {by: "a:0,3", group_construct: {grp: "${other}", procs: ["a:0,3"], info: *id}}
  - {by: "a:0", get: {key: k, proc: {nspace: "${one}", rank: 1}}, expect: {value: "2"}}
  - {by: "a:0", get: {key: k, proc: {nspace: "${other}", rank: 1}}, expect: {value: "3"}}
  - {by: "a:0,2", group_destruct: "${one}"}
  - {by: "a:0", get: {key: k, proc: {nspace: "${other}", rank: 1}}, expect: {value: "3"}}
  - {by: "a:0,3", group_destruct: "${other}"}
---
id: group.fence-rounds
title: Each of ten fences across a group brings its round's data
requirements: [fence.group, group.translated]
nodes: *two
jobs: *four
steps:
  - {by: "a:1-2", group_construct: {grp: g, procs: ["a:1-2"], info: *id}}
  - repeat: 10
    steps:
      - {by: "a:1-2", put: {key: "k${i}", value: "${i} of ${rank}"}}
      - {by: "a:1-2", commit: {}}
      - {by: "a:1-2", fence: {procs: [{nspace: g, rank: wildcard}], info: {collect_data: true}}}
      - {by: "a:1", get: {key: "k${i}", proc: "a:2", info: {immediate: true}}, expect: {value: "${i} of 2"}}
---
id: group.after-failure
title: After a construct that the host failed, another group forms
requirements: [group.upcall-failure, group.context-id, group.posted-data]
nodes: *two
jobs: *pair
rows: *forms
steps:
  - put: {key: k, value: "${rank}"}
  - commit: {}
  - fault: {fail: group}
  - {"${construct}": {grp: g, procs: ["a:0-1"], info: *id}, expect: ANY_ERROR}
  - "${construct}": {grp: h, procs: ["a:0-1"], info: *id}
    expect: &numbered {values: {group_context_id: {type: size}}}
  - {get: {key: k, proc: "a:${next}"}, expect: {value: "${next}"}}
  - "${destruct}": h
---
id: group.after-timeout
title: After a construct that timed out, another waits for its members and forms
requirements: [group.construct-timeout, group.construct-waits, group.context-id]
nodes: *two
jobs: *pair
steps:
  - by: "a:0"
    group_construct: {grp: g, procs: ["a:0-1"], info: {<<: *id, timeout: 1}, required: [timeout]}
    expect: {status: ANY_ERROR, elapsed: 500ms..15s, unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    group_construct: {grp: h, procs: ["a:0-1"], info: *id}
    background: true
    expect: {<<: *numbered, elapsed: 1100ms..60s}
  - sleep: 1400ms
  - {by: "a:1", group_construct: {grp: h, procs: ["a:0-1"], info: *id}, expect: *numbered}
---
id: group.invite-rounds
title: A leader forms ten groups by invitation, and each is announced under its own name
requirements: [group.invited, group.invite-waits, group.invite-complete]
jobs: *pair
steps:
  - {by: "a:1", register_event_handler: {name: invited, codes: [GROUP_INVITED]}}
  - {by: "a:1", register_event_handler: {name: complete, codes: [GROUP_CONSTRUCT_COMPLETE]}}
  - repeat: 10
    steps:
      - {by: "a:0", group_invite: {grp: "g${i}", procs: ["a:0-1"]}, background: true}
      - {by: "a:1", await_event: {handler: invited, timeout: 3s}, expect: {values: {group_id: "g${i}"}}}
      - {by: "a:1", group_join_nb: {grp: "g${i}", leader: "a:0"}}
      - {by: "a:1", await_event: {handler: complete, timeout: 3s}}
---
id: group.with-children
title: A job and its children, some on one node, form a group, read each other's data and fence over it
note: "openpmix/openpmix#3360"
requirements: [group.construct-namespaces, group.construct-waits, group.posted-data, fence.group]
nodes: [{name: "node[1-3]"}]
jobs:
  - {namespace: a, ranks: 4, nodes: "node[1-2]"}
  - {namespace: child, ranks: 2, nodes: "node[2-3]", spawned: true}
steps:
  - {by: "a:0", spawn: {apps: [{cmd: child, argv: [child], maxprocs: 2}], info: {host: "node2,node3"}}}
  - {by: &all [a, child], put: {key: address, value: "${namespace}.${rank}"}}
  - {by: *all, commit: {}}
  - {by: *all, group_construct: {grp: family, procs: ["a:*", "child:*"]}}
  - {by: a, get: {key: address, proc: "child:1"}, expect: {value: child.1}}
  - {by: child, get: {key: address, proc: "a:3"}, expect: {value: a.3}}
  - {by: *all, fence: {procs: [{nspace: family, rank: wildcard}]}}
  - {by: *all, group_destruct: family}
