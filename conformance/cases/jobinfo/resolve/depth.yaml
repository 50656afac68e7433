id: resolve.rounds
title: Two nodes that are asked about by turns, with fences between, keep their own answers
requirements: [resolve.peers, resolve.nodes]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - repeat: 12
    steps:
      - {resolve_peers: {nodename: node1, nspace: a}, expect: {value: {members: ["a:0", "a:1"]}}}
      - {resolve_peers: {nodename: node2, nspace: a}, expect: {value: {members: ["a:2"]}}}
      - {resolve_nodes: a, expect: {value: {members: [node1, node2]}}}
      - fence: {}
---
id: resolve.many-peers
title: A node with many ranks gives them all
requirements: [resolve.peers]
jobs: [{namespace: h, init: false}, {namespace: c, init: false}]
rows: [{name: "255", total: 256}, {name: "257", total: 258}, {name: "4097", total: 4098}]
steps:
  - {by: h, environment: {}}
  - {by: h, server_init: {module: {}, info: {hostname: n0}}}
  - {by: h, c: {name: list_ranks, with: {uint32: "${name}"}}, save: {far: value}, expect: {value: {count: "${name}"}}}
  - by: h
    server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: "n0,n1", ranks: "0;${far}", info: {job_size: "${total}"}}
  - {by: h, server_register_client: "c:0"}
  - {by: h, server_setup_fork: "c:0", save: {env: value}}
  - {by: c, environment: "${env}"}
  - {by: c, init: {}}
  - by: c
    resolve_peers: {nodename: n1, nspace: c}
    expect: {value: {all_of: [{count: "${name}"}, {includes: [{nspace: c, rank: 1}, {nspace: c, rank: "${name}"}]}]}}
  - {by: c, finalize: {}}
