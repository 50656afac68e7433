id: security.uninitialized
title: A call before PMIx_Init gives INIT
requirements: ["security.${about}-uninitialized"]
jobs: [{namespace: a, ranks: 1, init: false}]
rows: &calls
  - {name: get_credential, about: get, with: {}}
  - {name: get_credential_nb, about: get, with: {}}
  - {name: validate_credential, about: validate, with: anything}
  - {name: validate_credential_nb, about: validate, with: anything}
steps:
  - "${name}": "${with}"
    expect: INIT
---
id: security.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: ["security.${about}-progress-stopped"]
jobs: [{namespace: a, ranks: 1}]
rows: *calls
steps:
  - progress_thread_stop: {}
  - "${name}": "${with}"
    expect: NOT_AVAILABLE
---
id: security.connection-lost
title: A request that is open when the server is lost ends with COMM_FAILURE
requirements: ["security.${name}-connection-lost"]
jobs: [{namespace: a, ranks: 1}]
credentials: {latency: 2s}
rows: &both
  - {name: get, with: {}}
  - {name: validate, with: anything}
steps:
  - "${name}_credential_nb": "${with}"
    background: true
    expect: COMM_FAILURE
  - sleep: 300ms
  - fault: {disconnect: "a:0"}
---
id: security.in-callback
title: A blocking call that needs the host gives WOULD_BLOCK inside an event handler
requirements: ["security.${name}-in-callback"]
jobs: [{namespace: a, ranks: 2}]
credentials: {types: [token]}
rows: *both
steps:
  - by: "a:0"
    register_event_handler:
      codes: [-5000]
      steps: [{"${name}_credential": "${with}", expect: WOULD_BLOCK}]
  - by: "a:1"
    notify_event_nb: {status: -5000, range: local}
  - by: "a:0"
    await_event: {}
