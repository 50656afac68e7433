id: session.host-refuses
title: When the host fails the request, so does the call
requirements: [session.host-refuses]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: session_control}
  - {name: nb, verb: session_control_nb}
steps:
  - fault: {fail: {operation: session_control, status: NO_PERMISSIONS}}
  - "${verb}": {sessionID: 1, info: {session_resume: true}}
    expect: {status: ANY_ERROR, upcall: {arg.sessionid: 1}}
---
id: session.requestor
title: The upcall names the process that made the call
requirements: [session.requestor]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: session_control}
  - {name: nb, verb: session_control_nb}
steps:
  - "${verb}": {sessionID: 1, info: {session_resume: true}}
    expect: {status: ANY, upcall: {arg.requestor: "a:0"}}
---
id: session.arguments-passed
title: The session and every directive are passed to the host
requirements: [session.arguments-passed]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: session_control}
  - {name: nb, verb: session_control_nb}
steps:
  - by: a
    "${verb}": {sessionID: 7, info: {session_resume: true, session_ctrl_id: mine, vendor.hint: x}}
    expect: {status: ANY, upcall: {arg.sessionid: 7, session_resume: true, session_ctrl_id: mine, vendor.hint: x}}
---
id: session.blocking-status
title: Without a callback the call waits, and gives OPERATION_SUCCEEDED when the request is granted
requirements: [session.blocking-status]
jobs: [{namespace: a, ranks: 1, session: 2}]
steps:
  - c: {name: session_blocking_status, with: {uint32: 2}}
---
id: session.results
title: The callback gets the host's status and information
requirements: [session.results]
jobs: [{namespace: a, ranks: 1}]
steps:
  - by: a
    session_control_nb: {sessionID: 7, info: {session_resume: true}}
    expect: {status: ANY_ERROR, value: {type: data_array}, upcall: {session_resume: true}}
