id: security.round-trip
title: A credential is issued, and then found valid
requirements: "${cites}"
jobs: &jobs [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, form: "", cites: [security.get, security.validate, security.binary]}
  - {name: nb, form: _nb, cites: [security.get-callback-once, security.validate-callback-once, security.binary]}
steps:
  - "get_credential${form}": {}
    save: {credential: value}
  - "validate_credential${form}": "${credential}"
  - sleep: 200ms
  - initialized: {}
---
id: security.rejects
title: What was never issued is rejected
requirements: [security.validate-rejects]
jobs: *jobs
rows: &forms
  - {name: blocking, form: ""}
  - {name: nb, form: _nb}
steps:
  - get_credential: {}
    note: A target without credentials declines here, since any error would do below.
  - "validate_credential${form}": this is not a credential
    expect: ANY_ERROR
---
id: security.validate-elsewhere
title: Another process finds a credential valid
requirements: [security.validate-elsewhere]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    get_credential: {}
    save: {credential: value}
  - by: "a:1"
    validate_credential: "${credential}"
---
id: security.own-holder
title: Validating one's own credential gives one's own ids
requirements: [security.validate-holder]
jobs: *jobs
steps:
  - get_credential: {}
    save: {credential: value}
  - validate_credential: "${credential}"
    expect: {values: {userid: {uint32: "${uid}"}, grpid: {uint32: "${gid}"}}}
---
id: security.holder
title: A validation names the credential's holder, not the caller
requirements: ["security.validate-${about}"]
nodes: &nodes [{name: "n[1-2]"}]
users: &users [{name: alice, uid: 1000, gid: 100}, {name: bob, uid: 1001, gid: 101}]
jobs: &two [{namespace: a, user: alice, nodes: n1}, {namespace: b, user: bob, nodes: n2}]
rows:
  - {name: blocking, about: results, form: ""}
  - {name: nb, about: results, form: _nb}
  - {name: host, about: holder, form: ""}
steps:
  - by: a
    get_credential: {}
    save: {credential: value}
  - by: b
    "validate_credential${form}": "${credential}"
    expect: {values: {userid: 1000, grpid: 100}}
---
id: security.expected-holder
title: A credential is held to the ids that the caller expects
requirements: [security.validate-expected-holder]
nodes: *nodes
users: *users
jobs: *two
rows:
  - {name: userid, right: 1000, wrong: 54321}
  - {name: grpid, right: 100, wrong: 54321}
steps:
  - by: a
    get_credential: {}
    save: {credential: value}
  - by: b
    validate_credential: {cred: "${credential}", info: {"${name}": "${right}"}}
  - by: b
    validate_credential: {cred: "${credential}", info: {"${name}": "${wrong}"}}
    expect: ANY_ERROR
---
id: security.type
title: The first type in the list that the host has is issued, and named
requirements: [security.type]
jobs: *jobs
credentials: {types: [munge, kerberos, token]}
steps:
  - get_credential_nb: {info: {cred_type: "nonesuch,token,kerberos"}}
    expect: {values: {cred_type: token}}
---
id: security.host-info
title: The host issues the credential, and what it says of it reaches the callback
requirements: [security.get-from-host, security.get-host-info]
jobs: *jobs
credentials: {types: [token]}
steps:
  - get_credential_nb: {}
    expect: {values: {cred_type: token}}
---
id: security.timeout
title: A slow service runs into the time limit
requirements: ["security.${name}-timeout"]
jobs: *jobs
credentials: {latency: 2s}
rows:
  - {name: get, with: {info: {timeout: 1}}}
  - {name: validate, with: {cred: anything, info: {timeout: 1}}}
steps:
  - "${name}_credential": "${with}"
    expect: {status: ANY_ERROR, elapsed: 900ms..1900ms}
---
id: security.without-host
title: Under a host without credentials, the library issues and validates its own
requirements: [security.get-without-host, security.validate-without-host]
host: {without: [get_credential, validate_credential]}
jobs: *jobs
rows:
  - {name: client, who: a}
  - {name: server, who: node1}
steps:
  - by: "${who}"
    get_credential: {}
    save: {credential: value}
  - by: "${who}"
    validate_credential: "${credential}"
  - by: "${who}"
    validate_credential: this is not a credential
    expect: ANY_ERROR
---
id: security.without-server
title: In a process that has lost its server, the library issues and validates its own
requirements: [security.get-without-server, security.validate-without-server]
jobs: *jobs
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - by: a
    get_credential: {}
    save: {credential: value}
  - by: a
    validate_credential: "${credential}"
