id: storage.attribute
title: What the Standard says of storage, beyond the manual's query keys
requirements: ["storage.${about}"]
jobs: [{namespace: a, ranks: 1}]
storage: &storage
  - {id: home, type: gpfs}
  - {id: scratch, type: lustre, path: /scratch, medium: [hdd, nvme], accessibility: [rack, cluster], capacity: 2GiB, object_limit: 1000}
rows:
  - {name: id, about: identity, key: storage_id, with: {storage_type: lustre}, want: {string: scratch}}
  - {name: type, about: identity, key: storage_type, with: &scratch {storage_id: scratch}, want: {string: lustre}}
  - {name: capacity, about: limits, key: pmix.strg.caplim, with: *scratch, want: {double: 2147483648}}
  - {name: objects, about: limits, key: pmix.strg.objlim, with: *scratch, want: {uint64: 1000}}
  - {name: media, about: masks, key: storage_medium, with: *scratch, want: {stor_medium: hdd|nvme}}
  - {name: accessibility, about: masks, key: storage_accessibility, with: *scratch, want: {stor_access: rack|cluster}}
steps:
  - query_info: {keys: ["${key}"], qualifiers: "${with}"}
    expect: {values: {"${key}": "${want}"}, unsupported: [NOT_FOUND]}
---
id: storage.by-get
title: A get finds the storage systems, and a property of one
skip_under_library: our host has no way to give another library the storage keys for a get
requirements: [storage.by-get]
jobs: [{namespace: a, ranks: 1}]
storage: *storage
steps:
  - get: {key: PMIX_QUERY_STORAGE_LIST, proc: "a:*"}
    expect: {value: {members: [home, scratch]}, unsupported: [NOT_FOUND]}
  - get: {key: PMIX_STORAGE_PATH, proc: "a:*", info: {storage_id: scratch}}
    expect: {value: /scratch, unsupported: [NOT_FOUND]}
