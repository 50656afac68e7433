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
- case: [get.refresh, get.refresh-all, get.refresh-null-key]
  profile: manual
  verdict: [fail]
  reason: "GET_REFRESH_CACHE leaves the old value in place. Only the manual, which is newer, promises the new one."
- case: [get.static-values]
  verdict: [fail]
  reason: "GET_STATIC_VALUES succeeds with an allocated value; the PMIx_Get page and the Standard ask for the caller's storage or NOT_SUPPORTED."
- case: [get.static-nb]
  verdict: [pass, fail]
  reason: "Flaky, 27 of 40 runs: PMIx_Get_nb accepts a required GET_STATIC_VALUES; the Standard says that it cannot support it, and that such a directive is refused."
- case: [get.null-proc]
  verdict: [fail]
  reason: "With a NULL process, rank 0 reads rank 1's value; the PMIx_Get page and the Standard say that NULL is the caller."
- case: [get.null-key]
  profile: manual
  verdict: [fail]
  reason: "A NULL key brings the peer's reserved keys but nothing that it put. Only the manual, which is newer, asks for all its data."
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
- case: [query.abi-before-init]
  verdict: [fail]
  reason: "An ABI version query before PMIx_Init gives INIT; both documents answer it."
- case: [query.process-conflict]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
- case: [query.local-only]
  profile: manual
  verdict: [fail]
  reason: "A query with a required PMIX_QUERY_LOCAL_ONLY goes to the host; only the manual forbids that."
- case: [query.callback-array]
  profile: manual
  verdict: [fail]
  reason: "The callback's array comes with a release function, as the Standard says; only the manual makes it the caller's."
- case: [query.not-supported]
  verdict: [fail]
  reason: "Under a host without query the status is UNREACH; both documents give NOT_SUPPORTED."
- case: [reserved.job]
  verdict: [fail]
  reason: "The map that the host registered is NOT_FOUND; the Standard lists it among the job's keys that PMIx_Get returns."
- case: [reserved.other-namespace]
  verdict: [fail]
  reason: "A key that another known job lacks gives INVALID_NAMESPACE; the Standard's retrieval rules give NOT_FOUND."
- case: [reserved.app-realm/own]
  verdict: [fail]
  reason: "With a wildcard rank, a process of the second application gets the first one's size (5.0.8 does so under PRRTE too); the Standard's application realm gives the caller's own."
- case: [reserved.app-of-other-job]
  verdict: [fail]
  reason: "APP_SIZE of another known job gives INVALID_NAMESPACE (5.0.8 does so under PRRTE too); the Standard's application realm gives that of its first application."
- case: [reserved.node-realm]
  verdict: [fail]
  reason: "HOSTNAME by NODEID, and NODEID by HOSTNAME, are NOT_FOUND; the Standard's node realm lets either name the node."
- case: [store.null-proc]
  verdict: [crash]
  reason: "A NULL process crashes PMIx_Store_internal. Only the manual, which is newer, lets NULL stand for the caller."
- case: [commit.progress-stopped, fence.progress-stopped, get.progress-stopped, init.stop, init.stop-inactive,
    lookup.progress-stopped, publish.progress-stopped, put.progress-stopped, query.progress-stopped,
    store.progress-stopped, unpublish.progress-stopped]
  verdict: [unsupported]
  reason: "This release lacks a function that the case needs."
- case: [commit.in-callback, fence.null-callback, fence.would-block, fence.not-a-member, get.in-callback,
    init.finalize-uninitialized, init.finalize-in-callback, init.unsupported-directive, lookup.partial-denied,
    lookup.in-callback, lookup.partial-data, lookup.partial-nb, publish.in-callback, publish.group-id,
    put.in-callback, query.in-callback, store.in-callback, unpublish.in-callback, unpublish.group-id]
  profile: standard
  verdict: [unsupported]
  reason: "It departs from something that only the manual asks."
- case: [fence.racing-rounds]
  verdict: [pass, unsupported]
  reason: "Flaky, 20 of 40 runs on a loaded machine: a rank that is still finalizing counts as lost to the next fence, which gives PARTIAL_SUCCESS (openpmix/openpmix#4113, a \"should\")."
- case: [fence.next-round]
  verdict: [unsupported]
  reason: "It departs from a \"should\" of the documents."
- case: [init.finalize-barrier]
  verdict: [unsupported]
  reason: "It departs from a \"may\" of the documents."
- case: [init.conflict]
  verdict: [unsupported]
  reason: "It declines an optional function or directive."
- case: [query.cached]
  profile: manual
  verdict: [unsupported]
  reason: "It departs from a \"should\" of the documents."
- case: [query.support-levels, query.support-all-levels, query.support-functions]
  verdict: [unsupported]
  reason: "Attribute support is not reported."
