id: event.chain-complete
title: ACTION_COMPLETE ends the chain
requirements: [event.chain-complete]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {name: ends, codes: 7001, returns: EVENT_ACTION_COMPLETE}
  - register_event_handler: {name: multi, codes: [7001, 7002]}
  - register_event_handler: {name: last, codes: 7001, info: {event_hdlr_last: true}}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {timeout: 2s}, expect: {handler: ends}}
  - {await_event: {timeout: 200ms}, expect: TIMEOUT}
---
id: event.chain-continues
title: Any other status lets the chain go on
requirements: [event.chain-continues]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: no-action, returns: EVENT_NO_ACTION_TAKEN}
  - {name: partial, returns: EVENT_PARTIAL_ACTION_TAKEN}
  - {name: deferred, returns: EVENT_ACTION_DEFERRED}
  - {name: error, returns: ERROR}
steps:
  - register_event_handler: {name: one, codes: 7001, returns: "${returns}"}
  - register_event_handler: {name: two, codes: [7001, 7002]}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {timeout: 2s}, expect: {handler: one}}
  - {await_event: {timeout: 2s}, expect: {handler: two}}
---
id: event.chain-results
title: A handler gets the results of all those before it
requirements: [event.chain-results]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler:
      {name: one, codes: 7001, info: {event_hdlr_first: true}, results: {saved: {uint32: 1}}}
  - register_event_handler: {name: two, codes: 7001, results: {flushed: "yes"}}
  - register_event_handler: {name: three, codes: [7001, 7002]}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {handler: two, timeout: 2s}, expect: {results: {saved: {uint32: 1}}}}
  - await_event: {handler: three, timeout: 2s}
    expect: {results: {saved: {uint32: 1}, flushed: "yes"}}
---
id: event.chain-statuses
title: A handler gets the status of the one before it, under whatever key
requirements: [event.chain-statuses]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: event_status_passed_on
---
id: event.chain-release
title: The library calls back when it is done with a handler's results
requirements: [event.chain-release]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: event_results_released
