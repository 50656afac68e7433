id: lookup.user-id
title: The library adds the caller's user id for the host
requirements: [lookup.user-id]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - publish: {data: {k: v}}
  - "${verb}": {keys: [k]}
    expect: {upcall: {userid: "${uid}"}}
---
id: lookup.group-id
title: The library adds the caller's group id for the host
requirements: [lookup.group-id]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - publish: {data: {k: v}}
  - "${verb}": {keys: [k]}
    expect: {upcall: {grpid: "${gid}"}}
---
id: lookup.forged-user-id
title: The host gets the true user id, whatever the caller claims
requirements: [lookup.user-id]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - publish: {data: {k: v}}
  - "${verb}": {keys: [k], info: {userid: 54321}}
    expect: {status: ANY, upcall: {userid: "${uid}"}}
---
id: lookup.directives-passed
title: Every directive is passed to the host
requirements: [lookup.directives-passed]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - publish: {data: {k: v}, info: {range: global}}
  - "${verb}": {keys: [k], info: {range: global, timeout: 30, wait: 0}}
    expect: {upcall: {range: global, timeout: 30, wait: 0}}
