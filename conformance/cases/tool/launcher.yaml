id: tool.launcher-files
title: A launcher has rendezvous files of its own
requirements: [tool.launcher-files]
jobs: &alone [{namespace: l, tool: true, init: false}]
steps:
  - {contact: {}, save: {pid: values.pid}}
  - init: {info: {launcher: true, server_tool_support: true}}
    note: The Standard also has a server accept tools only if it was told to.
  - {contact: {}, expect: {values: {files: {contains: ".tool.${pid}"}}}}
---
id: tool.given-file
title: A launcher writes the file that a directive names
requirements: [tool.given-file]
jobs: *alone
steps:
  - &folder {by: l, contact: {}, save: {folder: values.folder}}
  - init: {info: {launcher: true, launcher_rendezvous_file: "${folder}/chosen"}}
    required: [launcher_rendezvous_file]
    expect: {unsupported: [NOT_SUPPORTED]}
  - &written {contact: {}, expect: {values: {files: {includes: [chosen]}}}}
---
id: tool.given-file-alone
title: A launcher without a server writes that file too
requirements: [tool.given-file]
jobs: *alone
steps:
  - *folder
  - init: {info: {launcher: true, tool_do_not_connect: true, server_tool_support: true, launcher_rendezvous_file: "${folder}/chosen"}}
    required: [launcher_rendezvous_file]
    expect: {unsupported: [NOT_SUPPORTED]}
  - *written
---
id: tool.variable-file
title: A launcher writes the file that its environment names
requirements: [tool.variable-file]
jobs: *alone
steps:
  - *folder
  - tool_init: {info: {launcher: true}, env: ["PMIX_LAUNCHER_RNDZ_FILE=${folder}/chosen"]}
  - *written
---
id: tool.launcher-serves
title: A launcher can prepare a client's environment, as a server does
requirements: [tool.launcher-serves]
jobs: *alone
steps:
  - init: {info: {launcher: true}}
  - server_register_nspace: {nspace: child, nlocalprocs: 1, nodes: node1, ranks: "0"}
  - server_register_client: {proc: &child {nspace: child, rank: 0}}
  - server_setup_fork: {proc: *child}
    expect: {value: {all_of: [{contains: PMIX_SERVER_URI}, {contains: PMIX_NAMESPACE=child}]}}
---
id: tool.module
title: A launcher's module admits another tool, and gets what that pushes
requirements: [tool.module]
jobs: &pair
  - {namespace: l, tool: true, init: false}
  - {namespace: t, tool: true, init: false}
steps:
  - &launch {by: l, init: {info: {launcher: true, tool_do_not_connect: true}}}
  - &serve {by: l, tool_set_server_module: {}}
  - &uri {by: l, contact: {uri: true}, save: {uri: values.uri}}
  - {by: t, init: {info: {server_uri: "${uri}"}}}
  - {by: t, iof_push: {targets: [{nspace: child, rank: 0}], data: "hello\n"}, expect: ANY}
  - {by: l, await_output: {}, expect: {value: "hello\n", values: {source: "t:0"}}}
  - {by: t, finalize: {}}
---
id: tool.module-once
title: A module cannot be replaced
requirements: [tool.module-once]
jobs: *alone
steps:
  - *launch
  - *serve
  - {tool_set_server_module: {}, expect: INIT}
---
id: tool.upcall-prefers-second
title: Of two functions for tools, the library calls the newer, which may refuse at once
requirements: [tool.upcall-prefers-second]
jobs: *pair
steps:
  - *launch
  - {by: l, c: refuse_through_second_form}
  - *uri
  - {by: t, init: {info: {server_uri: "${uri}"}}, expect: ANY_ERROR}
---
id: tool.connect-back
title: A launched tool connects back to its initiator, and keeps its own server first
requirements: [tool.connect-back]
jobs: *pair
steps:
  - *launch
  - *serve
  - *uri
  - &back
    by: t
    tool_init:
      env: ["PMIX_LAUNCHER_RNDZ_URI=${uri}"]
      info: {tool_nspace: t, tool_rank: 0, launcher: true, connect_to_system: true}
    background: true
  - &pause {sleep: 500ms}
  - &release
    by: l
    note: In the Standard's indirect launch the tool stops in its initialisation, so a library may wait for this.
    notify_event: {status: DEBUGGER_RELEASE, range: custom, info: {event_custom_range: {proc: "t:0"}}}
    expect: ANY
  - {by: t, tool_get_servers: {}, expect: {value: [node1, "l:0"]}}
  - {by: t, finalize: {}}
---
id: tool.set-server-waits
title: An initiator waits for its launcher to connect, and makes it its primary server
requirements: [tool.set-server-waits]
jobs: *pair
steps:
  - *launch
  - *serve
  - *uri
  - by: l
    tool_set_server: {server: "t:0", info: {wait_for_connection: true, timeout: 3}}
    background: true
    expect: {elapsed: 100ms..4s}
  - sleep: 300ms
  - *back
  - *pause
  - *release
  - {by: l, tool_get_servers: {}, expect: {value: ["t:0"]}}
  - {exit: 0, note: "Each is the server of the other, so one could not take its leave."}
---
id: tool.keepalive
title: A tool learns that the pipe from its parent has closed
requirements: [tool.keepalive]
note: The pipe is the tool's standard input, which the host closes.
jobs:
  - {namespace: l, tool: true, init: false}
  - {namespace: t, tool: true}
steps:
  - {by: l, tool_init: {env: [PMIX_KEEPALIVE_PIPE=0], info: {tool_nspace: l, tool_rank: 0, launcher: true}}}
  - {by: l, register_event_handler: {name: end, codes: [EVENT_JOB_END]}}
  - {by: l, await_event: {handler: end, timeout: 200ms}, expect: TIMEOUT}
  - {by: t, iof_push: {targets: ["l:0"], data: ""}, expect: ANY}
  - {by: l, await_event: {handler: end, timeout: 2s}}
