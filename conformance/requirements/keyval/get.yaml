- id: get.by-process
  source: "manual PMIx_Get: DESCRIPTION; Standard 5.0, Data Access and Sharing: PMIx_Get"
  level: must
  binds: library
  statement: The value is the one that the named process posted under the key.
- id: get.other-namespace
  source: "Standard 5.0, Data Access and Sharing: introduction"
  level: must
  binds: library
  statement: The posted data of a process in another namespace can be read.
- id: get.null-proc
  source: "manual PMIx_Get: INPUT PARAMETERS; Standard 5.0, Data Access and Sharing: PMIx_Get"
  level: must
  binds: library
  statement: A NULL process stands for the caller.
- id: get.null-key
  source: "manual PMIx_Get: INPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL key asks for all the data of the process.
- id: get.long-key
  source: "manual PMIx_Get: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A key longer than PMIX_MAX_KEYLEN is refused with BAD_PARAM.
- id: get.allocated-value
  source: "manual PMIx_Get: DESCRIPTION; Standard 5.0, Data Access and Sharing: PMIx_Get"
  level: must
  binds: library
  statement: Without a directive the value is a fresh copy, which the caller releases.
- id: get.pointer-values
  source: "manual PMIx_Get: DIRECTIVES; Standard 5.0, Data Access and Sharing: PMIx_Get"
  level: must
  binds: library
  statement: >-
    With GET_POINTER_VALUES the value's pointers lead into the library's store, and the caller does not release it.
- id: get.static-values
  source: "manual PMIx_Get: DIRECTIVES; Standard 5.0, Data Access and Sharing: PMIx_Get"
  level: must
  binds: library
  statement: >-
    With GET_STATIC_VALUES the value comes in the caller's storage, or the call gives
    NOT_SUPPORTED.
- id: get.static-null
  source: "manual PMIx_Get: RETURN VALUE; Standard 5.0, Data Access and Sharing: PMIx_Get"
  level: must
  binds: library
  statement: GET_STATIC_VALUES without storage is refused with BAD_PARAM.
- id: get.static-nb
  source: "Standard 5.0, Data Access and Sharing: PMIx_Get_nb"
  level: must
  binds: library
  statement: The non-blocking form does not support GET_STATIC_VALUES.
- id: get.waits-local
  source: "manual PMIx_Get: NOTES; Standard 5.0, Data Access and Sharing: Retrieval rules for non-reserved keys"
  level: must
  binds: library
  statement: A get of a key that a process on the same node has not committed waits until it does, however long that takes.
- id: get.waits-remote
  source: "manual PMIx_Get: NOTES; Standard 5.0, Data Access and Sharing: Retrieval rules for non-reserved keys"
  level: must
  binds: host
  statement: A get of a key that a process on another node has not committed waits until it does.
- id: get.direct-modex
  source: "Standard 5.0, Data Access and Sharing: Retrieval rules for non-reserved keys"
  level: must
  binds: library
  statement: The server asks its host for the data of a remote process that it lacks.
- id: get.direct-fetch
  source: "Standard 5.0, Data Access and Sharing: Retrieval rules for non-reserved keys"
  level: must
  binds: host
  statement: A host that offers direct modex brings the data from the poster's node.
- id: get.no-direct-modex
  source: "Standard 5.0, Data Access and Sharing: Retrieval rules for non-reserved keys"
  level: must
  binds: library
  statement: >-
    If the host has no direct modex, a get of remote data that the server lacks gives NOT_FOUND at
    once.
- id: get.rank-undef
  source: "Standard 5.0, Data Access and Sharing: Non-reserved keys; Standard 5.0, Data Access and Sharing: Retrieval rules for non-reserved keys"
  level: must
  binds: library
  statement: >-
    With RANK_UNDEF, a unique key that has been exchanged is found, whichever process of the
    namespace posted it.
- id: get.rank-undef-waits
  source: "Standard 5.0, Data Access and Sharing: Retrieval rules for non-reserved keys"
  level: must
  binds: library
  statement: >-
    With RANK_UNDEF, the server holds the request until the key reaches it or the time runs out.
- id: get.optional
  source: "manual PMIx_Get: DIRECTIVES; Standard 5.0, Data Access and Sharing: Retrieval rules for non-reserved keys"
  level: must
  binds: library
  statement: With OPTIONAL only the caller's own store is searched, and a miss gives NOT_FOUND.
- id: get.immediate
  source: "manual PMIx_Get: DIRECTIVES; Standard 5.0, Data Access and Sharing: Retrieval rules for non-reserved keys"
  level: must
  binds: library
  statement: With IMMEDIATE the server answers from what it has, and a miss gives NOT_FOUND.
- id: get.timeout
  source: "manual PMIx_Get: DIRECTIVES; Standard 5.0, Data Access and Sharing: Retrieval rules for non-reserved keys"
  level: may
  binds: host
  statement: A get that is still waiting after TIMEOUT seconds gives TIMEOUT. Zero is no limit.
- id: get.data-scope
  source: "manual PMIx_Get: DIRECTIVES; Standard 5.0, Data Access and Sharing: PMIx_Get"
  level: must
  binds: library
  statement: DATA_SCOPE limits the search to data of that scope.
- id: get.outside-scope
  source: "manual PMIx_Get: RETURN VALUE; Standard 5.0, Data Access and Sharing: PMIx_Get"
  level: must
  binds: library
  statement: >-
    A key whose scope excludes the requester gives EXISTS_OUTSIDE_SCOPE, where its existence is
    known, and never its value.
- id: get.cached
  source: "manual PMIx_Get: NOTES"
  level: must
  binds: library
  statement: >-
    A value once read from another process is returned again, even after a new one has been
    exchanged.
- id: get.refresh
  source: "manual PMIx_Get: DIRECTIVES; Standard 5.0, Data Access and Sharing: PMIx_Get"
  level: must
  binds: library
  statement: GET_REFRESH_CACHE picks up what has been committed since the last read.
- id: get.refresh-all
  source: "manual PMIx_Get: NOTES"
  level: must
  binds: library
  statement: A refresh of one key, or of a NULL key, updates all the values of that process.
- id: get.refresh-miss
  source: "Standard 5.0, Data Access and Sharing: Retrieval rules for non-reserved keys"
  level: must
  binds: library
  statement: With GET_REFRESH_CACHE, a key that is still absent gives NOT_FOUND.
- id: get.qualifiers
  source: "manual PMIx_Get: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: Qualifiers select among the values of a key, and only the primary value is returned.
- id: get.callback-once
  source: "manual PMIx_Get: DESCRIPTION; Standard 5.0, Data Access and Sharing: PMIx_Get_nb"
  level: must
  binds: library
  statement: >-
    A non-blocking call that is accepted calls back exactly once, with the status, the value and
    its cbdata.
- id: get.returns-at-once
  source: "manual PMIx_Get: DESCRIPTION; Standard 5.0, Data Access and Sharing: PMIx_Get_nb"
  level: must
  binds: library
  statement: The non-blocking form returns without waiting for the data.
- id: get.callback-null-value
  source: "Standard 5.0, Data Structures and Types: pmix_value_cbfunc_t"
  level: must
  binds: library
  statement: The callback's value is NULL when the data was not found.
- id: get.unreachable
  source: "manual PMIx_Get: RETURN VALUE"
  level: must
  binds: library
  statement: A get that needs a server which cannot be reached gives an error.
- id: get.in-callback
  source: "manual PMIx_Get: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: Inside a callback, a blocking get that would have to wait gives WOULD_BLOCK.
- id: get.uninitialized
  source: "manual PMIx_Get: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call while the library is not initialised gives INIT.
- id: get.progress-stopped
  source: "manual PMIx_Get: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
