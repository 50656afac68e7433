id: support.list-many
title: A long list converts to all its entries, in order
requirements: [support.list-add, support.list-order]
jobs: [{namespace: a, ranks: 1}]
rows: &counts [{name: "255"}, {name: "257"}, {name: "4097"}]
steps:
  - c: {name: list_of_many, with: {size: "${name}"}}
---
id: support.argv-many
title: A long text splits into all its parts, and they join to it again
requirements: [support.argv-split, support.argv-join, support.argv-copy]
jobs: [{namespace: a, ranks: 1}]
rows: *counts
steps:
  - c: {name: argv_of_many, with: {size: "${name}"}}
---
id: support.value-large
title: A long string is loaded and transferred whole
requirements: [support.value-load, support.value-xfer]
jobs: [{namespace: a, ranks: 1}]
rows: [{name: "255"}, {name: "256"}, {name: "4095"}, {name: "4097"}, {name: "65535"}, {name: "65537"}]
steps:
  - c: {name: value_of_long_text, with: "text${pad ${name}}"}
