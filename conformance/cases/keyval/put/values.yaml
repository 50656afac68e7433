id: put.strings
title: A string crosses nodes unchanged
requirements: [put.string-values]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: plain, datum: {string: "tcp://10.0.0.1:5000"}}
  - {name: empty, datum: {string: ""}}
  - {name: unusual, datum: {string: " é\t\"%s\"\n"}}
steps:
  - by: "a:0"
    put: {key: k, value: "${datum}"}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: "${datum}"}
---
id: put.scalars
title: A value of each scalar type crosses nodes with its type
note: "Conversion is exercised only on a target whose two nodes differ in architecture."
requirements: [put.binary-values, put.heterogeneous]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: bool, datum: {bool: true}}
  - {name: byte, datum: {byte: 165}}
  - {name: size, datum: {size: 4294967297}}
  - {name: pid, datum: {pid: 4194303}}
  - {name: int, datum: {int: -2147483648}}
  - {name: int8, datum: {int8: -128}}
  - {name: int16, datum: {int16: -258}}
  - {name: int32, datum: {int32: -16909060}}
  - {name: int64, datum: {int64: -72623859790382856}}
  - {name: uint, datum: {uint: 4278256131}}
  - {name: uint8, datum: {uint8: 255}}
  - {name: uint16, datum: {uint16: 65281}}
  - {name: uint32, datum: {uint32: 4278256131}}
  - {name: uint64, datum: {uint64: 18374966859414961921}}
  - {name: float, datum: {float: -1.5}}
  - {name: double, datum: {double: 0.1}}
  - {name: time, datum: {time: 4294967298}}
  - {name: status, datum: {status: NOT_FOUND}}
  - {name: proc-rank, datum: {proc_rank: 16909060}}
  - {name: persist, datum: {persist: session}}
  - {name: scope, datum: {scope: remote}}
  - {name: data-range, datum: {data_range: namespace}}
  - {name: proc-state, datum: {proc_state: running}}
  - {name: timeval, datum: {timeval: {tv_sec: 4294967298, tv_usec: 999999}}}
steps:
  - by: "a:0"
    put: {key: k, value: "${datum}"}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: "${datum}"}
---
id: put.compounds
title: Bytes, arrays and structures cross nodes unchanged
requirements: [put.binary-values]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: bytes, datum: {byte_object: "0x00ff000a80007f00"}}
  - {name: numbers, datum: {uint32: [1, 16909060, 4294967295]}}
  - {name: strings, datum: [x, y, z]}
  - {name: infos, datum: {one: {uint16: 258}, inner: {two: x}}}
  - {name: proc, datum: {proc: {nspace: elsewhere, rank: 7}}}
steps:
  - by: "a:0"
    put: {key: k, value: "${datum}"}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: "${datum}"}
---
id: put.large-value
title: A mebibyte of binary data crosses nodes unchanged
requirements: [put.binary-values]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    c: put_large_value
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    c: {name: get_large_value, proc: "a:0"}
---
id: put.replaces
title: A new value replaces the old one, whatever its type
requirements: [put.replaces]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node, nodes: node1}
  - {name: other-node, nodes: "node[1-2]"}
steps:
  - by: "a:0"
    put: {key: k, value: old}
  - by: "a:0"
    commit: {}
  - by: "a:0"
    put: {key: k, value: {uint32: 2}}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: a
    get: {key: k, proc: "a:0"}
    expect: {value: {uint32: 2}}
