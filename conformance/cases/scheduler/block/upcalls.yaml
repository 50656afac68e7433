id: block.host-refuses
title: When the host fails the request, so does the call
requirements: [block.host-refuses]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: resource_block}
  - {name: nb, verb: resource_block_nb}
steps:
  - fault: {fail: {operation: resource_block, status: NO_PERMISSIONS}}
  - "${verb}": {directive: define, block: pair, res: [{type: gpu, count: 2}]}
    expect: {status: ANY_ERROR, upcall: {arg.block: pair}}
---
id: block.requestor
title: The upcall names the process that made the call
requirements: [block.requestor]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: resource_block}
  - {name: nb, verb: resource_block_nb}
steps:
  - "${verb}": {directive: define, block: pair, res: [{type: gpu, count: 2}]}
    expect: {status: ANY, upcall: {arg.requestor: "a:0"}}
---
id: block.arguments-passed
title: The upcall has the caller's directive, name, resource units and attributes
requirements: [block.arguments-passed]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: resource_block}
  - {name: nb, verb: resource_block_nb}
steps:
  - "${verb}": {directive: define, block: pair, res: [{type: gpu, count: 2}, {type: core, count: 8}], info: {vendor.hint: x}}
    expect:
      upcall: {arg.directive: define, arg.block: pair, arg.res: [{type: gpu, count: 2}, {type: core, count: 8}], vendor.hint: x}
---
id: block.no-units
title: The resource units may be NULL
requirements: [block.no-units]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: resource_block}
  - {name: nb, verb: resource_block_nb}
steps:
  - "${verb}": {directive: delete, block: pair}
    expect: {status: ANY, upcall: {arg.block: pair, arg.res: {count: 0}}}
