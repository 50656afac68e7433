# What the host answers about queues, allocations, blocks, devices and storage, where the documents leave a choice.

title: What a scenario does not describe is not found
jobs: [{namespace: app, ranks: 1}]
steps:
  - query_info:
      keys:
        - query_queue_list
        - query_queue_status
        - query_allocation
        - query_alloc_ids
        - query_res_blocks
        - query_min_alloc_unit
        - time_remaining
        - query_devices
        - query_storage_list
        - storage_path
    expect: NOT_FOUND
---
title: An allocation takes its limit from its queue and runs out on virtual time
jobs: [{namespace: app, ranks: 1}]
queues: [{name: q, time_limit: 1h}]
allocations: [{id: a, queue: q}]
steps:
  - sleep: 45m
  - query_info: {keys: [time_remaining, query_alloc_status], qualifiers: {alloc_id: a}}
    expect: {values: {time_remaining: 899, query_alloc_status: granted}}
  - query_info: {keys: [query_alloc_properties], qualifiers: {alloc_id: a}}
    expect: {values: {query_alloc_properties: {alloc_queue: q, alloc_num_nodes: 1}}}
---
title: A missing or malformed qualifier is a bad parameter
jobs: [{namespace: app, ranks: 1}]
storage: [{id: a}, {id: b}]
rows:
  - {name: query_alloc_status, with: {}}
  - {name: query_res_block_def, with: {}}
  - {name: storage_path, with: {}}
  - {name: query_queue_status, with: {alloc_queue: {int: 1}}}
  - {name: query_allocation, with: {alloc_id: {int: 1}}}
  - {name: query_available_slots, with: {session_id: {string: x}}}
  - {name: query_devices, with: {device_type: {string: x}}}
  - {name: query_storage_list, with: {storage_type: {int: 1}}}
  - {name: storage_bw_cur, with: {storage_id: a, storage_access_type: 9}}
steps:
  - {query_info: {keys: ["${name}"], qualifiers: "${with}"}, expect: BAD_PARAM}
