id: tool.host-asked
title: A tool that the host refuses does not start
requirements: [tool.host-asked]
jobs: &one [{namespace: t, tool: true, init: false}]
steps:
  - fault: {fail: {operation: tool_connected, status: NO_PERMISSIONS}}
  - &refused {tool_init: {info: {connect_to_system: true}}, expect: ANY_ERROR}
  - &survives {sleep: 700ms, note: The server has to outlive the refusal.}
---
id: tool.host-without-hook
title: Without a function for tools, a server refuses them
requirements: [tool.host-without-hook]
host: {without: [tool_connected, tool_connected2]}
jobs: *one
steps:
  - *refused
  - *survives
---
id: tool.upcall-either-form
title: The older function alone is enough
requirements: [tool.upcall-either-form]
host: {without: [tool_connected2]}
jobs: *one
steps:
  - {tool_init: {}, expect: {value: "t:0"}}
---
id: tool.upcall-user
title: The host is told whose tool it is
requirements: [tool.upcall-user]
jobs: *one
steps:
  - tool_init: &named {info: {tool_nspace: t, tool_rank: 0}}
    expect: {upcall: {userid: "${uid}", grpid: "${gid}"}}
---
id: tool.upcall-name
title: The host is told the name that a tool has chosen
requirements: [tool.upcall-name]
jobs: *one
steps:
  - tool_init: {info: {tool_nspace: mine, tool_rank: 5}}
    expect: {upcall: {tool_nspace: mine, tool_rank: 5}}
---
id: tool.upcall-credential
title: The host is given a credential
requirements: [tool.upcall-credential]
jobs: *one
steps:
  - {tool_init: *named, expect: {upcall: {credential: {any_of: [{type: string}, {type: byte_object}]}}}}
---
id: tool.upcall-version
title: The host is told the tool's version
requirements: [tool.upcall-version]
jobs: *one
steps:
  - {tool_init: *named, expect: {upcall: {version_info: {type: string}}}}
---
id: tool.host-unique-names
title: Two tools get names that are neither each other's nor a job's
requirements: [tool.host-unique-names]
jobs:
  - {namespace: a}
  - {namespace: t, tool: true, init: false}
  - {namespace: u, tool: true, init: false}
steps:
  - {by: t, c: name_new_tool, expect: {value: {not: "a/0"}}, save: {first: value}}
  - {by: u, c: name_new_tool, expect: {value: {all_of: [{not: "a/0"}, {not: "${first}"}]}}}
  - {by: [t, u], tool_finalize: {}}
---
id: tool.host-name-conflict
title: A tool cannot take a job's namespace
requirements: [tool.host-name-conflict]
jobs: [{namespace: a}, {namespace: t, tool: true, init: false}]
steps:
  - {by: t, tool_init: {info: {tool_nspace: a, tool_rank: 9}}, expect: ANY_ERROR}
  - *survives
