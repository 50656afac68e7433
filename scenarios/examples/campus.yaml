title: A job asks about the machine that it runs on
cluster: ../clusters/campus.yaml
jobs:
  - {namespace: ocean, user: alice, nodes: "gpu[1-2]", ranks: 4}
steps:
  - by: ocean:0
    query_info: {keys: [query_queue_list, query_storage_list, time_remaining]}
    expect:
      values:
        query_queue_list: batch,debug
        query_storage_list: home,scratch
        time_remaining: {between: [86390, 86400]}
  - query_info: {keys: [query_devices], qualifiers: {device_type: gpu}}
    expect: {values: {query_devices: [{osname: gpu0}]}}
