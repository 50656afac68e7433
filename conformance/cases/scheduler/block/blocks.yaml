id: block.define
title: DEFINE gives a name to some resource units
requirements: [block.define]
queues: [batch]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: resource_block}
  - {name: nb, verb: resource_block_nb}
steps:
  - "${verb}": {directive: define, block: pair, res: [{type: gpu, count: 2}]}
  - query_info: {keys: [query_res_block_def], qualifiers: {resource_block_name: pair, session_id: 1, query_refresh_cache: true}}
    expect: {values: {query_res_block_def: [{type: gpu, count: 2}]}}
---
id: block.extend
title: EXTEND adds resources to a block
requirements: [block.extend]
queues: [batch]
jobs: [{namespace: a, ranks: 1}]
steps:
  - resource_block: {directive: define, block: pair, res: [{type: gpu, count: 2}]}
  - resource_block: {directive: extend, block: pair, res: [{type: core, count: 8}]}
  - query_info: {keys: [query_res_block_def], qualifiers: {resource_block_name: pair, session_id: 1, query_refresh_cache: true}}
    expect: {values: {query_res_block_def: {members: [{type: gpu, count: 2}, {type: core, count: 8}]}}}
---
id: block.remove
title: REMOVE takes resources from a block
requirements: [block.remove]
queues: [batch]
jobs: [{namespace: a, ranks: 1}]
steps:
  - resource_block: {directive: define, block: pair, res: [{type: gpu, count: 2}]}
  - resource_block: {directive: remove, block: pair, res: [{type: gpu, count: 1}]}
  - query_info: {keys: [query_res_block_def], qualifiers: {resource_block_name: pair, session_id: 1, query_refresh_cache: true}}
    expect: {values: {query_res_block_def: [{type: gpu, count: 1}]}}
---
id: block.delete
title: DELETE ends a definition, and frees its name
requirements: [block.delete]
queues: [batch]
jobs: [{namespace: a, ranks: 1}]
steps:
  - resource_block: {directive: define, block: pair, res: [{type: gpu, count: 2}]}
  - query_info: &definition {keys: [query_res_block_def], qualifiers: {resource_block_name: pair, session_id: 1, query_refresh_cache: true}}
    expect: {values: {query_res_block_def: [{type: gpu, count: 2}]}}
  - resource_block: {directive: delete, block: pair}
  - query_info: *definition
    expect: ANY_ERROR
  - resource_block: {directive: define, block: pair, res: [{type: gpu, count: 1}]}
---
id: block.unique
title: A name stands for one block in the requester's session
requirements: [block.unique]
queues: [batch]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1}]
steps:
  - by: a
    resource_block: {directive: define, block: pair, res: [{type: gpu, count: 2}]}
  - by: b
    resource_block: {directive: define, block: pair, res: [{type: gpu, count: 1}]}
    expect: ANY_ERROR
  - by: b
    query_info: {keys: [query_res_block_def], qualifiers: {resource_block_name: pair, session_id: 1, query_refresh_cache: true}}
    expect: {values: {query_res_block_def: [{type: gpu, count: 2}]}}
---
id: block.in-allocation
title: An allocation request can name a block that has been defined
requirements: [block.in-allocation]
nodes: [{name: "n[1-4]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
steps:
  - resource_block: {directive: define, block: pair, res: [{type: node, count: 2}]}
  - allocation_request: {directive: new, info: {alloc_res_block: pair}}
    save: {id: values.alloc_id}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: "${id}", query_refresh_cache: true}}
    expect: {values: {query_allocation: {count: 2}}}
