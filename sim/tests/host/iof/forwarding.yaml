# What the simulator does with forwarded streams, where the documents leave a choice.

title: A line is marked once however it is cut
jobs: [{namespace: a}, {namespace: t, tool: true}]
steps:
  - {by: t, iof_pull: {procs: ["a:0"], info: {iof_tag_output: true}}}
  - {by: a, write_output: "o"}
  - {by: a, write_output: "ne\ntwo\n"}
  - {by: t, await_output: 2, expect: {value: "[a,0]<stdout>: one\n[a,0]<stdout>: two\n"}}
---
title: A delivery can ask for its lines to be marked with the rank
jobs: [{namespace: a}, {namespace: t, tool: true}]
steps:
  - {by: t, iof_pull: {procs: ["a:0"]}}
  - {by: node1, server_iof_deliver: {source: "a:0", data: "x\n", info: {iof_rank_output: true}}}
  - {by: t, await_output: 1, expect: {value: "[0]<stdout>: x\n"}}
---
title: XML keeps text as text
jobs: [{namespace: a}, {namespace: t, tool: true}]
steps:
  - {by: t, iof_pull: {procs: ["a:0"], info: {iof_xml_output: true}}}
  - {by: a, write_output: "<&\x01\n"}
  - {by: t, await_output: 1, expect: {value: "<stdout nspace=\"a\" rank=\"0\">&#60;&#38;?&#10;</stdout>\n"}}
---
title: A timestamp is virtual time
jobs: [{namespace: a}, {namespace: t, tool: true}]
steps:
  - {by: t, iof_pull: {procs: ["a:0"], info: {iof_timestamp_output: true}}}
  - sleep: 7s
  - {by: a, write_output: "x\n"}
  - {by: t, await_output: {}, expect: {value: {contains: "[7.00"}}}
---
title: A pull trims the cache of its own channel to the byte
jobs: [{namespace: a}, {namespace: t, tool: true}]
steps:
  - {by: node1, server_iof_deliver: {source: "a:0", data: "12\n"}}
  - {by: node1, server_iof_deliver: {source: "a:0", data: "error\n", channel: stderr_channel}}
  - {by: node1, server_iof_deliver: {source: "a:0", data: "345\n"}}
  - {by: t, iof_pull: {procs: ["a:0"], info: {iof_cache_size: 6, iof_drop_oldest: true}}}
  - {by: t, await_output: 2, expect: {value: "2\n345\n"}}
  - {by: t, iof_pull: {procs: ["a:0"], channel: stderr_channel, info: {iof_cache_size: 3}}}
  - sleep: 1s
  - {by: t, await_output: 0, expect: {value: "err"}}
---
title: Finalizing hands over the output that was held
jobs: [{namespace: a}, {namespace: t, tool: true}]
steps:
  - {by: t, iof_pull: {procs: ["a:0"], info: {iof_buffering_size: 99}}}
  - {by: a, write_output: "x\n"}
  - sleep: 1s
  - {by: t, finalize: {}}
  - {by: t, await_output: 1, expect: {value: "x\n"}}
---
title: The end of the source hands over the output that was held
jobs: [{namespace: a}, {namespace: t, tool: true}]
steps:
  - {by: t, iof_pull: {procs: ["a:0"], info: {iof_buffering_size: 99}}}
  - {by: a, write_output: "x\n"}
  - fault: {kill: "a:0"}
  - {by: t, await_output: {closed: true}, expect: {value: "x\n"}}
---
title: Another user's streams are closed to a tool
users: [{name: x, uid: 1, gid: 1}, {name: y, uid: 2, gid: 1}]
jobs: [{namespace: a, user: x}, {namespace: t, user: y, tool: true}]
steps:
  - {by: t, iof_pull: {procs: ["a:0"], info: {userid: 1}}, expect: NO_PERMISSIONS}
  - {by: t, iof_push: {targets: ["a:0"], data: x}, expect: NO_PERMISSIONS}
---
title: Bad arguments are refused
jobs: [{namespace: a}, {namespace: t, tool: true}]
steps:
  - {by: t, iof_pull: {procs: []}, expect: BAD_PARAM}
  - {by: t, iof_pull: {procs: ["a:0"], channel: no_channels}, expect: BAD_PARAM}
  - {by: t, iof_pull: {procs: [{nspace: a, rank: UNDEF}]}, expect: BAD_PARAM}
  - {by: t, iof_pull: {procs: [{nspace: a, rank: 5}]}, expect: NOT_FOUND}
  - {by: t, iof_pull: {procs: ["a:0"], info: {iof_buffering_size: {string: x}}}, expect: BAD_PARAM}
  - {by: t, iof_pull: {procs: ["a:0"], info: {x.y: z}}, required: [x.y], expect: NOT_SUPPORTED}
  - {by: t, iof_push: {data: x}, expect: BAD_PARAM}
  - {by: t, iof_push: {targets: ["a:0"]}, expect: BAD_PARAM}
  - {by: t, iof_push: {targets: ["a:0"], data: x, info: {x.y: z}}, required: [x.y], expect: NOT_SUPPORTED}
  - {by: node1, server_iof_deliver: {source: "a:0", data: x, channel: no_channels}, expect: BAD_PARAM}
---
title: A client may pull too
jobs: [{namespace: a}, {namespace: t}]
steps:
  - {by: t, iof_pull: {procs: ["a:0"]}}
  - {by: a, write_output: "x\n"}
  - {by: t, await_output: 1, expect: {value: "x\n"}}
---
title: The end of a tool's input closes that of its targets
jobs: [{namespace: a}, {namespace: t, tool: true}, {namespace: k, tool: true}]
steps:
  - {by: t, iof_push: {targets: ["a:0"], blocking: true, info: {iof_push_stdin: true}}}
  - {by: k, iof_push: {targets: ["t:0"], data: last, info: {iof_complete: true}}}
  - {by: a, read_input: {closed: true}, expect: {value: last}}
---
title: Input that cannot be forwarded is an event
jobs: [{namespace: a}, {namespace: t, tool: true}, {namespace: k, tool: true}]
steps:
  - {by: t, register_event_handler: {name: h, codes: [IOF_FAILURE]}}
  - {by: t, iof_push: {targets: [{nspace: nobody, rank: 0}], info: {iof_push_stdin: true}}}
  - {by: k, iof_push: {targets: ["t:0"], data: x}}
  - {by: t, await_event: {handler: h, timeout: 1s}}
---
title: A host without the slots supports neither a push nor a pull
jobs: [{namespace: a}, {namespace: t, tool: true}]
host: {without: [push_stdin, iof_pull]}
steps:
  - {by: t, iof_push: {targets: ["a:0"], info: {iof_push_stdin: true}}, expect: NOT_SUPPORTED}
  - {by: t, iof_pull: {procs: ["a:0"]}, expect: NOT_SUPPORTED}
---
title: Flow control goes back through a launcher
jobs:
  - namespace: a
  - {namespace: l, tool: true, init: false}
  - {namespace: t, tool: true, init: false}
  - {namespace: k, tool: true, init: false}
steps:
  - {by: k, init: {}}
  - {by: l, init: {info: {launcher: true}}}
  - {by: l, tool_set_server_module: {}}
  - {by: l, iof_push: {targets: ["a:0"], data: x}}
  - {by: t, init: {info: {server_nspace: l}}}
  - {by: t, iof_push: {targets: ["a:0"], blocking: true, info: {iof_push_stdin: true}}}
  - {by: node1, server_iof_flow_control: {xoff: true, source: "l:0"}}
  - sleep: 1s
  - {by: k, iof_push: {targets: ["t:0"], data: "held\n"}}
  - {by: l, await_output: {}, expect: TIMEOUT}
  - {by: node1, server_iof_flow_control: false}
  - {by: l, await_output: {}, expect: {value: "held\n"}}
  - {by: t, finalize: {}}
---
title: Forwarding survives the loss of a node
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}, {namespace: t, tool: true, nodes: node1}]
steps:
  - {by: node2, contact: {}, save: {uri: values.uri}}
  - {by: t, iof_pull: {procs: ["a:1"], name: near}}
  - {by: t, tool_attach_to_server: {info: {server_uri: "${uri}", primary_server: true}}}
  - {by: t, iof_pull: {procs: ["a:0"], name: far}}
  - {by: t, tool_set_server: node1}
  - fault: {node_down: node2}
  - {by: t, await_output: {name: near, closed: true}}
  - {by: t, iof_deregister: far}
  - {by: t, iof_push: {targets: ["a:*"], data: x}, expect: UNREACH}
---
title: A spawned job's early output waits for its tool
profile: standard
jobs: [{namespace: a, spawned: true}, {namespace: t, tool: true}]
steps:
  - {by: t, spawn: {apps: [{cmd: a}], info: {fwd_stdout: true}}}
  - {by: a, write_output: "early\n"}
  - sleep: 1s
  - {by: t, iof_pull: {procs: ["a:0"]}}
  - {by: t, await_output: 1, expect: {value: "early\n"}}
---
title: A spawn says how its output is marked
jobs: [{namespace: a, spawned: true}, {namespace: l, tool: true}, {namespace: t, tool: true}]
steps:
  - {by: t, iof_pull: {procs: ["l:0"]}}
  - {by: l, spawn: {apps: [{cmd: a}], info: {iof_tag_output: true}}}
  - {by: a, write_output: "x\n"}
  - {by: t, await_output: 1, expect: {value: "[a,0]<stdout>: x\n"}}
---
title: A tool is told when the input that it forwards has closed
jobs: [{namespace: a}, {namespace: t, tool: true}, {namespace: k, tool: true}]
steps:
  - {by: t, register_event_handler: {name: h, codes: [IOF_COMPLETE]}}
  - {by: t, iof_push: {targets: ["a:0"], info: {iof_push_stdin: true}}}
  - {by: k, iof_push: {targets: ["t:0"], data: ""}}
  - {by: t, await_event: {handler: h, timeout: 1s}}
