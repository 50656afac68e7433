# Rows that are shared through an anchor, and whose keys the documents use between them.
id: rows.anchor
title: A key of a row may be a note, be intended, or be used by a later document
rows: &both [{name: r, note: why, Key: k, want: NOT_FOUND, spare: x}]
intended: [spare]
jobs: [{namespace: a, ranks: 2}]
steps:
  - publish: {data: {'${key}${rank}': v}}
---
id: rows.alias
title: A key of a row may be one that only an earlier document uses
rows: *both
jobs: [{namespace: a, ranks: 2}]
steps:
  - lookup: k
    expect: '${want}'
