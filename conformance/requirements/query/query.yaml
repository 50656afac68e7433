- id: query.arguments
  source: "manual PMIx_Query_info: INPUT PARAMETERS; manual PMIx_Query_info: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL array of queries, or a count of zero, gives BAD_PARAM.
- id: query.several
  source: "manual PMIx_Query_info: DESCRIPTION; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: One call may carry several queries, and one query several keys.
- id: query.success
  source: "manual PMIx_Query_info: RETURN VALUE; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: When every key is found, the status is SUCCESS and each value is in the results.
- id: query.partial
  source: "manual PMIx_Query_info: RETURN VALUE; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: When only some keys are found, the status is PARTIAL_SUCCESS and the results have those that were.
- id: query.not-found
  source: "manual PMIx_Query_info: RETURN VALUE; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: When no key is found, the status is NOT_FOUND.
- id: query.unsupported-key
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: A key that is not supported counts as one that was not found.
- id: query.not-supported
  source: "manual PMIx_Query_info: RETURN VALUE; Standard 5.0, Query Operations: PMIx_Query_info_nb"
  level: must
  binds: library
  statement: Under a host that takes no queries, the status is NOT_SUPPORTED.
- id: query.progress-stopped
  source: "manual PMIx_Query_info: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: query.uninitialized
  source: "manual PMIx_Query_info: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Outside PMIx_Init and PMIx_Finalize, a query with any key but the ABI versions gives INIT.
- id: query.other-errors
  source: "manual PMIx_Query_info: RETURN VALUE; Standard 5.0, Query Operations: PMIx_Query_info_nb"
  level: must
  binds: library
  statement: Any other failure, such as a lost server, gives a negative status.
- id: query.no-results
  source: "manual PMIx_Query_info: OUTPUT PARAMETERS; manual PMIx_Query_info: RETURN VALUE; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: With any status but SUCCESS and PARTIAL_SUCCESS, the results are NULL and their count is zero.
- id: query.caller-owns
  source: "manual PMIx_Query_info: OUTPUT PARAMETERS; manual PMIx_Query_info: NOTES; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: The blocking form returns a fresh array, which the caller releases.
- id: query.callback-array
  source: "manual pmix_info_cbfunc_t; manual PMIx_Query_info: NOTES; Standard 5.0, Data Structures and Types: pmix_info_cbfunc_t"
  level: must
  binds: library
  statement: An array that a callback gets with a release function lasts until that is called. The query's own page makes the array the caller's instead.
- id: query.callback
  source: "manual PMIx_Query_info: OUTPUT PARAMETERS; manual PMIx_Query_info: DESCRIPTION; Standard 5.0, Query Operations: PMIx_Query_info_nb"
  level: must
  binds: library
  statement: An accepted non-blocking call calls back once, after it has returned, with the final status and the same cbdata.
- id: query.refused-no-callback
  source: "manual PMIx_Query_info: RETURN VALUE; Standard 5.0, Query Operations: PMIx_Query_info_nb"
  level: must
  binds: library
  statement: A non-blocking call that returns an error never calls back.
- id: query.results-shape
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: The results of each query are one PMIX_QUERY_RESULTS array, with an entry for each key that was found.
- id: query.results-qualifiers
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: If a query had qualifiers, its results begin with PMIX_QUERY_QUALIFIERS, which holds them.
- id: query.results-each-query
  source: "Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: A query that found nothing, among others that did, still has its PMIX_QUERY_RESULTS. The manual does not ask for it.
- id: query.duplicate-keys
  source: "Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: A key that is asked for twice is answered twice.
- id: query.result-only-keys
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query attributes"
  level: must
  binds: library
  statement: PMIX_QUERY_RESULTS and PMIX_QUERY_QUALIFIERS cannot be the key of a query or a get.
- id: query.forwarded
  source: "manual PMIx_Query_info: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: pmix_server_query_fn_t"
  level: must
  binds: library
  statement: A key that the library cannot answer goes to the host, with its qualifiers.
- id: query.requester
  source: "manual pmix_server_module_t: query; Standard 5.0, Server-Specific Interfaces: pmix_server_query_fn_t"
  level: must
  binds: library
  statement: The host is told which process asks, so that it can answer for that process's job and session.
- id: query.cached
  source: "manual PMIx_Query_info: DESCRIPTION; Standard 5.0, Query Operations: PMIx_Query_info"
  level: should
  binds: library
  statement: The host's answers are cached, and the cache is tried first.
- id: query.cached-for-get
  source: "Standard 5.0, Query Operations: PMIx_Query_info"
  level: should
  binds: library
  statement: A cached answer can also be read with PMIx_Get.
- id: query.refresh
  source: "manual PMIx_Query_info: DESCRIPTION; manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: PMIX_QUERY_REFRESH_CACHE bypasses the cache, and the fresh value replaces the cached one.
- id: query.local-only
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: library
  statement: With PMIX_QUERY_LOCAL_ONLY the query does not go to the host.
- id: query.supported-qualifiers
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: With PMIX_QUERY_SUPPORTED_QUALIFIERS the answer is a list of the qualifiers that the key takes, in place of its value.
- id: query.abi-local
  source: "manual PMIx_Query_info: DESCRIPTION; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: The library answers the ABI version keys without the host.
- id: query.abi-before-init
  source: "manual PMIx_Query_info: DESCRIPTION; manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: The blocking form answers either ABI version key, or both, before PMIx_Init.
- id: query.abi-format
  source: "Standard 5.0, Query Operations: Query keys"
  level: must
  binds: library
  statement: An ABI version is MAJOR.MINOR, and several are joined by commas.
- id: query.support-attributes
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Accessing attribute support information"
  level: may
  binds: library
  statement: PMIX_QUERY_ATTRIBUTE_SUPPORT, followed by names of functions, gives the attributes of each by level, as pmix_regattr_t, or PMIX_UNDEF where there are none.
- id: query.support-levels
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Accessing attribute support information"
  level: must
  binds: library
  statement: The PMIX_*_ATTRIBUTES qualifiers that are true choose the levels to report.
- id: query.support-all-levels
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Accessing attribute support information"
  level: must
  binds: library
  statement: A query for attribute support that names no level reports every level.
- id: query.support-functions
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Accessing attribute support information"
  level: may
  binds: library
  statement: A PMIX_*_FUNCTIONS qualifier gives a comma-delimited list of the functions at that level, in place of the attributes.
- id: query.process-forms
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: A query may name a process by PMIX_PROCID, or by PMIX_NSPACE with PMIX_RANK.
- id: query.process-every-key
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: host
  statement: The process that a query names applies to each of its keys.
- id: query.process-conflict
  source: "manual PMIx_Query_info: DIRECTIVES; manual PMIx_Query_info: RETURN VALUE; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: PMIX_PROCID with PMIX_NSPACE or PMIX_RANK in one query gives BAD_PARAM.
- id: query.realm-qualifiers
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: The qualifiers for session, job, application, node and process information are accepted.
- id: query.ignored-qualifiers
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: library
  statement: A qualifier that does not apply to a key is ignored.
- id: query.in-callback
  source: "manual PMIx_Query_info: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: Inside a callback, the blocking form gives WOULD_BLOCK at once.
