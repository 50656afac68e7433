# Cases that fail on purpose. Each title is the harm, and who promises what the case lacks.
id: status
title: wrong status, standard
requirements: [put.reserved-key]
jobs: &one [{namespace: a, ranks: 1}]
steps: [{put: {key: k, value: v}, expect: BAD_PARAM}]
---
id: allowed
title: wrong status, manual
requirements: [put.reserved-key]
jobs: *one
steps: [{put: {key: k, value: v}, expect: BAD_PARAM, profiles: {standard: SUCCESS}}]
---
id: undefined
title: wrong status, manual
requirements: [put.reserved-key, put.null-key]
jobs: *one
steps: [{put: {key: k, value: v}, expect: BAD_PARAM}]
---
id: declined
title: wrong status, manual
requirements: [put.reserved-key]
jobs: *one
steps:
  - put: {key: pmix.k, value: v}
    expect: {status: NOMEM, profiles: {standard: {status: NOMEM, unsupported: [BAD_PARAM], library_may_decline: true}}}
---
id: upcall
title: wrong upcall, standard
requirements: [publish.group-id]
jobs: *one
steps: [{publish: {data: {k: v}}, expect: {upcall: {timeout: 3}}}]
---
id: early
title: wrong behaviour, standard
requirements: [fence.barrier]
jobs: *one
steps: [{fence: {}, expect: {elapsed: 10s..20s}}]
---
id: refused
title: failed call, standard
requirements: [publish.duplicate]
jobs: *one
steps:
  - publish: {data: {k: v}}
  - publish: {data: {k: w}}
  - {lookup: {keys: [k]}, expect: {values: {k: w}}}
---
id: lost
title: lost data, standard
note: "a/b#12, (c/d.e#3). Neither #4 nor f#5 names a repository."
requirements: [lookup.partial-nb]
jobs: *one
steps: [{lookup: {keys: [k]}, expect: {values: {k: v}}}]
---
id: lost-event
title: lost data, standard
requirements: [monitor.alert]
jobs: *one
steps: [{register_event_handler: {name: h, codes: 7001}}, {await_event: {timeout: 1s}}]
---
id: wrong
title: wrong data, standard
requirements: [publish.access-list]
jobs: *one
steps: [{publish: {data: {k: v}}}, {lookup: {keys: [k]}, expect: {values: {k: w}}}]
---
id: leaked
title: wrong data, standard
requirements: [publish.access-list]
jobs: *one
steps: [{publish: {data: {k: v}}}, {lookup: {keys: [k]}, expect: NOT_FOUND}]
---
id: hang
title: hang, standard
requirements: [fence.barrier]
jobs: [{namespace: a, ranks: 2}]
steps: [{by: "a:0", fence: {}}, {by: "a:1", fence: {}}]
