- id: event.host-notifies
  source: "manual PMIx_Notify_event: DESCRIPTION; Standard 5.0, Event Notification: PMIx_Notify_event"
  level: must
  binds: library
  statement: An event that a host gives to its server reaches that server's clients.
- id: event.host-handlers
  source: "manual PMIx_Notify_event: DESCRIPTION; Standard 5.0, Event Notification: PMIx_Notify_event"
  level: must
  binds: library
  statement: An event that a host gives to its server reaches the host's own handlers.
- id: event.no-echo
  source: "manual PMIx_Notify_event: NOTES; Standard 5.0, Event Notification: PMIx_Notify_event; Standard 5.0, Server-Specific Interfaces: pmix_server_notify_event_fn_t"
  level: must
  binds: library
  statement: A server does not pass an event that its host gave it back to that host.
- id: event.upcall-notify
  source: "manual pmix_server_module_t: notify_event; Standard 5.0, Event Notification: Notification Function; Standard 5.0, Server-Specific Interfaces: pmix_server_notify_event_fn_t"
  level: must
  binds: library
  statement: >-
    A client's event for the host or for other nodes is passed to the host, with its code, source,
    range and infos. One for the host alone may go to the host's own handler instead.
- id: event.upcall-register
  source: "manual pmix_server_module_t: register_events; Standard 5.0, Server-Specific Interfaces: pmix_server_register_events_fn_t"
  level: must
  binds: library
  statement: The host is asked for an environmental code when a process first registers for it.
- id: event.upcall-register-user
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_register_events_fn_t"
  level: must
  binds: library
  statement: The host is given USERID and GRPID with a request for events.
- id: event.upcall-register-attributes
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_register_events_fn_t"
  level: must
  binds: library
  statement: The host is given the registration's attributes with a request for events.
- id: event.upcall-register-once
  source: "manual pmix_server_module_t: register_events; Standard 5.0, Server-Specific Interfaces: pmix_server_register_events_fn_t"
  level: must
  binds: library
  statement: The host is not asked again for a code that it has been asked for.
- id: event.upcall-register-job-codes
  source: "manual pmix_server_module_t: register_events; Standard 5.0, Server-Specific Interfaces: pmix_server_register_events_fn_t"
  level: must
  binds: library
  statement: The host is not asked for one of PMIx's codes that is not environmental.
- id: event.upcall-register-own-codes
  source: "manual pmix_server_module_t: register_events"
  level: must
  binds: library
  outside_standard: true
  statement: The host is not asked for a code of the application's own.
- id: event.upcall-deregister
  source: "manual pmix_server_module_t: deregister_events"
  level: must
  binds: library
  statement: >-
    The host is told when an environmental code loses its last handler, and is asked again for the
    next.
- id: event.upcall-deregister-last
  source: "manual pmix_server_module_t: deregister_events; Standard 5.0, Server-Specific Interfaces: pmix_server_deregister_events_fn_t"
  level: must
  binds: library
  statement: The host is not told to stop reporting a code while any handler for it remains.
- id: event.host-relays
  source: "manual PMIx_Notify_event: NOTES; Standard 5.0, Event Notification: PMIx_Notify_event"
  level: must
  binds: host
  statement: >-
    A host that carries events takes each to every node that has a process in its range, even one
    that has not yet connected.
- id: event.host-job-events
  source: "manual pmix_server_module_t: register_events; Standard 5.0, Event Notification: Notification and Management; Standard 5.0, Server-Specific Interfaces: pmix_server_register_events_fn_t"
  level: must
  binds: host
  statement: >-
    A host that reports the failure of a process or the end of a job does so without being asked for
    the code.
- id: event.host-affected
  source: "manual PMIx_Notify_event: DIRECTIVES; Standard 5.0, Event Notification: PMIx_Notify_event"
  level: must
  binds: host
  statement: Every event that a host generates has EVENT_AFFECTED_PROC or EVENT_AFFECTED_PROCS.
- id: event.host-source
  source: "manual PMIx_Register_event_handler: DESCRIPTION; Standard 5.0, Event Notification: Notification Function"
  level: must
  binds: host
  statement: >-
    The source of an event that the host generates has an empty namespace and the rank UNDEF.
- id: event.host-intent
  source: "manual PMIx_Notify_event: DIRECTIVES; Standard 5.0, Event Notification: PMIx_Notify_event"
  level: may
  binds: host
  statement: A host may say in an event what it intends to terminate.
- id: event.node-down
  source: "Standard 5.0, Event Notification: System events"
  level: must
  binds: host
  statement: The event NODE_DOWN or NODE_OFFLINE identifies the node.
- id: event.environment-on-request
  source: "Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: host
  statement: A host gives a server environmental events only when it has been asked for them.
- id: event.environment-cached
  source: "Standard 5.0, Event Notification: Notification and Management"
  level: may
  binds: host
  statement: A host is asked to keep environmental events for processes that register later.
