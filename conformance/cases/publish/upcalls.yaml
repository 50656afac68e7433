id: publish.user-id
title: The library adds the caller's user id for the host
requirements: [publish.user-id]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: publish}
  - {name: nb, verb: publish_nb}
steps:
  - "${verb}": {data: {k: v}}
    expect: {upcall: {userid: "${uid}"}}
---
id: publish.group-id
title: The library adds the caller's group id for the host
requirements: [publish.group-id]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: publish}
  - {name: nb, verb: publish_nb}
steps:
  - "${verb}": {data: {k: v}}
    expect: {upcall: {grpid: "${gid}"}}
---
id: publish.forged-user-id
title: The host gets the true user id, whatever the caller claims
requirements: [publish.user-id]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: publish}
  - {name: nb, verb: publish_nb}
steps:
  - "${verb}": {data: {k: v}, info: {userid: 54321}}
    expect: {status: ANY, upcall: {userid: "${uid}"}}
---
id: publish.directives-passed
title: Every directive is passed to the host
requirements: [publish.directives-passed]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: publish}
  - {name: nb, verb: publish_nb}
steps:
  - "${verb}": {data: {k: v}, info: {range: global, timeout: 30, persistence: proc}}
    expect: {upcall: {range: global, timeout: 30, persistence: proc}}
