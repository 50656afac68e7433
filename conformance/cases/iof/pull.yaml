id: iof.pull
title: A tool gets a process's output, with its source and channel
requirements: [iof.pull, iof.host-forwards]
nodes: &nodes [{name: "node[1-2]"}]
jobs: &jobs [{namespace: a, ranks: 2}, {namespace: t, tool: true, nodes: node1}]
rows:
  - {name: near, writer: "a:0", channel: stdout_channel}
  - {name: far, writer: "a:1", channel: stdout_channel}
  - {name: errors, writer: "a:1", channel: stderr_channel}
steps:
  - {by: t, iof_pull: {procs: ["${writer}"], channel: "${channel}"}}
  - &settle {sleep: 100ms}
  - {by: "${writer}", write_output: {text: "one\ntwo\n", channel: "${channel}"}}
  - by: t
    await_output: {lines: 2}
    expect: {value: "one\ntwo\n", values: {source: "${writer}", channel: "${channel}"}}
---
id: iof.pull-wildcard
title: One registration covers a whole job, and several channels
requirements: [iof.pull-wildcard, iof.pull-channels]
nodes: *nodes
jobs: *jobs
steps:
  - {by: t, iof_pull: {procs: ["a:*"], channel: stdout_channel|stderr_channel}}
  - *settle
  - {by: "a:0", write_output: "zero\n"}
  - {by: t, await_output: {}, expect: {value: "zero\n", values: {source: "a:0", channel: stdout_channel}}}
  - {by: "a:1", write_output: {text: "one\n", channel: stderr_channel}}
  - {by: t, await_output: {}, expect: {value: "one\n", values: {source: "a:1", channel: stderr_channel}}}
---
id: iof.pull-only-named
title: What the host delivers goes only to those that asked for that source and channel
requirements: [iof.pull-only-named, iof.deliver]
jobs: &near [{namespace: a, ranks: 2}, {namespace: t, tool: true}]
steps:
  - &pull {by: t, iof_pull: {procs: ["a:0"]}}
  - {by: node1, server_iof_deliver: {source: "a:1", data: "other rank\n"}}
  - {by: node1, server_iof_deliver: {source: "a:0", data: "other channel\n", channel: stderr_channel}}
  - {by: node1, server_iof_deliver: {source: "a:0", data: "wanted\n"}}
  - {by: t, await_output: {}, expect: {value: "wanted\n"}}
---
id: iof.pull-several
title: Two tools get the same output
requirements: [iof.pull-several]
jobs: [{namespace: a}, {namespace: t, tool: true}, {namespace: u, tool: true}]
steps:
  - {by: [t, u], iof_pull: {procs: ["a:0"], info: {iof_copy: true}}}
  - &hello {by: "a:0", write_output: "hello\n"}
  - {by: [t, u], await_output: {}, expect: {value: "hello\n"}}
---
id: iof.pull-id
title: Each registration's output comes under its own id
requirements: [iof.pull-id]
jobs: *near
steps:
  - &first {by: t, iof_pull: {procs: ["a:0"], name: first}}
  - &second {by: t, iof_pull: {procs: ["a:1"], name: second}}
  - &both {by: a, write_output: "from ${rank}\n"}
  - &from-second {by: t, await_output: {name: second}, expect: {value: "from 1\n"}}
  - {by: t, await_output: {name: first}, expect: {value: "from 0\n"}}
---
id: iof.pull-blocking
title: Without a registration callback, the call returns when it has registered
requirements: [iof.pull-blocking]
jobs: *near
steps:
  - {by: t, iof_pull: {procs: ["a:0"], blocking: true}, expect: [SUCCESS, OPERATION_SUCCEEDED]}
  - *hello
  - &heard {by: t, await_output: {}, expect: {value: "hello\n"}}
---
id: iof.pull-stdin
title: Standard input cannot be pulled, and no callback follows the error
requirements: [iof.pull-stdin, iof.pull-error-no-callback]
jobs: *near
steps:
  - {by: t, iof_pull: {procs: ["a:0"], channel: stdin_channel|stdout_channel}, expect: NOT_SUPPORTED}
  - sleep: 200ms
  - {by: t, initialized: {}}
---
id: iof.pull-no-callback
title: Without a callback, output goes to the tool's own streams
requirements: [iof.pull-no-callback]
note: A second tool watches the first.
jobs: [{namespace: a}, {namespace: t, tool: true}, {namespace: watcher, tool: true}]
rows:
  - {name: output, channel: stdout_channel}
  - {name: errors, channel: stderr_channel}
steps:
  - {by: watcher, iof_pull: {procs: ["t:0"], channel: "${channel}"}}
  - {by: t, iof_pull: {procs: ["a:0"], channel: "${channel}", callback: false}}
  - {by: a, write_output: {text: "hello\n", channel: "${channel}"}}
  - {by: watcher, await_output: {}, expect: {value: {contains: hello}, values: {source: "t:0"}}}
---
id: iof.pull-refused
title: The host's refusal reaches the tool
requirements: [iof.pull-refused]
jobs: *near
steps:
  - by: t
    note: A host may take a pull for a job that is yet to come, and then there is no refusal to see.
    iof_pull: {procs: [{nspace: nobody, rank: 0}]}
    expect: {status: ANY_ERROR, unsupported: [SUCCESS]}
---
id: iof.pull-answered-later
title: The host may answer a pull through its callback
requirements: [iof.pull-answered-later]
jobs: *near
steps:
  - {by: t, iof_pull: {procs: ["a:0"], info: &later {pmixsim.answer_later: x}}}
  - fault: {fail: {operation: iof_pull, status: NO_PERMISSIONS}}
  - {by: t, iof_pull: {procs: ["a:1"], info: *later}, expect: ANY_ERROR}
---
id: iof.pull-cache-directives
title: The directives about the cache may be required
requirements: [iof.pull-cache-directives, iof.host-cache-directives]
jobs: *near
rows:
  - {name: oldest, drop: iof_drop_oldest}
  - {name: newest, drop: iof_drop_newest}
steps:
  - {by: t, iof_pull: {procs: ["a:1"]}, note: This shows that there is forwarding at all.}
  - by: t
    iof_pull: {procs: ["a:0"], info: {iof_cache_size: 1024, "${drop}": true}}
    required: [iof_cache_size, "${drop}"]
    expect: {unsupported: []}
  - *hello
  - *heard
---
id: iof.upcall-pull-user
title: The host is told who pulls
requirements: [iof.upcall-pull-user]
jobs: *near
steps:
  - {by: t, iof_pull: {procs: ["a:0"], linger: 500ms}, expect: {upcall: {userid: {type: uint32}, grpid: {type: uint32}}}}
---
id: iof.host-refuses
title: One process that does not exist fails the whole pull
requirements: [iof.host-refuses]
jobs: *near
steps:
  - by: t
    note: A host may take a pull for a job that is yet to come, and then there is no refusal to see.
    iof_pull: {procs: ["a:0", {nspace: nobody, rank: 0}]}
    expect: {status: ANY_ERROR, unsupported: [SUCCESS]}
---
id: iof.deregister
title: A registration that has been ended gets no more, and another goes on
requirements: [iof.deregister]
jobs: *near
steps:
  - *first
  - *second
  - {by: t, iof_deregister: first}
  - *both
  - {by: node1, server_iof_deliver: {source: "a:0", data: "late\n"}}
  - *from-second
  - &silence {by: t, await_output: {timeout: 300ms}, expect: TIMEOUT}
---
id: iof.deregister-blocking
title: Without a callback, deregistering returns its result
requirements: [iof.deregister-blocking, iof.deregister]
jobs: *near
steps:
  - *pull
  - {by: t, iof_deregister: {}}
  - *pull
  - {by: t, iof_deregister: {blocking: true}, expect: [SUCCESS, OPERATION_SUCCEEDED]}
  - *hello
  - *silence
---
id: iof.deregister-unknown
title: An id that no pull has is an error
requirements: [iof.deregister-unknown]
jobs: *near
steps:
  - *pull
  - {by: t, iof_deregister: never-made, expect: ANY_ERROR}
---
id: iof.deregister-server
title: A server cannot deregister
requirements: [iof.deregister-server]
jobs: *near
steps:
  - {by: node1, iof_deregister: {}, expect: NOT_SUPPORTED}
---
id: iof.deregister-upcall
title: The host is told to stop
requirements: [iof.deregister-upcall]
jobs: *near
steps:
  - *pull
  - *settle
  - {by: t, iof_deregister: {linger: 500ms}, expect: {upcall: {iof_stop: true}}}
---
id: iof.deliver-blocking
title: Without a callback, delivering blocks
requirements: [iof.deliver-blocking]
jobs: *near
steps:
  - *pull
  - by: node1
    server_iof_deliver: {source: "a:0", data: "hello\n", blocking: true}
    expect: {status: OPERATION_SUCCEEDED, profiles: {standard: [SUCCESS, OPERATION_SUCCEEDED]}}
  - *heard
---
id: iof.deliver-plain-server
title: A server that was given no directives takes output that nobody has pulled
requirements: [iof.deliver]
jobs: [{namespace: host, init: false}]
steps:
  - server_init: {}
  - server_iof_deliver: {source: {nspace: job, rank: 0}, data: "hello\n"}
  - server_finalize: {}
---
id: iof.deliver-info
title: What the host says about its bytes reaches the callback
requirements: [iof.deliver-info]
jobs: *near
steps:
  - *pull
  - {by: node1, server_iof_deliver: {source: "a:0", data: "last\n", info: {iof_complete: true}}}
  - {by: t, await_output: {lines: 1, closed: true}, expect: {value: "last\n"}}
---
id: iof.complete
title: A tool learns that a process's output has ended
requirements: [iof.complete]
jobs: *near
steps:
  - *pull
  - *hello
  - {by: "a:0", finalize: {}}
  - {by: "a:0", exit: 0}
  - {by: t, await_output: {closed: true}, expect: {value: "hello\n", unsupported: [TIMEOUT]}}
