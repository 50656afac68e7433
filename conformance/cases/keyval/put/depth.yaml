id: put.string-sizes
title: Strings just below, at and above a size arrive whole, as strings
requirements: [put.string-values]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: 255-same-node, sizes: 254..257, nodes: node1}
  - {name: 255-other-node, sizes: 254..257, nodes: "node[1-2]"}
  - {name: below-4096-same-node, sizes: 4094..4095, nodes: node1}
  - {name: below-4096-other-node, sizes: 4094..4095, nodes: "node[1-2]"}
  - {name: 4096-same-node, sizes: 4096..4097, nodes: node1}
  - {name: 4096-other-node, sizes: 4096..4097, nodes: "node[1-2]"}
  - {name: 65536-same-node, sizes: 65535..65537, nodes: node1}
  - {name: 65536-other-node, sizes: 65535..65537, nodes: "node[1-2]"}
steps:
  - "${n=${sizes}}": {by: "a:0", put: {key: "k${n}", value: "${pad ${n}}"}}
  - {by: "a:0", commit: {}}
  - fence: {info: {collect_data: true}}
  - "${n=${sizes}}": {by: "a:1", get: {key: "k${n}", proc: "a:0"}, expect: {value: {string: "${pad ${n}}"}}}
---
id: put.long-string
title: A string of 10,000 characters comes back as a string, to its poster and to a peer
note: "OpenPMIx 6.1.0 compresses a long string, and hands it back as a PMIX_COMPRESSED_STRING."
requirements: [put.string-values]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: own-blocking, reader: "a:0", verb: get}
  - {name: own-nb, reader: "a:0", verb: get_nb}
  - {name: peer-blocking, reader: "a:1", verb: get}
  - {name: peer-nb, reader: "a:1", verb: get_nb}
steps:
  - {by: "a:0", put: {key: k, value: "${pad 10000}"}}
  - {by: "a:0", commit: {}}
  - fence: {info: {collect_data: true}}
  - {by: "${reader}", "${verb}": {key: k, proc: "a:0"}, expect: {value: {string: "${pad 10000}"}}}
---
id: put.byte-sizes
title: Byte objects just below, at and above a size arrive whole, in both forms of get
note: "A launcher without direct modex answers NOT_FOUND."
requirements: [put.binary-values]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: 255-same-node, sizes: 254..257, nodes: node1, collect: true, declined: []}
  - {name: 255-collected, sizes: 254..257, nodes: "node[1-2]", collect: true, declined: []}
  - {name: 4096-same-node, sizes: 4095..4097, nodes: node1, collect: true, declined: []}
  - {name: 4096-collected, sizes: 4095..4097, nodes: "node[1-2]", collect: true, declined: []}
  - {name: 65536-same-node, sizes: 65535..65537, nodes: node1, collect: true, declined: []}
  - {name: 65536-collected, sizes: 65535..65537, nodes: "node[1-2]", collect: true, declined: []}
  - {name: 65536-direct, sizes: 65535..65537, nodes: "node[1-2]", collect: false, declined: [NOT_FOUND]}
steps:
  - "${n=${sizes}}": {by: "a:0", put: {key: "k${n}", value: {byte_object: "${pad ${n}}"}}}
  - {by: "a:0", commit: {}}
  - fence: {info: {collect_data: "${collect}"}}
  - "${n=${sizes}}":
      by: "a:1"
      get: {key: "k${n}", proc: "a:0"}
      expect: &bytes {value: {byte_object: "${pad ${n}}"}, unsupported: "${declined}"}
  - "${n=${sizes}}": {by: "a:1", get_nb: {key: "k${n}", proc: "a:0"}, expect: *bytes}
---
id: put.array-sizes
title: Arrays of one element fewer than a count, that count and one more arrive whole
requirements: [put.binary-values]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: "256"}, {name: "4096"}, {name: "65536"}]
steps:
  - {by: "a:0", c: {name: put_arrays, with: {uint32: "${name}"}}}
  - {by: "a:0", commit: {}}
  - fence: {info: {collect_data: true}}
  - {by: "a:1", c: {name: get_arrays, with: {uint32: "${name}"}, proc: "a:0"}}
---
id: put.many-keys
title: Each of 300 keys keeps its own value, for its poster and for a peer
requirements: [put.success, commit.all-staged, get.by-process]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: same-node, nodes: node1}, {name: other-node, nodes: "node[1-2]"}]
steps:
  - c: {name: put_many_keys, with: {uint32: 300}}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - c: {name: get_many_keys, with: {uint32: 300}, proc: "a:${next}"}
  - c: {name: get_many_keys, with: {uint32: 300}, proc: "a:${rank}"}
---
id: put.thousands-of-keys
title: Each of 4,100 keys crosses nodes with its own value
requirements: [put.success, commit.all-staged]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - repeat: 10
    steps: [{by: "a:0", c: {name: put_many_keys, with: &tenth {uint32: [410, "${i}"]}}}]
  - {by: "a:0", commit: {}}
  - fence: {info: {collect_data: true}}
  - repeat: 10
    steps: [{by: "a:1", c: {name: get_many_keys, with: *tenth, proc: "a:0"}}]
---
id: put.key-lengths
title: Long keys that differ only in their last character stay apart on their way to a peer
requirements: [put.other-keys]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: "255", stems: 253..256}, {name: "511", stems: 509..510}]
steps:
  - "${n=${stems}}": {by: "a:0", put: {key: "${pad ${n}}0", value: "${n}.0"}}
  - "${n=${stems}}": {by: "a:0", put: {key: "${pad ${n}}1", value: "${n}.1"}}
  - {by: "a:0", commit: {}}
  - fence: {info: {collect_data: true}}
  - "${n=${stems}}": {by: "a:1", get: {key: "${pad ${n}}0", proc: "a:0"}, expect: {value: "${n}.0"}}
  - "${n=${stems}}": {by: "a:1", get: {key: "${pad ${n}}1", proc: "a:0"}, expect: {value: "${n}.1"}}
---
id: put.replaces-often
title: A key that is given 300 values, long and short by turns, holds the last each time
requirements: [put.replaces]
jobs: [{namespace: a, ranks: 2}]
steps:
  - repeat: 150
    steps:
      - {by: "a:0", put: {key: k, value: "long ${i}${pad 300}"}}
      - {by: "a:0", get: {key: k, proc: "a:0"}, expect: {value: "long ${i}${pad 300}"}}
      - {by: "a:0", put: {key: k, value: "${i}"}}
      - {by: "a:0", get: {key: k, proc: "a:0"}, expect: {value: "${i}"}}
  - {by: "a:0", commit: {}}
  - fence: {info: {collect_data: true}}
  - {by: "a:1", get: {key: k, proc: "a:0"}, expect: {value: "149"}}
---
id: put.scopes-in-rounds
title: Scopes still hold in the twelfth round of put, commit and fence
requirements: [put.scope-local, put.scope-local-only, put.scope-remote, put.scope-remote-only, put.scope-internal-only]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - repeat: 12
    steps:
      - {by: "a:0", put: {key: "l${i}", value: "near ${i}", scope: local}, expect: {unsupported: [NOT_SUPPORTED]}}
      - {by: "a:0", put: {key: "r${i}", value: "far ${i}", scope: remote}, expect: {unsupported: [NOT_SUPPORTED]}}
      - {by: "a:0", put: {key: "i${i}", value: mine, scope: internal}, expect: {unsupported: [NOT_SUPPORTED]}}
      - {by: "a:0", commit: {}}
      - fence: {info: {collect_data: true}}
      - {by: "a:1", get: {key: "l${i}", proc: "a:0"}, expect: {value: "near ${i}"}}
      - {by: "a:2", get: {key: "r${i}", proc: "a:0"}, expect: {value: "far ${i}"}}
      - {by: "a:1", get: {key: "r${i}", proc: "a:0", info: {immediate: true}}, expect: &hidden [EXISTS_OUTSIDE_SCOPE, NOT_FOUND]}
      - {by: "a:2", get: {key: "l${i}", proc: "a:0", info: {immediate: true}}, expect: *hidden}
      - {by: "a:1-2", get: {key: "i${i}", proc: "a:0", info: {immediate: true}}, expect: *hidden}
---
id: put.many-qualifiers
title: One key holds 40 qualified values
requirements: [put.qualified-distinct, get.qualifiers]
jobs: [{namespace: a, ranks: 2}]
steps:
  - repeat: 40
    steps: [{by: "a:0", put: {key: k, value: "v${i}", qualifiers: {my.port: {uint16: "${i}"}}}}]
  - {by: "a:0", commit: {}}
  - fence: {info: {collect_data: true}}
  - repeat: 40
    steps: [{get: {key: k, proc: "a:0", qualifiers: {my.port: {uint16: "${i}"}}}, expect: {value: "v${i}"}}]
---
id: put.after-refusal
title: A put that is refused loses neither the puts before it nor those after
note: "Whether the reserved key is refused is for put.reserved-key to judge."
requirements: [put.success, commit.all-staged]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", put: {key: before, value: v}}
  - {by: "a:0", put: {key: pmix.mine, value: x}, expect: [BAD_PARAM, SUCCESS]}
  - {by: "a:0", put: {key: odd, value: x, scope: 200}, expect: [ANY_ERROR, SUCCESS]}
  - {by: "a:0", put: {key: after, value: w}}
  - {by: "a:0", commit: {}}
  - fence: {info: {collect_data: true}}
  - {get: {key: before, proc: "a:0"}, expect: {value: v}}
  - {get: {key: after, proc: "a:0"}, expect: {value: w}}
