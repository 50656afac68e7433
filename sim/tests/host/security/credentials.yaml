# What the simulator does with credentials, where the documents leave a choice.

title: A type that is not offered is refused only if it is required
jobs: [{namespace: a, ranks: 1}]
host: {without: "${slots}"}
rows: [{name: pmixsim, slots: []}, {name: native, slots: [get_credential]}]
steps:
  - {get_credential_nb: {info: {cred_type: munge}}, expect: {values: {cred_type: "${name}"}}}
  - {get_credential: {info: {cred_type: munge}, required: [cred_type]}, expect: NOT_SUPPORTED}
  - {get_credential: {info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}
  - {get_credential: {info: {cred_type: {int: 1}}}, expect: BAD_PARAM}
---
title: A rejection is an invalid credential
jobs: [{namespace: a, ranks: 1}]
steps:
  - {validate_credential: "", expect: INVALID_CRED}
  - {get_credential: {}, save: {mine: value}}
  - {validate_credential: "${mine}00", expect: INVALID_CRED}
  - {validate_credential: {cred: "${mine}", info: {userid: 7}}, expect: INVALID_CRED}
  - {validate_credential: {cred: "${mine}", info: {grpid: {string: x}}}, expect: BAD_PARAM}
  - {get_credential: {info: {timeout: -1}}, expect: BAD_PARAM}
---
title: Claiming other ids gets a credential for one's own
jobs: [{namespace: a, ranks: 1}]
host: {without: "${slots}"}
rows: [{name: host, slots: []}, {name: library, slots: [get_credential]}]
steps:
  - {get_credential: {info: {userid: 0, grpid: 0}}, save: {mine: value}}
  - {validate_credential: "${mine}", expect: {values: {userid: 1000, grpid: 100}}}
---
title: Expecting one's own ids of another's credential rejects it
jobs: [{namespace: a, ranks: 1}]
steps:
  - {by: node1, get_credential: {}, save: {its: value}}
  - {validate_credential: {cred: "${its}", info: {userid: "${uid}"}}, expect: INVALID_CRED}
  - {validate_credential: {cred: "${its}", info: {grpid: "${gid}"}}, expect: INVALID_CRED}
---
title: A daemon's credential is root's
jobs: [{namespace: a, ranks: 1}]
steps:
  - {by: node1, get_credential: {}, save: {its: value}}
  - {validate_credential: "${its}", expect: {values: {userid: 0, grpid: 0}}}
---
title: Without a server only the library's own credentials are valid
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", get_credential: {}, save: {hosts: value}}
  - fault: {disconnect: "a:0"}
  - sleep: 1s
  - {by: "a:0", validate_credential: "${hosts}", expect: INVALID_CRED}
  - {by: "a:0", get_credential: {info: {userid: 0}}, save: {own: value}}
  - {by: "a:0", validate_credential: {cred: "${own}", info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}
  - {by: "a:1", validate_credential: "${own}", expect: {values: {userid: 1000, cred_type: native}}}
---
title: The service takes its time unless the limit is shorter
jobs: [{namespace: a, ranks: 1}]
credentials: {latency: 5s}
steps:
  - {get_credential: {info: {timeout: 6}}, expect: {elapsed: 5s..5001ms}}
  - {get_credential: {info: {timeout: 2}}, expect: {status: TIMEOUT, elapsed: 2s..2001ms}}
---
title: A fault ends a request that the service is working on
nodes: [m, n]
jobs: [{namespace: a, ranks: 1}]
credentials: {latency: 5s}
rows:
  - {name: kill, fault: {kill: a}, want: TERMINATED}
  - {name: down, fault: {node_down: m}, want: TERMINATED}
  - {name: partition, fault: {partition: [n, m]}, want: UNREACH}
steps:
  - {get_credential: {}, background: true, expect: "${want}"}
  - sleep: 1s
  - fault: "${fault}"
