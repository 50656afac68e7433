- id: event.uninitialized
  source: "manual PMIx_Register_event_handler: RETURN VALUE; manual PMIx_Deregister_event_handler: RETURN VALUE; manual PMIx_Notify_event: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Registering, deregistering and notifying before PMIx_Init give INIT.
- id: event.progress-stopped
  source: "manual PMIx_Register_event_handler: RETURN VALUE; manual PMIx_Deregister_event_handler: RETURN VALUE; manual PMIx_Notify_event: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Each of the three calls gives NOT_AVAILABLE after the progress engine has stopped.
- id: event.in-callback
  source: "manual PMIx_Register_event_handler: PROGRESS THREAD RESTRICTION; manual PMIx_Deregister_event_handler: PROGRESS THREAD RESTRICTION; manual PMIx_Notify_event: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: >-
    Inside a callback the blocking form of each call does not hang. It finishes, or gives
    WOULD_BLOCK and has no effect.
- id: event.handler-would-block
  source: "manual PMIx_Register_event_handler: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: >-
    Inside an event handler a blocking call that would have to wait gives WOULD_BLOCK at once, and
    has no effect.
- id: event.register-blocking
  source: "manual PMIx_Register_event_handler: RETURN VALUE; Standard 5.0, Event Notification: PMIx_Register_event_handler"
  level: must
  binds: library
  statement: >-
    Without a callback, registration returns the handler's reference, which is not negative.
- id: event.register-callback
  source: "manual PMIx_Register_event_handler: DESCRIPTION; Standard 5.0, Event Notification: PMIx_Register_event_handler"
  level: must
  binds: library
  statement: >-
    An accepted non-blocking registration calls back once, after it has returned, with the status
    and the reference.
- id: event.register-callback-first
  source: "manual PMIx_Register_event_handler: DESCRIPTION; Standard 5.0, Event Notification: PMIx_Register_event_handler"
  level: must
  binds: library
  statement: A handler gets no event before its registration's callback.
- id: event.distinct-references
  source: "manual PMIx_Register_event_handler: DESCRIPTION; Standard 5.0, Event Notification: PMIx_Register_event_handler"
  level: must
  binds: library
  statement: Each handler has a reference of its own.
- id: event.any-code
  source: "manual PMIx_Register_event_handler: INPUT PARAMETERS; manual PMIx_Notify_event: INPUT PARAMETERS; Standard 5.0, Event Notification: PMIx_Register_event_handler; Standard 5.0, Event Notification: PMIx_Notify_event"
  level: must
  binds: library
  statement: Any integer may be registered for and raised.
- id: event.matching-codes
  source: "manual PMIx_Register_event_handler: DESCRIPTION; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: A handler with codes is called for each of those codes, and for no other.
- id: event.default-handler
  source: "manual PMIx_Register_event_handler: DESCRIPTION; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: A handler without codes is called for an event that has no handler of its own.
- id: event.default-beside-specific
  source: "manual PMIx_Register_event_handler: DESCRIPTION; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: >-
    When a handler for the code matches, the default handlers run after it. The manual can also be
    read as skipping them.
- id: event.handler-arguments
  source: "manual PMIx_Register_event_handler: DESCRIPTION; Standard 5.0, Event Notification: Notification Function"
  level: must
  binds: library
  statement: A handler is given its own reference, and the event's code, source and infos.
- id: event.empty-arrays
  source: "Standard 5.0, Event Notification: Notification Function"
  level: must
  binds: library
  statement: The first handler of a chain is given NULL results.
- id: event.null-info
  source: "Standard 5.0, Event Notification: Notification Function"
  level: must
  binds: library
  statement: A handler is given a NULL info array when the event came with none.
- id: event.category-order
  source: "manual PMIx_Register_event_handler: DIRECTIVES; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: Handlers of one code run before those of several codes.
- id: event.first
  source: "manual PMIx_Register_event_handler: DIRECTIVES; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: >-
    The handler registered with EVENT_HDLR_FIRST runs before all others, whatever its category, if
    it matches.
- id: event.last
  source: "manual PMIx_Register_event_handler: DIRECTIVES; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: >-
    The handler registered with EVENT_HDLR_LAST runs after all others, whatever its category, if it
    matches.
- id: event.place-taken
  source: "manual PMIx_Register_event_handler: DIRECTIVES; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: A second first handler, or a second last one, is refused.
- id: event.place-taken-status
  source: "manual PMIx_Register_event_handler: RETURN VALUE"
  level: must
  binds: library
  statement: The status for a first or last place that is taken is EVENT_REGISTRATION.
- id: event.place-reopens
  source: "Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: Deregistering the first or the last handler frees its place.
- id: event.first-in-category
  source: "manual PMIx_Register_event_handler: DIRECTIVES; Standard 5.0, Event Notification: PMIx_Register_event_handler"
  level: must
  binds: library
  statement: EVENT_HDLR_FIRST_IN_CATEGORY runs a handler before the others of its category.
- id: event.last-in-category
  source: "manual PMIx_Register_event_handler: DIRECTIVES; Standard 5.0, Event Notification: PMIx_Register_event_handler"
  level: must
  binds: library
  statement: EVENT_HDLR_LAST_IN_CATEGORY runs a handler after the others of its category.
- id: event.prepend
  source: "manual PMIx_Register_event_handler: DIRECTIVES; Standard 5.0, Event Notification: PMIx_Register_event_handler"
  level: must
  binds: library
  statement: EVENT_HDLR_PREPEND puts a handler at the front of its category.
- id: event.append
  source: "manual PMIx_Register_event_handler: DIRECTIVES; Standard 5.0, Event Notification: PMIx_Register_event_handler"
  level: must
  binds: library
  statement: EVENT_HDLR_APPEND puts a handler at the end of its category.
- id: event.before
  source: "manual PMIx_Register_event_handler: DIRECTIVES; Standard 5.0, Event Notification: PMIx_Register_event_handler"
  level: must
  binds: library
  statement: EVENT_HDLR_BEFORE puts a handler before the one with that EVENT_HDLR_NAME.
- id: event.after
  source: "manual PMIx_Register_event_handler: DIRECTIVES; Standard 5.0, Event Notification: PMIx_Register_event_handler"
  level: must
  binds: library
  statement: EVENT_HDLR_AFTER puts a handler after the one with that EVENT_HDLR_NAME.
- id: event.neighbour-absent
  source: "Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: >-
    A handler that is placed beside another still runs when that one is not in the event's chain.
- id: event.neighbour-unknown
  source: "manual PMIx_Register_event_handler: RETURN VALUE"
  level: must
  binds: library
  statement: Placing a handler beside a name that no handler has gives EVENT_REGISTRATION.
- id: event.malformed-range
  source: "manual PMIx_Register_event_handler: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A registration whose EVENT_CUSTOM_RANGE holds no processes gives BAD_PARAM.
- id: event.source-range
  source: "manual PMIx_Register_event_handler: DIRECTIVES; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: A handler registered with RANGE is called only for sources in that range.
- id: event.source-list
  source: "Standard 5.0, Event Notification: Notification and Management; Standard 5.0, Event Notification: PMIx_Register_event_handler"
  level: must
  binds: library
  statement: >-
    A handler registered with EVENT_CUSTOM_RANGE is called only for the sources that it lists.
- id: event.affected-filter
  source: "manual PMIx_Register_event_handler: DIRECTIVES; Standard 5.0, Event Notification: PMIx_Register_event_handler"
  level: must
  binds: host
  statement: >-
    A handler registered with EVENT_AFFECTED_PROC or EVENT_AFFECTED_PROCS is called only for events
    that affect one of those.
- id: event.return-object
  source: "manual PMIx_Register_event_handler: DIRECTIVES; Standard 5.0, Event Notification: PMIx_Register_event_handler"
  level: must
  binds: library
  statement: A handler is given its EVENT_RETURN_OBJECT each time that it is called.
- id: event.oneshot
  source: "manual PMIx_Register_event_handler: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: A handler registered with EVENT_ONESHOT is deregistered after its first call.
- id: event.chain-continues
  source: "manual PMIx_Register_event_handler: DESCRIPTION; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: >-
    The next handler is called when the one before has completed with any other status than
    EVENT_ACTION_COMPLETE.
- id: event.chain-complete
  source: "manual PMIx_Register_event_handler: DESCRIPTION; Standard 5.0, Event Notification: Notification and Management"
  level: must
  binds: library
  statement: >-
    A handler that completes with EVENT_ACTION_COMPLETE ends the chain, even for the last handler.
- id: event.chain-results
  source: "manual PMIx_Register_event_handler: DESCRIPTION; Standard 5.0, Event Notification: Notification Handler Completion Callback Function"
  level: must
  binds: library
  statement: The results of every earlier handler are passed to the later ones.
- id: event.chain-statuses
  source: "Standard 5.0, Event Notification: Notification and Management; Standard 5.0, Event Notification: Notification Handler Completion Callback Function"
  level: must
  binds: library
  statement: The status of every earlier handler is among the results that later ones are given.
- id: event.chain-release
  source: "Standard 5.0, Event Notification: Notification Handler Completion Callback Function"
  level: must
  binds: library
  statement: The library calls the function that a handler passes to its completion function.
- id: event.deregister
  source: "manual PMIx_Deregister_event_handler: DESCRIPTION; Standard 5.0, Event Notification: PMIx_Deregister_event_handler"
  level: must
  binds: library
  statement: >-
    Once its deregistration has completed a handler is not called again. Other handlers still are.
- id: event.deregister-callback
  source: "manual PMIx_Deregister_event_handler: RETURN VALUE; Standard 5.0, Event Notification: PMIx_Deregister_event_handler"
  level: must
  binds: library
  statement: >-
    A non-blocking deregistration returns SUCCESS and calls back once, or returns
    OPERATION_SUCCEEDED and does not.
- id: event.deregister-unknown
  source: "manual PMIx_Deregister_event_handler: RETURN VALUE; Standard 5.0, Event Notification: PMIx_Deregister_event_handler"
  level: must
  binds: library
  statement: Deregistering a reference that is not known gives BAD_PARAM.
