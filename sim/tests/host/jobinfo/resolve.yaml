# What the resolve functions give when the host is out of reach.

title: A server that is cut off resolves from what was registered
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]
steps:
  - fault: {partition: [node1, node2]}
  - {by: b, resolve_peers: {nodename: node1}, expect: {value: {members: ["a:0"]}}}
  - {by: b, resolve_peers: {nodename: nowhere}, expect: {value: {count: 0}}}
  - {by: a, resolve_nodes: no-such-job, expect: {value: ""}}
  - {by: node2, resolve_nodes: {}, expect: {value: "node1,node2"}}
---
title: A process without a server resolves the jobs that it is connected to once each
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]
steps:
  - connect: ["a:*", "b:*"]
  - {by: [a, "b:0"], connect: ["a:0", "b:0"]}
  - fault: {disconnect: "a:0"}
  - {by: a, resolve_peers: {nodename: node2}, expect: {value: {members: ["b:0", "b:1"]}}}
  - {by: a, resolve_nodes: {}, expect: {value: "node1,node2"}}
