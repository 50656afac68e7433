- id: event.notify-callback
  source: "manual PMIx_Notify_event: RETURN VALUE; Standard 5.0, Event Notification: PMIx_Notify_event"
  level: must
  binds: library
  statement: >-
    A non-blocking notification returns SUCCESS and only then calls back, once; or returns
    OPERATION_SUCCEEDED and does not.
- id: event.notify-unheard
  source: "manual PMIx_Notify_event: DESCRIPTION; Standard 5.0, Event Notification: PMIx_Notify_event"
  level: must
  binds: library
  statement: A notification succeeds whether or not anybody receives it.
- id: event.notify-unreachable
  source: "manual PMIx_Notify_event: RETURN VALUE"
  level: must
  binds: library
  statement: A process cut off from its server gets UNREACH for a range that needs the server.
- id: event.notify-local-unconnected
  source: "manual PMIx_Notify_event: RANGE"
  level: must
  binds: library
  statement: An event with the range PROC_LOCAL does not need the server.
- id: event.null-source
  source: "manual PMIx_Notify_event: INPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL source stands for the caller.
- id: event.given-source
  source: "manual PMIx_Notify_event: INPUT PARAMETERS; Standard 5.0, Event Notification: PMIx_Notify_event"
  level: must
  binds: library
  statement: Handlers are given the source that the notifier named.
- id: event.attributes
  source: "manual PMIx_Notify_event: DIRECTIVES; Standard 5.0, Event Notification: PMIx_Notify_event"
  level: must
  binds: library
  statement: An event's EVENT_TEXT_MESSAGE, EVENT_PROXY and other infos reach the handlers.
- id: event.non-default
  source: "manual PMIx_Notify_event: DIRECTIVES; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: An event with EVENT_NON_DEFAULT does not go to default handlers.
- id: event.range-proc-local
  source: "manual PMIx_Notify_event: RANGE; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: An event with the range PROC_LOCAL reaches the caller's own handlers alone.
- id: event.range-local
  source: "manual PMIx_Notify_event: RANGE; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: An event with the range LOCAL reaches the processes of its node, and no others.
- id: event.range-namespace
  source: "manual PMIx_Notify_event: RANGE; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: >-
    An event with the range NAMESPACE reaches the processes of the source's namespace, and no
    others.
- id: event.range-session
  source: "manual PMIx_Notify_event: RANGE; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: An event with the range SESSION reaches the processes of the session, and no others.
- id: event.range-global
  source: "manual PMIx_Notify_event: RANGE; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: An event with the range GLOBAL reaches all processes.
- id: event.range-custom
  source: "manual PMIx_Notify_event: RANGE; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: >-
    An event with the range CUSTOM reaches the processes in EVENT_CUSTOM_RANGE, and no others.
- id: event.range-rm
  source: "manual PMIx_Notify_event: RANGE; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: An event with the range RM reaches no application process.
- id: event.stays-local
  source: "manual PMIx_Notify_event: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: An event with EVENT_STAYS_LOCAL is not passed up to the host.
- id: event.cached
  source: "manual PMIx_Notify_event: NOTES; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: >-
    A server keeps the events that it receives, and delivers them to a process that registers later.
- id: event.cached-order
  source: "Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: Kept events are delivered in the order in which the server received them.
- id: event.cached-unstarted
  source: "manual PMIx_Notify_event: NOTES; Standard 5.0, Event Notification: PMIx_Notify_event"
  level: must
  binds: library
  statement: A kept event also reaches a process that had not yet connected.
- id: event.do-not-cache
  source: "manual PMIx_Notify_event: DIRECTIVES; Standard 5.0, Event Notification: PMIx_Notify_event"
  level: must
  binds: library
  statement: An event with EVENT_DO_NOT_CACHE is not kept for a process that connects later.
- id: event.lost-connection
  source: "manual PMIx_Register_event_handler: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIx Return Status Constants"
  level: may
  binds: library
  statement: A process that loses its server gets the event LOST_CONNECTION.
- id: event.cached-all
  source: "Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: A server keeps all the events that it receives, however many.
