# What the scheduler does with resource blocks, where the documents leave a choice.

title: Blocks of devices and memory get nodes that have them
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
devices: [{name: g, type: gpu, nodes: n3}]
resource_blocks: [{name: g, resources: {gpu: 1}}, {name: m, resources: {memory: 64GiB}}]
steps:
  - by: a
    allocation_request: {directive: new, info: {alloc_res_block: m, alloc_num_blocks: 9223372036854775807}}
    expect: OUT_OF_RESOURCE
  - {by: a, allocation_request: {directive: new, info: {alloc_res_block: g}}, expect: {values: {alloc_node_list: n3}}}
  - {by: a, allocation_request: {directive: new, info: {alloc_res_block: m}}, expect: {values: {alloc_node_list: n2}}}
---
title: A block belongs to its session and changes all or nothing
nodes: [{name: "n[1-3]"}]
users: [{name: al, uid: 1000}, {name: bo, uid: 1001}, {name: root, uid: 0}]
jobs:
  - {namespace: a, nodes: n1, user: al}
  - {namespace: b, nodes: n2, user: bo, session: 2}
  - {namespace: r, nodes: n1, user: root, session: 3}
resource_blocks: [{name: site, resources: {core: 1}}]
steps:
  - {by: a, resource_block: {directive: define, block: k, res: [{type: gpu, count: 2}, {type: core, count: 1}]}}
  - by: b
    query_info: {keys: [query_res_blocks], qualifiers: {query_refresh_cache: true}}
    expect: {values: {query_res_blocks: [site]}}
  - {by: b, resource_block: {directive: delete, block: k}, expect: NOT_FOUND}
  - {by: b, resource_block: {directive: define, info: {resource_block_name: k}, res: [{type: dma, count: 1}]}}
  - {by: a, resource_block: {directive: define, block: site, res: [{type: gpu, count: 1}]}, expect: EXISTS}
  - {by: a, resource_block: {directive: delete, block: site}, expect: NO_PERMISSIONS}
  - {by: r, resource_block: {directive: delete, block: site}}
  - by: a
    resource_block: {directive: remove, block: k, res: [{type: core, count: 1}, {type: gpu, count: 3}]}
    expect: BAD_PARAM
  - {by: a, resource_block: {directive: remove, block: k, res: [{type: core, count: 1}]}}
  - by: a
    query_info: {keys: [query_res_block_def], qualifiers: {query_refresh_cache: true, resource_block_name: k}}
    expect: {values: {query_res_block_def: [{type: gpu, count: 2}]}}
  - {by: a, resource_block: {directive: define, block: empty}, expect: BAD_PARAM}
  - {by: a, resource_block: {directive: delete}, expect: BAD_PARAM}
  - {by: a, resource_block: {directive: 128, block: k}, expect: NOT_SUPPORTED}
