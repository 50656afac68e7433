# A small campus machine. Use it with `cluster: campus.yaml`, and add jobs.
name: campus
nodes:
  - {name: "cpu[1-6]", topology: "package:2 core:16 pu:2", memory: 256GiB}
  - {name: "gpu[1-2]", topology: "package:1 core:32 pu:2", memory: 512GiB}
users:
  - {name: alice, uid: 1000, gid: 100}
  - {name: bob, uid: 1001, gid: 100}
queues:
  - {name: batch, time_limit: 24h}
  - {name: debug, time_limit: 30m}
allocations:
  - {id: "4711", queue: batch, nodes: "cpu[1-6],gpu[1-2]", properties: {account: physics}}
resource_blocks:
  - {name: core, resources: {core: 1}, minimum: true}
  - {name: accelerated, resources: {core: 16, gpu: 1}}
devices:
  - {name: ib0, type: openfabrics}
  - {name: gpu0, type: gpu, nodes: "gpu[1-2]"}
storage:
  - {id: home, type: nfs, path: /home, medium: hdd, persistence: project, capacity: 50TB}
  - {id: scratch, type: lustre, path: /scratch, medium: ssd, persistence: scratch, capacity: 1PB,
     max_bandwidth: {read: 200GB, write: 120GB}}
