- id: store.retrievable
  source: "manual PMIx_Store_internal: DESCRIPTION; Standard 5.0, Data Access and Sharing: PMIx_Store_internal"
  level: must
  binds: library
  statement: A get with the same process and key returns the value, with no commit or fence.
- id: store.by-process
  source: "manual PMIx_Store_internal: DESCRIPTION; Standard 5.0, Data Access and Sharing: PMIx_Store_internal"
  level: must
  binds: library
  statement: A value is kept under the process that was named, apart from those of others.
- id: store.null-proc
  source: "manual PMIx_Store_internal: INPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL process stands for the caller.
- id: store.private
  source: "manual PMIx_Store_internal: NOTES; Standard 5.0, Data Access and Sharing: PMIx_Store_internal"
  level: must
  binds: library
  statement: The value never leaves the process that stored it.
- id: store.copies-value
  source: "manual PMIx_Store_internal: DESCRIPTION"
  level: must
  binds: library
  statement: The value is copied before the call returns, so the caller may change it at once.
- id: store.null-key
  source: "manual PMIx_Store_internal: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL key is refused with BAD_PARAM.
- id: store.long-key
  source: "manual PMIx_Store_internal: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A key of PMIX_MAX_KEYLEN characters is accepted, and a longer one gives BAD_PARAM.
- id: store.reserved-key
  source: "manual PMIx_Store_internal: INPUT PARAMETERS; Standard 5.0, Data Access and Sharing: PMIx_Store_internal"
  level: must
  binds: library
  statement: >-
    The manual limits a key only by its length. The Standard both allows a reserved key and lists
    BAD_PARAM for one.
- id: store.no-memory
  source: "manual PMIx_Store_internal: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: When memory runs out the call gives NOMEM.
- id: store.in-callback
  source: "manual PMIx_Store_internal: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: Inside a callback the call does not hang. It finishes, or gives WOULD_BLOCK.
- id: store.uninitialized
  source: "manual PMIx_Store_internal: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call while the library is not initialised gives INIT.
- id: store.progress-stopped
  source: "manual PMIx_Store_internal: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
