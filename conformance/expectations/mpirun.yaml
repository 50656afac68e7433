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
- case: [fence.required-directive]
  verdict: [fail]
  reason: "A fence with an unknown required directive succeeds; the Standard's pmix_server_fencenb_fn_t gives NOT_SUPPORTED."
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
  reason: "Flaky in 4.2.2, 2 of 40 runs under mpirun and 0 of 40 under srun: a get that races a local peer's commit gives NOT_FOUND; the Standard's retrieval rules hold it until the key comes."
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
- case: [lookup.in-callback, publish.in-callback, query.in-callback, unpublish.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking form never returns inside a callback; only the manual, which is newer, asks for WOULD_BLOCK."
- case: [lookup.several-keys]
  profile: manual
  verdict: [fail]
  reason: "Of two published keys, one lookup returns only the last; both documents return every key that is found."
- case: [lookup.partial-nb]
  profile: manual
  verdict: [fail]
  reason: "The callback gets SUCCESS when only some keys are found; both documents give PARTIAL_SUCCESS."
- case: [lookup.wait-all/zero]
  profile: manual
  verdict: [fail]
  reason: "A required PMIX_WAIT returns at the first key; both documents wait for all."
- case: [lookup.wait-all/one]
  profile: manual
  verdict: [fail]
  reason: "A required PMIX_WAIT of 1 returns at the first key, as the Standard says; only the manual waits for all."
- case: [lookup.timeout]
  verdict: [hang]
  reason: "A required PMIX_TIMEOUT is accepted, but the wait never ends; the Standard has it honoured or refused with NOT_SUPPORTED."
- case: [publish.access-list/by-user, publish.access-list/by-group]
  profile: manual
  verdict: [fail]
  reason: "A publish with a required access list gives ERROR; the Standard refuses a required directive with NOT_SUPPORTED."
- case: [publish.duplicate, publish.duplicate-after-unpublish]
  profile: manual
  verdict: [fail]
  reason: "A duplicate key in the same range is accepted; both documents give DUPLICATE_KEY."
- case: [publish.persist-proc]
  profile: manual
  verdict: [fail]
  reason: "Data with a required PERSIST_PROC is still there 5 s after its publisher ended; the Standard deletes it then."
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
- case: [query.process-conflict]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
- case: [query.no-results]
  verdict: [fail]
  reason: "A query that fails leaves the result arguments as they were; both documents set NULL and zero."
- case: [query.results-shape-table]
  verdict: [fail]
  reason: "The results are flat; both documents put each query's inside PMIX_QUERY_RESULTS."
- case: [query.success]
  verdict: [fail]
  reason: "PMIX_QUERY_NAMESPACES gives ERROR; both documents give the list, or NOT_FOUND for a key that is not supported."
- case: [query.partial-table]
  verdict: [fail]
  reason: "An unknown key beside a known one gives SUCCESS; both documents give PARTIAL_SUCCESS."
- case: [query.support-levels/client, query.support-levels/tool, query.support-levels/two,
    query.support-levels/one-false, query.support-all-levels, query.support-functions/tool]
  verdict: [crash]
  reason: "The client dies of SIGSEGV on an attribute support query in the form that both documents give."
- case: [query.support-levels/server, query.support-levels/host]
  verdict: [fail]
  reason: "An attribute support query in the form that both documents give ends in UNPACK_READ_PAST_END_OF_BUFFER."
- case: [reserved.job/session-id]
  verdict: [fail]
  reason: "SESSION_ID is NOT_FOUND, though the Standard requires it. 4.2.2 also loses it when a host does register it."
- case: [reserved.job/server-rank]
  verdict: [fail]
  reason: "The job's SERVER_RANK is a uint32; the Standard gives it the type pmix_rank_t."
- case: [reserved.job/node-map, reserved.job/proc-map]
  verdict: [fail]
  reason: "The map that the host registered is NOT_FOUND; the Standard lists it among the job's keys that PMIx_Get returns."
- case: [reserved.job/local-procs, reserved.job/aliases, reserved.process/reincarnation]
  verdict: [fail]
  reason: "The key is NOT_FOUND; the Standard's PMIx_server_register_nspace requires it of every host."
- case: [reserved.job/oversubscribed]
  verdict: [fail]
  reason: "NODE_OVERSUBSCRIBED is NOT_FOUND on a node with room; the Standard's PMIx_server_register_nspace requires it for every node."
- case: [reserved.nspace]
  verdict: [hang]
  reason: "A get of NSPACE with a NULL process never returns (4.2.2 does so under any host); the Standard's process realm gives the caller's namespace."
- case: [reserved.node-realm]
  verdict: [fail]
  reason: "NODEID of a process on another node, and HOSTNAME with NODE_INFO, are NOT_FOUND; the Standard's node and process realms give both."
- case: [store.null-proc]
  verdict: [crash]
  reason: "A NULL process crashes PMIx_Store_internal. Only the manual, which is newer, lets NULL stand for the caller."
- case: [unpublish.all]
  profile: manual
  verdict: [fail]
  reason: "NULL keys give BAD_PARAM; both documents remove all of the caller's data."
- case: [commit.progress-stopped, fence.progress-stopped, get.progress-stopped, init.stop, init.stop-inactive,
    lookup.progress-stopped, publish.progress-stopped, put.progress-stopped, query.progress-stopped,
    store.progress-stopped, unpublish.progress-stopped]
  verdict: [unsupported]
  reason: "This release lacks a function that the case needs."
- case: [commit.in-callback, fence.null-callback, fence.would-block, fence.not-a-member, get.in-callback,
    get.long-key, init.finalize-uninitialized, init.finalize-in-callback, init.unsupported-directive,
    lookup.in-callback, lookup.several-keys, lookup.partial, lookup.partial-nb, lookup.wait-all/zero,
    publish.access-list/by-user, publish.access-list/by-group, publish.duplicate,
    publish.duplicate-after-unpublish, publish.in-callback, publish.persist-proc, put.in-callback,
    put.qualified, put.qualified-distinct, put.qualified-array, query.abi-mixed, query.in-callback,
    store.in-callback, unpublish.in-callback, unpublish.all]
  profile: standard
  verdict: [unsupported]
  reason: "It departs from something that only the manual asks."
- case: [fence.racing-rounds]
  verdict: [pass, unsupported]
  reason: "Flaky, 19 of 20 runs on a loaded machine: a rank that is still finalizing counts as lost to the next fence, which gives PARTIAL_SUCCESS (openpmix/openpmix#4113, a \"should\")."
- case: [fence.lost-elsewhere]
  verdict: [pass, unsupported]
  reason: "Flaky, 37 of 40 runs: the fence gives SUCCESS though a member has exited, unless the launcher ends the job first (a \"should\")."
- case: [fence.next-round, fence.lost-before/disconnect]
  verdict: [unsupported]
  reason: "It departs from a \"should\" of the documents."
- case: [fence.timeout, get.timeout/other-node-blocking, get.timeout/other-node-nb, init.finalize-barrier,
    lookup.range-node-namespace/proc-local-proc-local, lookup.range-node-namespace/proc-local-local,
    lookup.range-node-namespace/proc-local-namespace, lookup.range-node-namespace/proc-local-session,
    lookup.range-node-namespace/proc-local-global, lookup.range-node-namespace/local-proc-local,
    lookup.range-node-namespace/namespace-proc-local, lookup.range-node-namespace/session-proc-local,
    lookup.range-node-namespace/global-proc-local, lookup.range-namespace/proc-local-proc-local,
    lookup.range-namespace/proc-local-namespace, lookup.range-namespace/proc-local-session,
    lookup.range-namespace/proc-local-global, lookup.range-namespace/namespace-proc-local,
    lookup.range-namespace/session-proc-local, lookup.range-namespace/global-proc-local, lookup.range-rm,
    lookup.wait-out-of-range, publish.range-rm, query.supported-qualifiers, query.supported-keys,
    query.proc-table, query.proc-table-nodes, query.local-proc-table, query.local-proc-table-named,
    query.support-functions/client, query.support-functions/server, query.support-functions/host]
  verdict: [unsupported]
  reason: "It departs from a \"may\" of the documents."
- case: [get.waits-for-key-remote, init.conflict, lookup.range-unrequired, lookup.range-custom,
    lookup.wait-all-unrequired, lookup.wait-timeout, publish.range-unrequired, publish.range-custom,
    query.process-forms, query.ignored-qualifiers, query.realm-qualifiers, query.result-only-keys,
    query.process-every-key, query.avail-servers, query.authorizations, query.job-status,
    query.resolve-peers-remote, query.proc-realm, query.partial, query.partial-queries, query.not-found,
    reserved.optional/cluster-id, reserved.optional/rm-name, reserved.optional/rm-version,
    reserved.optional/cmd-line, reserved.optional/num-slots, reserved.optional/allocated-nodes,
    reserved.optional/allocated-list, reserved.binding/package-rank]
  verdict: [unsupported]
  reason: "It declines an optional function or directive."
- case: [query.caller-owns, query.callback-array, query.duplicate-keys, query.results-shape,
    query.results-each-query]
  verdict: [unsupported]
  reason: "The namespaces cannot be queried."
- case: [reserved.binding/cpuset, reserved.binding/locality]
  verdict: [unsupported]
  reason: "The process is not bound."
- case: [store.reserved-key]
  profile: manual
  verdict: [unsupported]
  reason: "It declines an optional function or directive."
- case: [fence.collect-namespaces, fence.namespaces, fence.namespaces-apart, get.other-namespace,
    init.short-jobs, lookup.no-permissions, lookup.partial-denied, lookup.range-node-session,
    lookup.range-session, publish.duplicate-other-job, publish.other-namespace, publish.persist-app-ends,
    publish.persist-default, publish.persist-session, query.cached, query.refresh, query.namespaces,
    query.namespace-info, query.resolve-peers, query.session-realm, query.job-realm, reserved.other-namespace,
    reserved.session-realm]
  verdict: [skip]
  reason: "It has several jobs, which need a server to share (--dvm)."
- case: [fence.directives-passed, fence.local-status, get.direct-modex, lookup.user-id, lookup.group-id,
    lookup.forged-user-id, lookup.directives-passed, publish.user-id, publish.group-id,
    publish.forged-user-id, publish.directives-passed, query.forwarded, unpublish.user-id, unpublish.group-id,
    unpublish.forged-user-id, unpublish.directives-passed]
  verdict: [skip]
  reason: "It looks at what the library passes to its host, which only --library shows."
- case: [get.no-direct-modex, lookup.no-datastore, publish.no-datastore, query.abi-local, query.local-only,
    query.spawn-support-none, query.debug-support-none, query.num-psets, query.pset-names,
    query.pset-membership, query.queues, query.allocations, query.alloc-properties, query.resource-blocks,
    query.time-remaining, query.devices, query.not-supported, query.storage-list, query.storage-property,
    query.storage-access-type, query.memory-usage, query.proc-resource-usage, query.node-resource-usage,
    query.daemon-memory, query.client-avg-memory, query.report-avg, query.report-minmax,
    reserved.unknown-namespace-no-modex, unpublish.no-datastore]
  verdict: [skip]
  reason: "It describes a host or resources that a launcher cannot be given."
- case: [init.unreachable]
  verdict: [skip]
  reason: "A launcher's process cannot be cut off before it has connected."
- case: [lookup.same-user, lookup.range-node-session-other-user, lookup.range-session-other-user,
    lookup.range-node-other-user, lookup.range-none-other-user, publish.access-other-user]
  verdict: [skip]
  reason: "A launcher's jobs all run as the real user."
- case: [lookup.range-node, lookup.range-none, lookup.default-range, publish.persist-session-ends,
    publish.persist-indef, publish.default-range]
  verdict: [skip]
  reason: "A launcher's jobs are all in one session, which it numbers."
- case: [put.qualified-scope, put.mixed-scopes, query.node-realm]
  verdict: [skip]
  reason: "The launcher cannot start a job on 2 nodes."
- case: [query.resolve-node, query.available-slots]
  verdict: [skip]
  reason: "It needs particular nodes."
- case: [query.app-realm, reserved.applications, reserved.app-realm, reserved.app-of-other-job]
  verdict: [skip]
  reason: "It needs particular applications."
- case: [reserved.placement/cyclic]
  verdict: [skip]
  reason: "The launcher placed the ranks otherwise than it needs."
