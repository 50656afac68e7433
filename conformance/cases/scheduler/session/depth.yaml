id: session.rounds
title: Twelve sessions are made and completed in turn on one node
requirements: [session.arguments-passed, session.instantiate, session.complete]
nodes: &nodes [{name: "n[1-2]"}]
jobs: &jobs [{namespace: a, ranks: 1, nodes: n1}]
rows: &forms
  - {name: blocking, form: ""}
  - {name: nb, form: _nb}
steps:
  - repeat: 12
    steps:
      - "session_control${form}": {sessionID: "10${i}", info: {session_instantiate: true, session_resources: {alloc_node_list: n2}}}
        expect: {upcall: {arg.sessionid: "10${i}"}}
      - query_info: {keys: [query_available_slots], qualifiers: {session_id: "10${i}", query_refresh_cache: true}}
        expect: {values: {query_available_slots: {between: [1, 16]}}}
      - "session_control${form}": {sessionID: "10${i}", info: {session_complete: true}}
---
id: session.large-ids
title: A session's id reaches the host, however large it is
requirements: [session.arguments-passed]
nodes: *nodes
jobs: *jobs
rows: *forms
steps:
  - {"session_control${form}": {sessionID: 255, info: {session_resume: true}}, expect: {status: ANY_ERROR, upcall: {arg.sessionid: 255}}}
  - {"session_control${form}": {sessionID: 256, info: {session_resume: true}}, expect: {status: ANY_ERROR, upcall: {arg.sessionid: 256}}}
  - {"session_control${form}": {sessionID: 4097, info: {session_resume: true}}, expect: {status: ANY_ERROR, upcall: {arg.sessionid: 4097}}}
  - {"session_control${form}": {sessionID: 65535, info: {session_resume: true}}, expect: {status: ANY_ERROR, upcall: {arg.sessionid: 65535}}}
  - {"session_control${form}": {sessionID: 65537, info: {session_resume: true}}, expect: {status: ANY_ERROR, upcall: {arg.sessionid: 65537}}}
  - {"session_control${form}": {sessionID: 4294967294, info: {session_resume: true}}, expect: {status: ANY_ERROR, upcall: {arg.sessionid: 4294967294}}}
---
id: session.repeated-pauses
title: A session that has been paused and resumed ten times goes on, and still takes a signal
requirements: [session.pause, session.resume, session.signal]
nodes: *nodes
jobs: [{namespace: a, ranks: 1, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
rows: *forms
steps:
  - repeat: 10
    steps:
      - {by: a, "session_control${form}": {sessionID: 2, info: {session_pause: true}}}
      - {by: a, "session_control${form}": {sessionID: 2, info: {session_resume: true}}}
      - {by: b, fence: {}}
  - {by: a, "session_control${form}": {sessionID: 2, info: {session_signal: 15}}}
  - {by: b, initialized: {}, retry: {while: SUCCESS, every: 50ms, for: 2s}, expect: TERMINATED}
---
id: session.after-failure
title: A request that follows a refused one is granted
requirements: [session.host-refuses, session.arguments-passed]
nodes: *nodes
jobs: *jobs
rows: *forms
steps:
  - "session_control${form}": {sessionID: 7, info: {session_resume: true}}
    expect: {status: ANY_ERROR, upcall: {arg.sessionid: 7}}
  - "session_control${form}": {sessionID: 1, info: {session_resume: true}}
    expect: {upcall: {arg.sessionid: 1}}
---
id: session.long-values
title: Values on both sides of 255, 4,096 and 65,536 bytes reach the host whole
requirements: [session.arguments-passed]
nodes: *nodes
jobs: *jobs
rows: *forms
steps:
  - "session_control${form}":
      sessionID: 1
      info:
        <<: &long {vendor.s255: "s${pad 255}", vendor.s256: "s${pad 256}", vendor.s4095: "s${pad 4095}", vendor.s4097: "s${pad 4097}", vendor.s65535: "s${pad 65535}", vendor.s65537: "s${pad 65537}"}
        session_resume: true
    expect: {upcall: *long}
---
id: session.many-open
title: Each of 300 requests that are open at once gets its own answer, once
requirements: [session.callback-once, session.host-refuses]
nodes: *nodes
jobs: *jobs
steps:
  - c: {name: requests_overlap, with: session}
