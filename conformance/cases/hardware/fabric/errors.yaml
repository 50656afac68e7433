id: fabric.uninitialized
title: A call before PMIx_Init gives INIT
requirements: ["fabric.${about}-uninitialized"]
jobs: [{namespace: a, ranks: 1, init: false}]
rows: &calls
  - {name: register, about: register}
  - {name: register_nb, about: register}
  - {name: update, about: update}
  - {name: update_nb, about: update}
steps:
  - "fabric_${name}": {}
    expect: INIT
---
id: fabric.unreachable
title: A process cut off from its server gets UNREACH
requirements: ["fabric.${about}-unreachable"]
jobs: [{namespace: a, ranks: 1}]
fabric: &fabric [{identifier: fast}]
rows: *calls
steps:
  - c: fabric_is_the_hosts
  - fabric_register: {name: update}
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - by: a
    "fabric_${name}": {name: "${about}"}
    expect: UNREACH
---
id: fabric.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: ["fabric.${about}-progress-stopped"]
jobs: [{namespace: a, ranks: 1}]
fabric: *fabric
rows: *calls
steps:
  - fabric_register: {name: update}
  - progress_thread_stop: {}
  - "fabric_${name}": {name: "${about}"}
    expect: NOT_AVAILABLE
---
id: fabric.in-callback
title: A blocking call gives WOULD_BLOCK inside an event handler
note: A call that the library can answer without waiting may succeed.
requirements: ["fabric.${name}-in-callback"]
jobs: [{namespace: a, ranks: 2}]
fabric: *fabric
rows:
  - {name: register}
  - {name: update}
steps:
  - fabric_register: {name: update}
  - by: "a:0"
    register_event_handler:
      codes: [-5000]
      steps: [{"fabric_${name}": {name: "${name}"}, expect: [WOULD_BLOCK, SUCCESS]}]
  - by: "a:1"
    notify_event_nb: {status: -5000, range: local}
  - by: "a:0"
    await_event: {}
