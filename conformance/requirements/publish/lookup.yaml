- id: lookup.uninitialized
  source: "manual PMIx_Lookup: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: lookup.unreachable
  source: "manual PMIx_Lookup: RETURN VALUE"
  level: must
  binds: library
  statement: A process cut off from its server gets UNREACH.
- id: lookup.progress-stopped
  source: "manual PMIx_Lookup: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: lookup.no-datastore
  source: "manual PMIx_Lookup: RETURN VALUE; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup_nb"
  level: must
  binds: library
  statement: Without a datastore the call gives NOT_SUPPORTED.
- id: lookup.in-callback
  source: "manual PMIx_Lookup: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking form gives WOULD_BLOCK inside a callback.
- id: lookup.callback-once
  source: "manual PMIx_Lookup: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup_nb"
  level: must
  binds: library
  statement: An accepted non-blocking call calls back exactly once, with its cbdata.
- id: lookup.user-id
  source: "Standard 5.0, Publish/Lookup Operations: PMIx_Lookup"
  level: must
  binds: library
  statement: The library adds the caller's user id for the host.
- id: lookup.group-id
  source: "Standard 5.0, Publish/Lookup Operations: PMIx_Lookup"
  level: must
  binds: library
  statement: The library adds the caller's group id for the host.
- id: lookup.directives-passed
  source: "manual PMIx_Lookup: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup"
  level: must
  binds: library
  statement: Every directive is passed to the host.
- id: lookup.null-array
  source: "manual PMIx_Lookup: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL array of data or keys gives BAD_PARAM.
- id: lookup.no-permissions
  source: "manual PMIx_Lookup: RETURN VALUE; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup"
  level: must
  binds: host
  statement: Data that is found in range but denied gives NO_PERMISSIONS.
- id: lookup.same-user
  source: "manual PMIx_Lookup: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: Retrieval rules for published data"
  level: must
  binds: host
  statement: Another user's data is not returned (the Standard returns it unless an access list forbids).
- id: lookup.value-and-publisher
  source: "manual PMIx_Lookup: OUTPUT PARAMETERS; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup"
  level: must
  binds: library
  statement: A key alone yields the value and the identity of its publisher.
- id: lookup.not-found
  source: "manual PMIx_Lookup: RETURN VALUE; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup"
  level: must
  binds: library
  statement: When no key is found the status is NOT_FOUND, with no data.
- id: lookup.partial-data
  source: "manual PMIx_Lookup: OUTPUT PARAMETERS; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup_nb"
  level: must
  binds: library
  statement: When some keys are found they are returned, and the others are left UNDEF or omitted.
- id: lookup.partial
  source: "manual PMIx_Lookup: RETURN VALUE; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup"
  level: must
  binds: library
  statement: A blocking lookup that finds some keys gives PARTIAL_SUCCESS or, by the manual, SUCCESS.
- id: lookup.partial-nb
  source: "manual PMIx_Lookup: RETURN VALUE; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup_nb"
  level: must
  binds: library
  statement: A non-blocking lookup that finds some keys gives PARTIAL_SUCCESS.
- id: lookup.no-wait
  source: "manual PMIx_Lookup: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup"
  level: must
  binds: host
  statement: By default a lookup does not wait, and can be retried.
- id: lookup.wait
  source: "manual PMIx_Lookup: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup"
  level: may
  binds: host
  statement: With WAIT the lookup is answered when the data is published.
- id: lookup.wait-all
  source: "manual PMIx_Lookup: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup"
  level: must
  binds: host
  statement: WAIT waits for all keys (in the Standard, for as many as its value says).
- id: lookup.timeout
  source: "manual PMIx_Lookup: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup"
  level: may
  binds: host
  statement: A wait that outlasts TIMEOUT ends in an error.
- id: lookup.range
  source: "manual PMIx_Lookup: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: Retrieval rules for published data"
  level: may
  binds: host
  statement: Only publishers within the range that the requester gives are searched.
- id: lookup.default-range
  source: "manual PMIx_Lookup: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup"
  level: must
  binds: host
  statement: The search defaults to the session.
- id: lookup.empty-array
  source: "Standard 5.0, Publish/Lookup Operations: PMIx_Lookup"
  level: must
  binds: library
  statement: With NOT_FOUND the callback gets a NULL array of no elements.
- id: lookup.several-keys
  source: "manual PMIx_Lookup: OUTPUT PARAMETERS; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup"
  level: must
  binds: library
  statement: One lookup returns every key that is found, each with its own value and publisher.
- id: lookup.required-timeout
  source: "Standard 5.0, Data Structures and Types: Info Type Directives"
  level: must
  binds: host
  statement: A TIMEOUT that is marked required is honoured, or refused with NOT_SUPPORTED.
- id: lookup.required-wait
  source: "manual PMIx_Lookup: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: PMIx_Lookup; Standard 5.0, Data Structures and Types: Info Type Directives"
  level: must
  binds: host
  statement: A WAIT that is marked required is honoured, or refused with NOT_SUPPORTED.
