id: tool.by-file
title: An attachment file leads to its server, among others
requirements: [tool.by-file]
jobs: &one [{namespace: t, tool: true, init: false}]
rows: &forms
  - {name: init, before: initialized, alone: {}, verb: init}
  - {name: attach, before: init, alone: {info: {tool_do_not_connect: true}}, verb: tool_attach_to_server}
steps:
  - &ask {by: node1, contact: {}, save: {uri: values.uri, pid: values.pid, folder: values.folder, file: values.file}}
  - &prepare {"${before}": "${alone}"}
  - "${verb}":
      info:
        tool_attachment_file: "${file}"
        server_tmpdir: "${folder}/none"
        system_tmpdir: "${folder}/none"
  - &on-first {by: t, tool_get_servers: {}, expect: {value: {includes: [node1]}}}
  - &leave {by: t, exit: 0, note: Finalising has cases of its own.}
---
id: tool.by-uri
title: A URI leads to its server, on another node too
requirements: [tool.by-uri, tool.remote]
nodes: &two [{name: "node[1-2]"}]
jobs: &first [{namespace: t, tool: true, init: false, nodes: node1}]
rows: *forms
steps:
  - &ask-second {by: node2, contact: {}, save: {far: values.uri}}
  - *prepare
  - "${verb}": {info: {server_uri: "${far}"}}
  - &on-second {by: t, tool_get_servers: {}, expect: {value: {all_of: [{includes: [node2]}, {not: {includes: [node1]}}]}}}
  - *leave
---
id: tool.by-tcp-uri
title: A TCP URI leads to its server
requirements: [tool.by-tcp-uri, tool.remote]
nodes: *two
jobs: *first
rows: *forms
steps:
  - *ask-second
  - *prepare
  - "${verb}": {info: {tcp_uri: "${far}"}}
  - *on-second
  - *leave
---
id: tool.by-uri-file
title: A URI may be in a file
requirements: [tool.by-uri-file]
jobs: *one
rows: *forms
steps:
  - *ask
  - *prepare
  - "${verb}":
      info:
        tcp_uri: "file:${file}"
        server_tmpdir: "${folder}/none"
        system_tmpdir: "${folder}/none"
  - *on-first
  - *leave
---
id: tool.two-uris
title: Both kinds of URI together are an error
requirements: [tool.two-uris]
jobs: *one
rows: *forms
steps:
  - *ask
  - *prepare
  - {"${verb}": {info: {server_uri: "${uri}", tcp_uri: "${uri}"}}, expect: ANY_ERROR}
  - *leave
---
id: tool.by-pid
title: A pid leads to the local server that has it
requirements: [tool.by-pid]
jobs: *one
rows: *forms
steps:
  - *ask
  - *prepare
  - "${verb}": {info: {server_pidinfo: "${pid}"}}
  - *on-first
  - *leave
---
id: tool.by-namespace
title: A namespace leads to the local server that has it
requirements: [tool.by-namespace]
jobs: *one
rows: *forms
steps:
  - *prepare
  - "${verb}": {info: {server_nspace: pmixsim-host}}
  - *on-first
  - *leave
---
id: tool.by-pid-absent
title: A pid that no server has does not lead to another
requirements: [tool.by-pid, tool.no-fallback]
jobs: *one
steps:
  - {contact: {}, save: {own: values.pid}}
  - {init: {info: {server_pidinfo: "${own}", connect_max_retries: 1, connect_retry_delay: 0}}, expect: ANY_ERROR}
---
id: tool.by-namespace-absent
title: A namespace that no server has does not lead to another
requirements: [tool.by-namespace, tool.no-fallback]
jobs: *one
steps:
  - {init: {info: {server_nspace: nobody, connect_max_retries: 1, connect_retry_delay: 0}}, expect: ANY_ERROR}
---
id: tool.system
title: The system server is found through the system's folder
requirements: [tool.system-only, tool.system-first, tool.init-folders]
jobs: *one
rows:
  - {name: only, wish: connect_to_system}
  - {name: first, wish: connect_system_first}
steps:
  - *ask
  - init: {info: {"${wish}": true, server_tmpdir: "${folder}/none"}}
  - *on-first
---
id: tool.system-first-falls-back
title: Without a system server, a tool that only prefers one takes another
requirements: [tool.system-first]
jobs: *one
steps:
  - c: remove_system_file
  - init: {info: {connect_system_first: true}}
  - *on-first
---
id: tool.system-only
title: Without a system server, a tool that insists on one does not start
requirements: [tool.system-only, tool.no-fallback]
jobs: *one
steps:
  - c: remove_system_file
  - {init: {info: {connect_to_system: true, connect_max_retries: 1, connect_retry_delay: 0}}, expect: ANY_ERROR}
---
id: tool.no-fallback
title: A server that was named and is not there is an error, although another is
requirements: [tool.no-fallback, tool.precedence]
note: Each row also names a server that is there, in a way that comes later.
jobs: *one
rows:
  - {name: file, first: tool_attachment_file, absent: "${folder}/none", second: server_uri, present: "${uri}"}
  - {name: pid, first: server_pidinfo, absent: "${own}", second: server_nspace, present: pmixsim-host}
  - {name: namespace, first: server_nspace, absent: nobody, second: connect_to_system, present: true}
steps:
  - *ask
  - {contact: {}, save: {own: values.pid}}
  - init:
      info: {"${first}": "${absent}", "${second}": "${present}", connect_max_retries: 1, connect_retry_delay: 0}
    expect: ANY_ERROR
---
id: tool.precedence
title: A file comes before a URI, and a URI before the local ways
requirements: [tool.precedence]
nodes: *two
jobs: *first
rows:
  - {name: file, other: tool_attachment_file, its: "${file}", want: node1}
  - {name: pid, other: server_pidinfo, its: "${pid}", want: node2}
  - {name: namespace, other: server_nspace, its: pmixsim-host, want: node2}
  - {name: system, other: connect_to_system, its: true, want: node2}
steps:
  - *ask
  - *ask-second
  - init: {info: {server_uri: "${far}", "${other}": "${its}"}}
  - {tool_get_servers: {}, expect: {value: ["${want}"]}}
---
id: tool.files
title: A server's rendezvous files are named after its namespace and pid
requirements: [tool.files, tool.system-file]
jobs: *one
steps:
  - *ask
  - contact: {}
    expect:
      values:
        files: {all_of: [{contains: .tool.pmixsim-host}, {contains: ".tool.${pid}"}, {contains: pmix.sys.}]}
---
id: tool.server-given-file
title: A server writes the file that its host has named
requirements: [tool.given-file]
jobs: *one
steps:
  - {by: node1, initialized: {}, note: Our host has started this server with the directive. A launcher cannot be asked to.}
  - {contact: {}, expect: {values: {files: {includes: [attachment]}}}}
---
id: tool.variable-file-exists
title: A tool connects to the server of the file that its environment names
requirements: [tool.variable-file-exists]
jobs: *one
steps:
  - *ask
  - tool_init:
      env: ["PMIX_LAUNCHER_RNDZ_FILE=${file}"]
      info: {launcher: true, server_tmpdir: "${folder}/none", system_tmpdir: "${folder}/none"}
  - *on-first
