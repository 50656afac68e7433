id: security.rounds
title: In each of twelve rounds, two users' credentials name their own holders
requirements: [security.get, security.validate, security.validate-results, security.validate-holder]
users: [{name: alice, uid: 1000, gid: 100}, {name: bob, uid: 1001, gid: 101}]
jobs: [{namespace: a, ranks: 1, user: alice}, {namespace: b, ranks: 1, user: bob}]
rows: &forms
  - {name: blocking, form: ""}
  - {name: nb, form: _nb}
steps:
  - repeat: 12
    steps:
      - {by: a, "get_credential${form}": {}, save: {hers: value}}
      - {by: b, "get_credential${form}": {}, save: {his: value}}
      - {by: b, "validate_credential${form}": "${hers}", expect: {values: {userid: 1000, grpid: 100}}}
      - {by: b, "validate_credential${form}": "${his}", expect: {values: {userid: 1001, grpid: 101}}}
---
id: security.second-type
title: A second request, for another type, gets a credential of that type
requirements: [security.get-directives-passed, security.type, security.validate-results]
credentials: {types: [munge, token]}
jobs: &jobs [{namespace: a, ranks: 1}]
rows: *forms
steps:
  - {"get_credential${form}": {info: {cred_type: munge}}, save: {first: value}}
  - {"get_credential${form}": {info: {cred_type: token}}, save: {second: value}}
  - {"validate_credential${form}": "${second}", expect: {values: {cred_type: token}}}
  - {"validate_credential${form}": "${first}", expect: {values: {cred_type: munge}}}
---
id: security.verdicts-in-turn
title: A credential with a byte added is rejected after the true one was accepted, and the reverse
requirements: [security.validate, security.validate-rejects, security.binary]
credentials: {types: [token]}
jobs: *jobs
rows: *forms
steps:
  - {get_credential: {}, save: {mine: value}}
  - repeat: 10
    steps:
      - {"validate_credential${form}": "${mine}", expect: {values: {userid: "${uid}"}}}
      - {"validate_credential${form}": "${mine}00", expect: ANY_ERROR}
---
id: security.long-credentials
title: What is presented reaches the host whole, on both sides of 255, 4,096 and 65,536 bytes
requirements: [security.binary, security.validate-rejects]
credentials: {types: [token]}
jobs: *jobs
rows: *forms
steps:
  - {"validate_credential${form}": "c${pad 255}", expect: {status: ANY_ERROR, upcall: {arg.cred: "c${pad 255}"}}}
  - {"validate_credential${form}": "c${pad 256}", expect: {status: ANY_ERROR, upcall: {arg.cred: "c${pad 256}"}}}
  - {"validate_credential${form}": "c${pad 4095}", expect: {status: ANY_ERROR, upcall: {arg.cred: "c${pad 4095}"}}}
  - {"validate_credential${form}": "c${pad 4097}", expect: {status: ANY_ERROR, upcall: {arg.cred: "c${pad 4097}"}}}
  - {"validate_credential${form}": "c${pad 65535}", expect: {status: ANY_ERROR, upcall: {arg.cred: "c${pad 65535}"}}}
  - {"validate_credential${form}": "c${pad 65537}", expect: {status: ANY_ERROR, upcall: {arg.cred: "c${pad 65537}"}}}
---
id: security.after-timeout
title: A request that follows one that timed out gets its credential
requirements: [security.get, security.get-timeout]
credentials: {latency: 1200ms}
jobs: *jobs
steps:
  - {get_credential: {info: {timeout: 1}}, expect: {status: ANY_ERROR, upcall: {timeout: 1}}}
  - {get_credential: {}, save: {mine: value}}
  - {validate_credential: "${mine}", expect: {values: {userid: "${uid}"}}}
---
id: security.many-open
title: Each of 300 requests that are open at once gets its own answer, once
requirements: [security.validate-callback-once, security.validate-rejects]
credentials: {types: [token]}
jobs: *jobs
steps:
  - c: {name: requests_overlap, with: security}
