id: data.pack-many
title: A run of many values, and a long string after it, come back whole
requirements: [data.pack-types, data.pack-order]
jobs: [{namespace: a, ranks: 1}]
rows: &sizes [{name: "255"}, {name: "257"}, {name: "4095"}, {name: "4097"}, {name: "65535"}, {name: "65537"}]
steps:
  - c: {name: pack_many, with: {size: "${name}"}}
---
id: data.pack-rounds
title: Values that are packed while others are unpacked come back in order, also after a read past the end
requirements: [data.pack-order, data.unpack-past-end]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: pack_in_rounds
---
id: data.move-large
title: A large payload is copied, unloaded and loaded whole
requirements: [data.copy-payload, data.unload, data.load]
jobs: [{namespace: a, ranks: 1}]
rows: *sizes
steps:
  - c: {name: move_large_payload, with: {size: "${name}"}}
