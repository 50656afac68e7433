id: unpublish.user-id
title: The library adds the caller's user id for the host
requirements: [unpublish.user-id]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: unpublish}
  - {name: nb, verb: unpublish_nb}
steps:
  - publish: {data: {k: v}}
  - "${verb}": {keys: [k]}
    expect: {upcall: {userid: "${uid}"}}
---
id: unpublish.group-id
title: The library adds the caller's group id for the host
requirements: [unpublish.group-id]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: unpublish}
  - {name: nb, verb: unpublish_nb}
steps:
  - publish: {data: {k: v}}
  - "${verb}": {keys: [k]}
    expect: {upcall: {grpid: "${gid}"}}
---
id: unpublish.forged-user-id
title: The host gets the true user id, whatever the caller claims
requirements: [unpublish.user-id]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: unpublish}
  - {name: nb, verb: unpublish_nb}
steps:
  - publish: {data: {k: v}}
  - "${verb}": {keys: [k], info: {userid: 54321}}
    expect: {status: ANY, upcall: {userid: "${uid}"}}
---
id: unpublish.directives-passed
title: Every directive is passed to the host
requirements: [unpublish.directives-passed]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: unpublish}
  - {name: nb, verb: unpublish_nb}
steps:
  - publish: {data: {k: v}, info: {range: global}}
  - "${verb}": {keys: [k], info: {range: global, timeout: 30}}
    expect: {upcall: {range: global, timeout: 30}}
