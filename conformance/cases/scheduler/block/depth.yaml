id: block.rounds
title: A name is defined, extended, reduced and deleted twelve times over
requirements: [block.define, block.extend, block.remove, block.delete, block.arguments-passed]
queues: [batch]
jobs: &jobs [{namespace: a, ranks: 1}]
rows: &forms
  - {name: blocking, form: ""}
  - {name: nb, form: _nb}
steps:
  - repeat: 12
    steps:
      - "resource_block${form}": {directive: define, block: pair, res: [{type: gpu, count: "1${i}"}, {type: core, count: 1}]}
      - "resource_block${form}": {directive: extend, block: pair, res: [{type: core, count: 8}]}
      - "resource_block${form}": {directive: remove, block: pair, res: [{type: core, count: 2}]}
      - query_info: {keys: [query_res_block_def], qualifiers: {resource_block_name: pair, session_id: 1, query_refresh_cache: true}}
        expect: {values: {query_res_block_def: {members: [{type: gpu, count: "1${i}"}, {type: core, count: 7}]}}}
      - "resource_block${form}": {directive: delete, block: pair}
---
id: block.many-blocks
title: Over 256 blocks keep their own definitions
requirements: [block.define, block.unique]
queues: [batch]
jobs: *jobs
steps:
  - repeat: 258
    steps:
      - resource_block: {directive: define, block: "b${i}", res: [{type: gpu, count: "1${i}"}]}
  - "${n=254..257}":
      query_info: {keys: [query_res_block_def], qualifiers: {resource_block_name: "b${n}", session_id: 1, query_refresh_cache: true}}
      expect: {values: {query_res_block_def: [{type: gpu, count: "1${n}"}]}}
  - resource_block: {directive: define, block: b0, res: [{type: gpu, count: 1}]}
    expect: ANY_ERROR
---
id: block.many-units
title: Every one of many units in a call counts
requirements: [block.define, block.arguments-passed]
queues: [batch]
jobs: *jobs
rows: [{name: "255"}, {name: "257"}, {name: "4097"}, {name: "65537"}]
steps:
  - c: {name: block_of_single_cores, with: {uint32: "${name}"}}
  - query_info: {keys: [query_res_block_def], qualifiers: {resource_block_name: cores, session_id: 1, query_refresh_cache: true}}
    expect: {values: {query_res_block_def: [{type: core, count: "${name}"}]}}
---
id: block.large-counts
title: Counts on both sides of 255, 4,096 and 65,536, and one past 32 bits, reach the host
requirements: [block.arguments-passed]
queues: [batch]
jobs: *jobs
rows: *forms
steps:
  - "resource_block${form}":
      directive: define
      block: "b${pad 256}"
      res: &units [{type: core, count: 255}, {type: core, count: 256}, {type: core, count: 4096}, {type: core, count: 4097}, {type: core, count: 65535}, {type: core, count: 65537}, {type: core, count: 4294967297}]
    expect: {upcall: {arg.block: "b${pad 256}", arg.res: *units}}
---
id: block.after-failure
title: A change that follows a refused one is made, and the refused one is not
requirements: [block.extend, block.host-refuses]
queues: [batch]
jobs: *jobs
rows: *forms
steps:
  - "resource_block${form}": {directive: define, block: pair, res: [{type: gpu, count: 2}]}
  - fault: {fail: resource_block}
  - "resource_block${form}": {directive: extend, block: pair, res: [{type: gpu, count: 100}]}
    expect: ANY_ERROR
  - "resource_block${form}": {directive: extend, block: pair, res: [{type: gpu, count: 1}]}
  - query_info: {keys: [query_res_block_def], qualifiers: {resource_block_name: pair, session_id: 1, query_refresh_cache: true}}
    expect: {values: {query_res_block_def: [{type: gpu, count: 3}]}}
---
id: block.long-values
title: Values on both sides of 255, 4,096 and 65,536 bytes reach the host whole
requirements: [block.arguments-passed]
queues: [batch]
jobs: *jobs
rows: *forms
steps:
  - "resource_block${form}":
      directive: define
      block: pair
      res: [{type: gpu, count: 2}]
      info:
        <<: &long {vendor.s255: "s${pad 255}", vendor.s256: "s${pad 256}", vendor.s4095: "s${pad 4095}", vendor.s4097: "s${pad 4097}", vendor.s65535: "s${pad 65535}", vendor.s65537: "s${pad 65537}"}
    expect: {upcall: *long}
---
id: block.many-open
title: Each of 300 requests that are open at once gets its own answer, once
requirements: [block.callback-once, block.host-refuses]
queues: [batch]
jobs: *jobs
steps:
  - c: {name: requests_overlap, with: block}
