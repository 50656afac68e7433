# A cluster with a fabric and devices, for equipped.py.
nodes: [{name: "node[1-2]", topology: "package:2 core:2 pu:2"}]
devices:
  - {name: near, type: gpu, package: 0}
  - {name: far, type: gpu, package: 1}
  - {name: ib0, type: openfabrics}
fabric:
  - {identifier: fast, vendor: ACME, device: hsn0}
  - {identifier: slow, vendor: Other, device: eth0}
