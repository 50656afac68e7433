id: event.category-order
title: Handlers of one code run before those of several
requirements: [event.category-order]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {name: multi, codes: [7001, 7002], info: {event_hdlr_prepend: true}}
  - register_event_handler: {name: single, codes: 7001, info: {event_hdlr_append: true}}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: single}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: multi}}
---
id: event.prepend
title: A prepended handler runs before those that were there
requirements: [event.prepend]
jobs: [{namespace: a, ranks: 1}]
rows: &categories
  - {name: single-code, codes: [7001]}
  - {name: multi-code, codes: [7001, 7002]}
  - {name: default, codes: []}
steps:
  - register_event_handler: {name: one, codes: "${codes}"}
  - register_event_handler: {name: two, codes: "${codes}", info: {event_hdlr_prepend: true}}
  - register_event_handler: {name: three, codes: "${codes}", info: {event_hdlr_prepend: true}}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: three}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: two}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: one}}
---
id: event.append
title: An appended handler runs after those that were there
requirements: [event.append]
jobs: [{namespace: a, ranks: 1}]
rows: *categories
steps:
  - register_event_handler: {name: one, codes: "${codes}"}
  - register_event_handler: {name: two, codes: "${codes}", info: {event_hdlr_append: true}}
  - register_event_handler: {name: three, codes: "${codes}", info: {event_hdlr_append: true}}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: one}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: two}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: three}}
---
id: event.first-in-category
title: A category's first handler stays in front of one that is prepended later
requirements: [event.first-in-category]
jobs: [{namespace: a, ranks: 1}]
rows: *categories
steps:
  - register_event_handler: {name: old, codes: "${codes}"}
  - register_event_handler:
      {name: first, codes: "${codes}", info: {event_hdlr_first_in_category: true}}
  - register_event_handler: {name: new, codes: "${codes}", info: {event_hdlr_prepend: true}}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: first}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: new}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: old}}
---
id: event.first-in-category-stays
title: A category's first handler stays in front of a later one that asks for no place
requirements: [event.first-in-category]
jobs: [{namespace: a, ranks: 1}]
rows: *categories
steps:
  - register_event_handler:
      {name: first, codes: "${codes}", info: {event_hdlr_first_in_category: true}}
  - register_event_handler: {name: new, codes: "${codes}"}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: first}}
---
id: event.last-in-category
title: A category's last handler stays behind one that is appended later
requirements: [event.last-in-category]
jobs: [{namespace: a, ranks: 1}]
rows: *categories
steps:
  - register_event_handler: {name: old, codes: "${codes}"}
  - register_event_handler:
      {name: last, codes: "${codes}", info: {event_hdlr_last_in_category: true}}
  - register_event_handler: {name: new, codes: "${codes}", info: {event_hdlr_append: true}}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: old}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: new}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: last}}
---
id: event.category-ends
title: Being first or last in a category does not move a handler past another category
requirements: [event.first-in-category, event.last-in-category, event.category-order]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler:
      {name: multi, codes: [7001, 7002], info: {event_hdlr_first_in_category: true}}
  - register_event_handler: {name: single, codes: 7001, info: {event_hdlr_last_in_category: true}}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: single}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: multi}}
---
id: event.before
title: A handler runs before the one that it names
requirements: [event.before]
jobs: [{namespace: a, ranks: 1}]
rows: *categories
steps:
  - register_event_handler: {name: one, codes: "${codes}"}
  - register_event_handler: {name: three, codes: "${codes}", info: {event_hdlr_append: true}}
  - register_event_handler: {name: two, codes: "${codes}", info: {event_hdlr_before: three}}
  - register_event_handler: {name: zero, codes: "${codes}", info: {event_hdlr_before: one}}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: zero}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: one}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: two}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: three}}
---
id: event.after
title: A handler runs after the one that it names
requirements: [event.after]
jobs: [{namespace: a, ranks: 1}]
rows: *categories
steps:
  - register_event_handler: {name: one, codes: "${codes}"}
  - register_event_handler: {name: three, codes: "${codes}", info: {event_hdlr_append: true}}
  - register_event_handler: {name: two, codes: "${codes}", info: {event_hdlr_after: one}}
  - register_event_handler: {name: four, codes: "${codes}", info: {event_hdlr_after: three}}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: one}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: two}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: three}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: four}}
---
id: event.neighbour-absent
title: A handler runs even if the one that it names is not in the chain
requirements: [event.neighbour-absent]
jobs: [{namespace: a, ranks: 1}]
rows: &sides
  - {name: before, side: event_hdlr_before}
  - {name: after, side: event_hdlr_after}
steps:
  - register_event_handler: {name: other, codes: 7002}
  - register_event_handler: {name: h, codes: 7001, info: {"${side}": other}}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: h}}
---
id: event.neighbour-unknown
title: A handler cannot be placed beside a name that nobody has
requirements: [event.neighbour-unknown]
jobs: [{namespace: a, ranks: 1}]
rows: *sides
steps:
  - register_event_handler: {name: other, codes: 7001}
  - register_event_handler: {name: h, codes: 7001, info: {"${side}": nobody}}
    expect: EVENT_REGISTRATION
---
id: event.first
title: The first handler runs before every category, for its own codes
requirements: [event.first]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: single-code, codes: [7001]}
  - {name: multi-code, codes: [7001, 7002]}
steps:
  - register_event_handler: {name: single, codes: 7001, info: {event_hdlr_first_in_category: true}}
  - register_event_handler: {name: first, codes: "${codes}", info: {event_hdlr_first: true}}
  - register_event_handler: {name: other, codes: 7003}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: first}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: single}}
  - notify_event: {status: 7003, range: proc_local}
  - {await_event: {codes: 7003, timeout: 2s}, expect: {handler: other}}
---
id: event.last
title: The last handler runs after every category, for its own codes
requirements: [event.last]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {name: last, codes: 7001, info: {event_hdlr_last: true}}
  - register_event_handler:
      {name: multi, codes: [7001, 7002], info: {event_hdlr_last_in_category: true}}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: multi}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: last}}
  - notify_event: {status: 7002, range: proc_local}
  - {await_event: {codes: 7002, timeout: 2s}, expect: {handler: multi}}
  - {await_event: {timeout: 200ms}, expect: TIMEOUT}
---
id: event.place-taken
title: There is one first and one last place, until its holder is deregistered
requirements: [event.place-taken, event.place-reopens]
jobs: [{namespace: a, ranks: 1}]
rows: &ends
  - {name: first, place: {event_hdlr_first: true}}
  - {name: last, place: {event_hdlr_last: true}}
steps:
  - register_event_handler: {name: one, codes: 7001, info: "${place}"}
  - register_event_handler: {name: two, codes: 7001, info: "${place}"}
    expect: ANY_ERROR
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: one}}
  - deregister_event_handler: one
  - register_event_handler: {name: three, codes: 7001, info: "${place}"}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: three}}
---
id: event.place-taken-status
title: A place that is taken gives EVENT_REGISTRATION
requirements: [event.place-taken-status]
jobs: [{namespace: a, ranks: 1}]
rows: *ends
steps:
  - register_event_handler: {name: one, codes: 7001, info: "${place}"}
  - register_event_handler: {name: two, codes: 7001, info: "${place}"}
    expect: EVENT_REGISTRATION
---
id: event.placed-default
title: A default handler that is first or last is still kept from an event that is not for it
requirements: [event.non-default]
jobs: [{namespace: a, ranks: 1}]
rows: *ends
steps:
  - register_event_handler: {name: all, info: "${place}"}
  - register_event_handler: {name: specific, codes: 7001}
  - notify_event: {status: 7001, range: proc_local, info: {event_non_default: true}}
  - await_event: {handler: specific, timeout: 2s}
  - {await_event: {handler: all, timeout: 200ms}, expect: TIMEOUT}
---
id: event.placed-affected
title: A first or last handler gets only the events that affect the process which it names
requirements: [event.affected-filter]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: first, place: event_hdlr_first}, {name: last, place: event_hdlr_last}]
steps:
  - by: "a:0"
    register_event_handler: {name: picky, codes: 7001, info: {"${place}": true, event_affected_proc: "a:1"}}
  - {by: "a:0", register_event_handler: {name: any, codes: 7001}}
  - {by: "a:0", notify_event: {status: 7001, range: proc_local, info: {event_affected_proc: "a:0"}}}
  - {by: "a:0", await_event: {handler: any, timeout: 2s}}
  - {by: "a:0", await_event: {handler: picky, timeout: 200ms}, expect: TIMEOUT}
