id: query.storage-list
title: The storage systems, all or of one type
requirements: [query.storage-list, query.storage-type]
jobs: [{namespace: app, ranks: 1}]
storage: &storage
  - {id: home, type: gpfs, path: /home, bandwidth: 1}
  - id: scratch
    type: lustre
    path: /scratch
    version: "2.15"
    medium: [ssd, hdd]
    accessibility: cluster
    persistence: scratch
    capacity: 2GiB
    used: 1KiB
    object_limit: 1000
    objects_used: 10
    minimal_transfer: 512
    suggested_transfer: {read: 4096, write: 8192, read_write: 6144}
    bandwidth: {read: 300, write: 100, read_write: 200}
    max_bandwidth: {read: 3000, write: 1000, read_write: 2000}
    iops: {read: 30, write: 10, read_write: 20}
    max_iops: {read: 90, write: 70, read_write: 80}
steps:
  - query_info: {keys: [query_storage_list]}
    expect: {values: {query_storage_list: {members: [home, scratch]}}, unsupported: [NOT_FOUND]}
  - query_info: {keys: [query_storage_list], qualifiers: {storage_type: lustre}}
    expect: {values: {query_storage_list: scratch}}
---
id: query.storage-property
title: Each property of the system that STORAGE_ID names
requirements: [query.storage-id, "query.storage-${about}"]
jobs: [{namespace: app, ranks: 1}]
storage: *storage
rows:
  - {name: path, about: labels, want: {string: /scratch}}
  - {name: version, about: labels, want: {string: "2.15"}}
  - {name: medium, about: labels, want: {stor_medium: ssd|hdd}}
  - {name: accessibility, about: labels, want: {stor_access: cluster}}
  - {name: persistence, about: labels, want: {stor_persist: scratch}}
  - {name: capacity_limit, about: capacity, want: {uint64: 2048}}
  - {name: capacity_used, about: capacity, want: {double: 1024}}
  - {name: object_limit, about: objects, want: {uint64: 1000}}
  - {name: objects_used, about: objects, want: {uint64: 10}}
  - {name: minimal_xfer_size, about: performance, want: {double: 512}}
steps:
  - query_info: {keys: ["storage_${name}"], qualifiers: {storage_id: scratch}}
    expect: {values: {"storage_${name}": "${want}"}, unsupported: [NOT_FOUND]}
  - query_info: {keys: ["storage_${name}"], qualifiers: {storage_id: nowhere}}
    expect: ANY_ERROR
---
id: query.storage-access-type
title: Figures for reading and for writing
requirements: [query.storage-performance, query.storage-access-type]
jobs: [{namespace: app, ranks: 1}]
storage: *storage
rows:
  - {name: bw_cur, read: 300, write: 100, both: 200}
  - {name: bw_max, read: 3000, write: 1000, both: 2000}
  - {name: iops_cur, read: 30, write: 10, both: 20}
  - {name: iops_max, read: 90, write: 70, both: 80}
  - {name: suggested_xfer_size, read: 4096, write: 8192, both: 6144}
steps:
  - query_info: {keys: ["storage_${name}"], qualifiers: {storage_id: scratch, storage_access_type: rd}}
    expect: {values: {"storage_${name}": {double: "${read}"}}, unsupported: [NOT_FOUND]}
  - query_info: {keys: ["storage_${name}"], qualifiers: {storage_id: scratch, storage_access_type: wr}}
    expect: {values: {"storage_${name}": {double: "${write}"}}}
  - query_info: {keys: ["storage_${name}"], qualifiers: {storage_id: scratch, storage_access_type: rdwr}}
    expect: {values: {"storage_${name}": {double: "${both}"}}}
