- id: put.success
  source: "manual PMIx_Put: RETURN VALUE; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: A valid key and value are accepted with SUCCESS, and belong to the caller.
- id: put.reserved-key
  source: "manual PMIx_Put: RETURN VALUE; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: A key that begins with "pmix" is refused with BAD_PARAM.
- id: put.other-keys
  source: "manual PMIx_Put: INPUT PARAMETERS; Standard 5.0, Data Access and Sharing: Non-reserved keys"
  level: must
  binds: library
  statement: Any other key of up to PMIX_MAX_KEYLEN characters is accepted.
- id: put.null-key
  source: "manual PMIx_Put: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL key is refused with BAD_PARAM.
- id: put.long-key
  source: "manual PMIx_Put: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A key longer than PMIX_MAX_KEYLEN is refused with BAD_PARAM.
- id: put.copies-value
  source: "manual PMIx_Put: DESCRIPTION; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: The value is copied before the call returns, so the caller may change it at once.
- id: put.staged
  source: "manual PMIx_Put: NOTES; Standard 5.0, Data Access and Sharing: introduction"
  level: must
  binds: library
  statement: No other process can read a value until it has been committed.
- id: put.distributed
  source: "manual PMIx_Put: DESCRIPTION; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: >-
    Committed values reach the local server, which hands them out as each one's scope says.
- id: put.string-values
  source: "manual PMIx_Put: DESCRIPTION; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: A string value arrives unchanged.
- id: put.binary-values
  source: "manual PMIx_Put: DESCRIPTION; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: A binary value arrives with its type and content, on another node too.
- id: put.heterogeneous
  source: "manual PMIx_Put: DESCRIPTION; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: Binary values are converted between hosts of different architectures.
- id: put.scope-local
  source: "manual PMIx_Put: SCOPE; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: LOCAL data can be read by other processes on the poster's node.
- id: put.scope-local-only
  source: "manual PMIx_Put: SCOPE; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: LOCAL data never reaches a process on another node.
- id: put.scope-remote
  source: "manual PMIx_Put: SCOPE; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: REMOTE data can be read by processes on other nodes.
- id: put.scope-remote-only
  source: "manual PMIx_Put: SCOPE; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: REMOTE data is not shared with other processes on the poster's node.
- id: put.scope-global
  source: "manual PMIx_Put: SCOPE; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: GLOBAL data can be read by every process, wherever it runs.
- id: put.scope-internal
  source: "manual PMIx_Put: SCOPE; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: INTERNAL data can be read by its poster.
- id: put.scope-internal-only
  source: "manual PMIx_Put: SCOPE; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: INTERNAL data reaches no other process.
- id: put.global-supported
  source: "manual PMIx_Put: SCOPE; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: Every implementation supports the GLOBAL scope.
- id: put.unsupported-scope
  source: "manual PMIx_Put: RETURN VALUE; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: library
  statement: A scope that the implementation does not support gives NOT_SUPPORTED.
- id: put.replaces
  source: "Standard 5.0, Data Access and Sharing: introduction"
  level: must
  binds: library
  statement: A key can be given a new value.
- id: put.not-published
  source: "Standard 5.0, Data Access and Sharing: introduction"
  level: must
  binds: library
  statement: What is put cannot be found by PMIx_Lookup.
- id: put.qualified
  source: "manual PMIx_Put: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: >-
    Under the key PMIX_QUALIFIED_VALUE, an array posts its first element with the rest as
    qualifiers, and a get with those qualifiers returns the first element's value.
- id: put.qualified-distinct
  source: "manual PMIx_Put: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: One key can hold several values, told apart by their qualifiers.
- id: put.qualified-array
  source: "manual PMIx_Put: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: >-
    The value of PMIX_QUALIFIED_VALUE has to be a data array that starts with the primary pair;
    anything else is an error.
- id: put.in-callback
  source: "manual PMIx_Put: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: >-
    Inside a callback the call does not hang. It finishes, or gives WOULD_BLOCK and has no effect.
- id: put.uninitialized
  source: "manual PMIx_Put: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call while the library is not initialised gives INIT.
- id: put.progress-stopped
  source: "manual PMIx_Put: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
