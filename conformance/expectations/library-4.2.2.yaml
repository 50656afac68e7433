- case: [commit.in-callback, get.in-callback, put.in-callback, store.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call inside a callback never returns. Only the manual, which is newer, asks for WOULD_BLOCK."
- case: [fence.null-callback]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Fence_nb without a callback returns at once; only the manual makes it block."
- case: [fence.would-block]
  profile: manual
  verdict: [hang]
  reason: "A blocking fence inside a callback never returns; only the manual gives WOULD_BLOCK."
- case: [fence.collect-namespaces]
  verdict: [fail]
  reason: "After a collecting fence over two jobs, IMMEDIATE does not find the other job's data; both documents make it local to every participant. 6.1.0 passes under the same host."
- case: [fence.not-a-member]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; only the manual asks for an error."
- case: [get.cached]
  profile: manual
  verdict: [fail]
  reason: "A second fence replaces a value that has been read. Only the manual, which is newer, promises the old one."
- case: [get.data-scope-excludes]
  verdict: [fail]
  reason: "A search of the REMOTE scope returns a LOCAL value; the PMIx_Get page and the Standard make DATA_SCOPE limit the search."
- case: [get.long-key]
  profile: manual
  verdict: [fail]
  reason: "An over-long key gives NOT_FOUND. Only the manual, which is newer, asks for BAD_PARAM."
- case: [get.static-values]
  verdict: [fail]
  reason: "GET_STATIC_VALUES succeeds with an allocated value; the PMIx_Get page and the Standard ask for the caller's storage or NOT_SUPPORTED."
- case: [get.static-null]
  verdict: [fail]
  reason: "GET_STATIC_VALUES without storage succeeds; the PMIx_Get page and the Standard give BAD_PARAM."
- case: [get.static-nb]
  verdict: [fail]
  reason: "PMIx_Get_nb accepts a required GET_STATIC_VALUES; the Standard says that it cannot support it, and that such a directive is refused."
- case: [get.null-proc]
  verdict: [fail]
  reason: "With a NULL process, the caller's own key gives TIMEOUT; the PMIx_Get page and the Standard say that NULL is the caller."
- case: [get.rank-undef/same-node-blocking, get.rank-undef/same-node-nb]
  verdict: [fail]
  reason: "With RANK_UNDEF, a key exchanged within one node gives TIMEOUT; the Standard's rules for non-reserved keys find it."
- case: [get.unfenced-local]
  verdict: [pass, fail]
  reason: "Flaky, 6 of 100 runs: a get that races a local peer's commit gives NOT_FOUND; the Standard's retrieval rules hold it until the key comes."
- case: [get.waits-for-key-local]
  verdict: [fail]
  reason: "Once a local peer has committed anything, a get of another key gives NOT_FOUND; the Standard's retrieval rules hold it until that key comes."
- case: [init.finalize-uninitialized]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Finalize with nothing to finalise gives SUCCESS; only the manual asks for INIT."
- case: [init.finalize-in-callback]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Finalize inside a callback never returns; only the manual gives WOULD_BLOCK."
- case: [init.unsupported-directive]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Init ignores an unknown required directive; its manual page and the Standard's PMIX_INFO_REQD give NOT_SUPPORTED."
- case: [lookup.partial-denied, lookup.partial-data, lookup.partial-nb]
  profile: manual
  verdict: [fail]
  reason: "PARTIAL_SUCCESS comes without the data that was found; the PMIx_Lookup page and the Standard return it."
- case: [lookup.in-callback, publish.in-callback, query.in-callback, unpublish.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking form never returns inside a callback; only the manual, which is newer, asks for WOULD_BLOCK."
- case: [lookup.partial]
  profile: manual
  verdict: [fail]
  reason: "A blocking lookup that finds some keys gives PARTIAL_SUCCESS, as the Standard says; only the manual asks for SUCCESS."
- case: [lookup.group-id]
  verdict: [fail]
  reason: "The host gets PMIX_USERID but no PMIX_GRPID; the Standard requires the library to add both."
- case: [publish.group-id, unpublish.group-id]
  profile: manual
  verdict: [fail]
  reason: "The host gets PMIX_USERID but no PMIX_GRPID; the Standard requires the library to add both."
- case: [put.reserved-key, put.bare-prefix]
  verdict: [fail]
  reason: "A key that begins with \"pmix\" is stored; the PMIx_Put page and the Standard give BAD_PARAM."
- case: [put.unsupported-scope]
  verdict: [fail]
  reason: "An unknown scope gives BAD_PARAM; the PMIx_Put page and the Standard give NOT_SUPPORTED."
- case: [put.qualified, put.qualified-distinct]
  profile: manual
  verdict: [fail]
  reason: "A qualified value is not found. Only the manual, which is newer, describes qualified values."
- case: [put.qualified-scope]
  verdict: [fail]
  reason: "A qualified value is not found. Only the manual, which is newer, describes qualified values."
- case: [put.qualified-array]
  profile: manual
  verdict: [fail]
  reason: "A number is stored under PMIX_QUALIFIED_VALUE; the PMIx_Put page takes only an array there, and refuses other reserved keys."
- case: [query.abi-before-init/both]
  verdict: [fail]
  reason: "Both ABI keys in one query before PMIx_Init give INIT; both documents answer them."
- case: [query.abi-mixed]
  profile: manual
  verdict: [fail]
  reason: "Before PMIx_Init, an ABI key beside another key gives SUCCESS; the PMIx_Query_info page gives INIT."
- case: [query.abi-local]
  verdict: [fail]
  reason: "Both ABI keys in one query give NOMEM and one value; both documents answer them locally."
- case: [query.process-conflict]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
- case: [query.result-only-keys]
  verdict: [hang]
  reason: "A get of the absent reserved key never returns, despite PMIX_IMMEDIATE and PMIX_TIMEOUT; both documents give an error."
- case: [query.local-only]
  profile: manual
  verdict: [fail]
  reason: "A query with a required PMIX_QUERY_LOCAL_ONLY goes to the host; only the manual forbids that."
- case: [query.no-results]
  verdict: [fail]
  reason: "A query that fails leaves the result arguments as they were; both documents set NULL and zero."
- case: [query.callback-array]
  profile: manual
  verdict: [fail]
  reason: "The callback's array comes with a release function, as the Standard says; only the manual makes it the caller's."
- case: [query.results-each-query, query.partial, query.partial-table, query.partial-queries]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS from the host reaches the caller without its results; both documents return what was found."
- case: [query.not-supported]
  verdict: [fail]
  reason: "Under a host without query the status is UNREACH; both documents give NOT_SUPPORTED."
- case: [query.support-levels/client, query.support-levels/tool, query.support-levels/two,
    query.support-levels/one-false, query.support-all-levels, query.support-functions/tool]
  verdict: [crash]
  reason: "The client dies of SIGSEGV on an attribute support query in the form that both documents give."
- case: [query.support-levels/server, query.support-levels/host]
  verdict: [crash, fail]
  reason: "Flaky: on an attribute support query in the form that both documents give, the server dies of SIGSEGV (37 of 40 runs) or the status is UNPACK_READ_PAST_END_OF_BUFFER."
- case: [query.support-functions/server, query.support-functions/host]
  verdict: [crash, unsupported]
  reason: "Flaky: on a function support query in the form that both documents give, the server dies of SIGSEGV (39 of 40 runs) or the status is UNPACK_READ_PAST_END_OF_BUFFER."
- case: [reserved.job]
  verdict: [fail]
  reason: "The map that the host registered is NOT_FOUND; the Standard lists it among the job's keys that PMIx_Get returns."
- case: [reserved.app-realm/by-member]
  verdict: [fail]
  reason: "APP_SIZE for a member of another application gives TIMEOUT; the Standard's application realm gives that application's size."
- case: [reserved.node-realm]
  verdict: [fail]
  reason: "NODEID of a process on another node, and HOSTNAME with NODE_INFO, are NOT_FOUND; the Standard's node and process realms give both."
- case: [store.null-proc]
  verdict: [crash]
  reason: "A NULL process crashes PMIx_Store_internal. Only the manual, which is newer, lets NULL stand for the caller."
- case: [commit.progress-stopped, fence.progress-stopped, get.progress-stopped, init.stop, init.stop-inactive,
    lookup.progress-stopped, publish.progress-stopped, put.progress-stopped, query.progress-stopped,
    store.progress-stopped, unpublish.progress-stopped]
  verdict: [unsupported]
  reason: "This release lacks a function that the case needs."
- case: [commit.in-callback, fence.null-callback, fence.would-block, fence.not-a-member, get.in-callback,
    get.long-key, init.finalize-uninitialized, init.finalize-in-callback, init.unsupported-directive,
    lookup.partial-denied, lookup.in-callback, lookup.partial-data, lookup.partial-nb, publish.in-callback,
    publish.group-id, put.in-callback, put.qualified, put.qualified-distinct, put.qualified-array,
    query.abi-mixed, query.in-callback, store.in-callback, unpublish.in-callback, unpublish.group-id]
  profile: standard
  verdict: [unsupported]
  reason: "It departs from something that only the manual asks."
- case: [fence.racing-rounds]
  verdict: [pass, unsupported]
  reason: "Flaky, 29 of 40 runs on a loaded machine: a rank that is still finalizing counts as lost to the next fence, which gives PARTIAL_SUCCESS (openpmix/openpmix#4113, a \"should\")."
- case: [fence.next-round]
  verdict: [unsupported]
  reason: "It departs from a \"should\" of the documents."
- case: [init.finalize-barrier, query.support-functions/client]
  verdict: [unsupported]
  reason: "It departs from a \"may\" of the documents."
- case: [init.conflict]
  verdict: [unsupported]
  reason: "It declines an optional function or directive."
- case: [query.cached]
  profile: manual
  verdict: [unsupported]
  reason: "It departs from a \"should\" of the documents."
- case: [store.reserved-key]
  profile: manual
  verdict: [unsupported]
  reason: "It declines an optional function or directive."
