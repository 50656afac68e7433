id: allocation.host-refuses
title: When the host fails the request, so does the call
requirements: [allocation.host-refuses]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: allocation_request}
  - {name: nb, verb: allocation_request_nb}
steps:
  - fault: {fail: {operation: allocate, status: NO_PERMISSIONS}}
  - "${verb}": {directive: new, info: {alloc_num_nodes: 1}}
    expect: {status: ANY_ERROR, upcall: {arg.directive: new}}
---
id: allocation.requestor
title: The upcall names the process that made the call
requirements: [allocation.requestor]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: allocation_request}
  - {name: nb, verb: allocation_request_nb}
steps:
  - "${verb}": {directive: new, info: {alloc_num_nodes: 1}}
    expect: {status: ANY, upcall: {arg.requestor: "a:0"}}
---
id: allocation.user-id
title: The library adds the caller's user id for the host
requirements: [allocation.user-id]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: allocation_request}
  - {name: nb, verb: allocation_request_nb}
steps:
  - "${verb}": {directive: new, info: {alloc_num_nodes: 1}}
    expect: {status: ANY, upcall: {userid: "${uid}"}}
---
id: allocation.group-id
title: The library adds the caller's group id for the host
requirements: [allocation.group-id]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: allocation_request}
  - {name: nb, verb: allocation_request_nb}
steps:
  - "${verb}": {directive: new, info: {alloc_num_nodes: 1}}
    expect: {status: ANY, upcall: {grpid: "${gid}"}}
---
id: allocation.directive-passed
title: The upcall has the caller's directive
requirements: [allocation.directive-passed]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: new}
  - {name: extend}
  - {name: release}
  - {name: reaquire}
steps:
  - allocation_request: {directive: "${name}", info: {alloc_num_nodes: 1}}
    expect: {status: ANY, upcall: {arg.directive: "${name}"}}
---
id: allocation.attributes-passed
title: Every attribute is passed to the host
requirements: [allocation.attributes-passed]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: allocation_request}
  - {name: nb, verb: allocation_request_nb}
steps:
  - "${verb}": {directive: new, info: {alloc_num_nodes: 1, alloc_req_id: r1, vendor.hint: x}}
    expect: {upcall: {alloc_num_nodes: 1, alloc_req_id: r1, vendor.hint: x}}
---
id: allocation.by-server
title: A server's own request goes to its host
requirements: [allocation.by-server]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
steps:
  - by: n1
    allocation_request: {directive: new, info: {alloc_num_nodes: 1}}
    expect: {values: {alloc_id: {type: string}}}
