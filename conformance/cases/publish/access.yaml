id: publish.access-list
title: An access list admits only the users and groups that it names
requirements: [publish.access-list]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: by-user, directive: access_userids, info: {access_userids: {uint32: ["${uid}"]}}}
  - {name: by-group, directive: access_grpids, info: {access_grpids: {uint32: ["${gid}"]}}}
  - {name: by-permissions, directive: access_permissions, info: {access_permissions: {PMIX_ACCESS_USERIDS: {uint32: ["${uid}"]}}}}
steps:
  - publish: {data: {k: v}, info: "${info}", required: ["${directive}"]}
  - lookup: {keys: [k]}
    expect: {values: {k: v}}
---
id: publish.access-other-user
title: A listed user other than the publisher is admitted by profile
requirements: [publish.access-list]
users: [{name: alice, uid: 1000, gid: 100}, {name: bob, uid: 1001, gid: 101}]
jobs: [{namespace: a, ranks: 1, user: alice}, {namespace: b, ranks: 1, user: bob}]
rows:
  - {name: by-user, directive: access_userids, info: {access_userids: {uint32: [1001]}}}
  - {name: by-group, directive: access_grpids, info: {access_grpids: {uint32: [101]}}}
  - {name: by-permissions, directive: access_permissions, info: {access_permissions: {PMIX_ACCESS_USERIDS: {uint32: [1001]}}}}
steps:
  - by: a
    publish: {data: {k: v}, info: "${info}", required: ["${directive}"]}
  - by: "b"
    lookup: {keys: [k]}
    expect: {status: [NO_PERMISSIONS, NOT_FOUND], missing: [k], profiles: {standard: {values: {k: v}}}}
