# What the library does with events and their handlers, where the documents leave a choice.

title: Handlers of a category run in order of registration
jobs: [{namespace: a}]
steps:
  - register_event_handler: {name: x, codes: 1}
  - register_event_handler: {name: y, codes: 1}
  - notify_event: {status: 1, range: proc_local}
  - {await_event: {timeout: 1s}, expect: {handler: x}}
  - {await_event: {timeout: 1s}, expect: {handler: y}}
---
title: By the manual a handler for the code keeps an event from default handlers
jobs: [{namespace: a}]
steps:
  - register_event_handler: {name: all}
  - register_event_handler: {name: x, codes: 1}
  - notify_event: {status: 1, range: proc_local}
  - {await_event: {timeout: 1s}, expect: {handler: x}}
  - {await_event: {timeout: 1s}, expect: TIMEOUT}
---
title: A handler goes beside one of another category
jobs: [{namespace: a}]
steps:
  - register_event_handler: {name: x, codes: 1}
  - register_event_handler: {name: y, codes: [1, 2], info: {event_hdlr_before: x}}
  - notify_event: {status: 1, range: proc_local}
  - {await_event: {timeout: 1s}, expect: {handler: y}}
  - {await_event: {timeout: 1s}, expect: {handler: x}}
---
title: A handler comes near a first or last one but cannot pass it
jobs: [{namespace: a}]
steps:
  - register_event_handler: {name: first, codes: 1, info: {event_hdlr_first: true}}
  - register_event_handler: {name: last, codes: 1, info: {event_hdlr_last_in_category: true}}
  - register_event_handler: {name: middle, codes: 1}
  - register_event_handler: {name: late, codes: 1, info: {event_hdlr_before: last}}
  - register_event_handler: {name: early, codes: 1, info: {event_hdlr_after: first}}
  - {register_event_handler: {codes: 1, info: {event_hdlr_before: first}}, expect: &no EVENT_REGISTRATION}
  - {register_event_handler: {codes: 1, info: {event_hdlr_after: last}}, expect: *no}
  - {register_event_handler: {codes: 1, info: {event_hdlr_last_in_category: true}}, expect: *no}
  - notify_event: {status: 1, range: proc_local}
  - {await_event: {timeout: 1s}, expect: {handler: first}}
  - {await_event: {timeout: 1s}, expect: {handler: early}}
  - {await_event: {timeout: 1s}, expect: {handler: middle}}
  - {await_event: {timeout: 1s}, expect: {handler: late}}
  - {await_event: {timeout: 1s}, expect: {handler: last}}
  - {await_event: {timeout: 1s}, expect: TIMEOUT}
---
title: A handler's status is passed on under its name
jobs: [{namespace: a}]
steps:
  - register_event_handler: {name: x, codes: 1, returns: EVENT_ACTION_DEFERRED}
  - register_event_handler: {name: y, codes: 1}
  - notify_event: {status: 1, range: proc_local}
  - {await_event: {timeout: 1s}, expect: {handler: x}}
  - {by: a, await_event: {timeout: 1s}, expect: {results: {x: EVENT_ACTION_DEFERRED}}}
---
title: A handler that an earlier one deregisters is skipped
jobs: [{namespace: a}]
steps:
  - register_event_handler: {name: x, codes: 1, steps: [{deregister_event_handler_nb: y}]}
  - register_event_handler: {name: y, codes: 1}
  - register_event_handler: {name: z, codes: 1}
  - notify_event: {status: 1, range: proc_local}
  - {await_event: {timeout: 1s}, expect: {handler: x}}
  - {await_event: {timeout: 1s}, expect: {handler: z}}
---
title: A process may end inside its handler
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", register_event_handler: {name: x, codes: 1, steps: [{exit: 3}]}}
  - {by: "a:0", register_event_handler: {name: y, codes: 1}}
  - {by: "a:1", register_event_handler: {codes: EVENT_PROC_TERMINATED}}
  - {by: "a:1", notify_event: 1}
  - by: "a:1"
    await_event: {timeout: 1s}
    expect: {affected: ["a:0"], values: {exit_code: 3, proc_term_status: PROC_TERM_WO_SYNC}}
---
title: A process gets an event once even if it registers again
jobs: [{namespace: a}]
steps:
  - notify_event: 1
  - register_event_handler: {name: x, codes: 1}
  - {await_event: {timeout: 1s}, expect: {handler: x}}
  - deregister_event_handler: x
  - register_event_handler: {name: y, codes: 1}
  - {await_event: {timeout: 1s}, expect: TIMEOUT}
---
title: An event that no handler matched waits for one unless it is not to be kept
jobs: [{namespace: a}]
steps:
  - notify_event: {status: 1, range: proc_local, info: {event_do_not_cache: true}}
  - notify_event: {status: 2, range: proc_local}
  - notify_event: {status: 3, range: proc_local}
  - sleep: 1s
  - register_event_handler: {name: x, codes: 4}
  - register_event_handler: {name: y, codes: [1, 2, 3]}
  - {by: a, await_event: {timeout: 1s}, expect: {code: 2}}
  - {by: a, await_event: {timeout: 1s}, expect: {code: 3}}
  - {await_event: {timeout: 1s}, expect: TIMEOUT}
---
title: Finalize forgets the handlers
jobs: [{namespace: a}]
steps:
  - register_event_handler: {codes: 1}
  - finalize: {}
  - init: {}
  - notify_event: 1
  - {await_event: {timeout: 1s}, expect: TIMEOUT}
---
title: Each library in a process learns of every model
jobs: [{namespace: a}]
steps:
  - init: {info: {programming_model: MPI}}
  - register_event_handler: {name: mpi, codes: MODEL_DECLARED}
  - {by: a, await_event: {timeout: 1s}, expect: {values: {programming_model: MPI}}}
  - init: {info: {programming_model: OpenMP}}
  - {by: a, await_event: {timeout: 1s}, expect: {handler: mpi, values: {programming_model: OpenMP}}}
  - register_event_handler: {name: all}
  - register_event_handler: {name: omp, codes: MODEL_DECLARED}
  - {by: a, await_event: {timeout: 1s}, expect: {handler: omp, values: {programming_model: MPI}}}
  - {by: a, await_event: {timeout: 1s}, expect: {handler: omp, values: {programming_model: OpenMP}}}
  - {await_event: {timeout: 1s}, expect: TIMEOUT}
  - finalize: {}
  - finalize: {}
---
title: A handler's range is that of the sources
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 4}, {namespace: b, nodes: n2, session: 2}]
rows:
  - {name: local, range: local, inside: "a:1", outside: "a:2"}
  - {name: session, range: session, inside: "a:2", outside: "b:0"}
  - {name: rm, range: rm, inside: {nspace: "", rank: undef}, outside: "a:1"}
steps:
  - {by: "a:0", register_event_handler: {codes: 1, info: {range: "${range}"}}}
  - {by: b, notify_event: {status: 1, source: "${outside}", range: global}}
  - {by: b, notify_event: {status: 1, source: "${inside}", range: global}}
  - {by: "a:0", await_event: {timeout: 1s}, expect: {source: "${inside}"}}
  - {by: "a:0", await_event: {timeout: 1s}, expect: TIMEOUT}
---
title: Bad arguments are refused
jobs: [{namespace: a}]
steps:
  - {notify_event: {status: 1, range: invalid}, expect: BAD_PARAM}
  - {notify_event: {status: 1, range: custom}, expect: BAD_PARAM}
  - {register_event_handler: {info: {range: custom}}, expect: BAD_PARAM}
  - {register_event_handler: {info: {range: invalid}}, expect: BAD_PARAM}
  - {register_event_handler: {info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}
---
title: Blocking event calls in a handler do nothing
jobs: [{namespace: a}]
steps:
  - register_event_handler: {name: y, codes: 2}
  - register_event_handler:
      name: x
      codes: 1
      steps:
        - {register_event_handler: {name: z, codes: 2}, expect: WOULD_BLOCK}
        - {deregister_event_handler: y, expect: WOULD_BLOCK}
        - {notify_event: {status: 2, range: proc_local}, expect: WOULD_BLOCK}
        - {await_event: y, expect: TIMEOUT}
  - notify_event: {status: 1, range: proc_local}
  - {await_event: {timeout: 1s}, expect: {handler: x}}
  - {await_event: {timeout: 1s}, expect: TIMEOUT}
  - notify_event: {status: 2, range: proc_local}
  - {await_event: {timeout: 1s}, expect: {handler: y}}
  - {await_event: {timeout: 1s}, expect: TIMEOUT}
---
title: A process gets each cached event once and in order, however its handlers change
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", notify_event: {status: 7001, info: {my.n: one}}}
  - {by: "a:0", notify_event: {status: 7002, info: {my.n: two, event_custom_range: ["a:1"]}}}
  - {by: "a:0", notify_event: {status: 7001, info: {my.n: three, event_custom_range: ["a:0-1"]}}}
  - {by: "a:0", notify_event: {status: 7001, info: {my.n: never, event_custom_range: ["a:0"]}}}
  - {by: "a:1", register_event_handler: {name: coded, codes: [7001, 7001]}}
  - {by: "a:1", await_event: {}, expect: {values: {my.n: one}}}
  - {by: "a:1", await_event: {}, expect: {values: {my.n: three}}}
  - {by: "a:1", deregister_event_handler: coded}
  - {by: "a:0", notify_event: {status: 7001, info: {my.n: four}}}
  - {by: "a:1", register_event_handler: {name: any}}
  - {by: "a:1", await_event: {}, expect: {values: {my.n: two}}}
  - {by: "a:1", await_event: {}, expect: {values: {my.n: four}}}
  - {by: "a:1", deregister_event_handler: any}
  - {by: "a:0", notify_event: {status: 7002, info: {my.n: five}}}
  - {by: "a:1", register_event_handler: {name: both, codes: [7001, 7002]}}
  - {by: "a:1", await_event: {}, expect: {values: {my.n: five}}}
  - {by: "a:1", await_event: {timeout: 1s}, expect: TIMEOUT}
---
title: A code is listened for until the last of its handlers has gone
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", register_event_handler: {name: first, codes: 7001}}
  - {by: "a:1", register_event_handler: {name: second, codes: 7001}}
  - {by: "a:1", deregister_event_handler: first}
  - {by: "a:0", notify_event: {status: 7001, info: {event_do_not_cache: true}}}
  - {by: "a:1", await_event: {}, expect: {handler: second}}
