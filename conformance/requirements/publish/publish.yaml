- id: publish.uninitialized
  source: "manual PMIx_Publish: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: publish.unreachable
  source: "manual PMIx_Publish: RETURN VALUE"
  level: must
  binds: library
  statement: A process cut off from its server gets UNREACH.
- id: publish.progress-stopped
  source: "manual PMIx_Publish: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: publish.no-datastore
  source: "manual PMIx_Publish: RETURN VALUE"
  level: must
  binds: library
  statement: Without a datastore the call fails.
- id: publish.in-callback
  source: "manual PMIx_Publish: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking form gives WOULD_BLOCK inside a callback.
- id: publish.callback-once
  source: "manual PMIx_Publish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Publish_nb"
  level: must
  binds: library
  statement: An accepted non-blocking call calls back exactly once, with its cbdata.
- id: publish.user-id
  source: "manual PMIx_Publish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Publish"
  level: must
  binds: library
  statement: The library adds the caller's user id for the host.
- id: publish.group-id
  source: "manual PMIx_Publish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Publish"
  level: must
  binds: library
  statement: The library adds the caller's group id for the host.
- id: publish.directives-passed
  source: "manual PMIx_Publish: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: PMIx_Publish"
  level: must
  binds: library
  statement: Every directive is passed to the host.
- id: publish.null-array
  source: "manual PMIx_Publish: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL array of data or keys gives BAD_PARAM.
- id: publish.available
  source: "manual PMIx_Publish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Publish"
  level: must
  binds: library
  statement: A value can be looked up, unchanged, as soon as its publish completes.
- id: publish.copies-data
  source: "manual PMIx_Publish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Publish"
  level: must
  binds: library
  statement: The array may be released when the blocking call returns.
- id: publish.several-keys
  source: "manual PMIx_Publish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Publish"
  level: must
  binds: host
  statement: Keys published together can be looked up one by one.
- id: publish.duplicate
  source: "manual PMIx_Publish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Publish"
  level: must
  binds: host
  statement: A key published again in the same range gives DUPLICATE_KEY, and the first value stays.
- id: publish.other-range
  source: "manual PMIx_Publish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Publish"
  level: must
  binds: host
  statement: The same key may be published in another range.
- id: publish.first-read
  source: "manual PMIx_Publish: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: Data Persistence Structure"
  level: must
  binds: host
  statement: FIRST_READ data is deleted by its first lookup.
- id: publish.persist-proc
  source: "manual PMIx_Publish: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: Data Persistence Structure"
  level: must
  binds: host
  statement: PROC data lasts until its publisher ends.
- id: publish.persist-app
  source: "manual PMIx_Publish: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: Data Persistence Structure"
  level: must
  binds: host
  statement: APP data lasts until the application ends.
- id: publish.persist-default
  source: "manual PMIx_Publish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Publish"
  level: must
  binds: host
  statement: Persistence defaults to APP.
- id: publish.persist-session
  source: "manual PMIx_Publish: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: Data Persistence Structure"
  level: must
  binds: host
  statement: SESSION data lasts until the session ends.
- id: publish.persist-indef
  source: "manual PMIx_Publish: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: Data Persistence Structure"
  level: must
  binds: host
  statement: INDEF data outlives its session.
- id: publish.access-list
  source: "manual PMIx_Publish: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: Retrieval rules for published data"
  level: must
  binds: host
  statement: An access list admits only the users and groups that it names.
- id: publish.range
  source: "manual PMIx_Publish: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: PMIx_Publish"
  level: may
  binds: host
  statement: Only processes within the range that the publisher gives can see the data.
- id: publish.default-range
  source: "manual PMIx_Publish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Publish"
  level: must
  binds: host
  statement: Data is published to the session by default.
