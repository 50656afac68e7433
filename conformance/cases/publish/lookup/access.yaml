id: lookup.no-permissions
title: Data that is found in range but denied gives NO_PERMISSIONS
requirements: [lookup.no-permissions, publish.access-list]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1}]
rows:
  - {name: by-user, directive: access_userids, info: {access_userids: {uint32: [54321]}}}
  - {name: by-group, directive: access_grpids, info: {access_grpids: {uint32: [54321]}}}
  - {name: by-permissions, directive: access_permissions, info: {access_permissions: {PMIX_ACCESS_USERIDS: {uint32: [54321]}}}}
steps:
  - by: a
    publish: {data: {k: v}, info: "${info}", required: ["${directive}"]}
  - by: "b"
    lookup: {keys: [k]}
    expect: {status: NO_PERMISSIONS, missing: [k]}
---
id: lookup.same-user
title: Another user's data is not returned (the Standard returns it unless an access list forbids)
requirements: [lookup.same-user]
users: [{name: alice, uid: 1000, gid: 100}, {name: bob, uid: 1001, gid: 101}]
jobs: [{namespace: a, ranks: 1, user: alice}, {namespace: b, ranks: 1, user: bob}]
rows:
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - by: "a"
    publish: {data: {k: v}}
  - by: "b"
    "${verb}": {keys: [k]}
    expect: {status: [NO_PERMISSIONS, NOT_FOUND], missing: [k], profiles: {standard: {values: {k: v}}}}
---
id: lookup.partial-denied
title: A denied key among found ones is simply missing
requirements: [lookup.partial-nb, publish.access-list]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1}]
steps:
  - by: "a"
    publish: {data: {k: v}}
  - by: "a"
    publish: {data: {j: w}, info: {access_userids: {uint32: [54321]}}, required: [access_userids]}
  - by: "b"
    lookup_nb: {keys: [k, j]}
    expect: {status: PARTIAL_SUCCESS, values: {k: v}, missing: [j]}
