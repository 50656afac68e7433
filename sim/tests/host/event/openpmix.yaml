# As on OpenPMIx 4.2.2, 5.0.8 and 6.1.0.

title: A handler that names affected processes also gets an event that names none
profile: openpmix
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", register_event_handler: {name: h, codes: 7001, info: {event_affected_proc: "a:1"}}}
  - {by: "a:1", notify_event: {status: 7001, range: namespace, info: {event_affected_proc: "a:0"}}}
  - {by: "a:0", await_event: {handler: h, timeout: 1s}, expect: TIMEOUT}
  - {by: "a:1", notify_event: {status: 7001, range: namespace}}
  - {by: "a:0", await_event: {handler: h, timeout: 1s}}
