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
- case: [fence.not-a-member]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; only the manual asks for an error."
- case: [get.refresh/same-node-blocking, get.refresh/same-node-nb, get.refresh-all/same-node,
    get.refresh-null-key/same-node]
  profile: manual
  verdict: [fail]
  reason: "GET_REFRESH_CACHE leaves the old value in place. Only the manual, which is newer, promises the new one."
- case: [get.static-values]
  verdict: [fail]
  reason: "GET_STATIC_VALUES succeeds with an allocated value; the PMIx_Get page and the Standard ask for the caller's storage or NOT_SUPPORTED."
- case: [get.static-nb]
  verdict: [pass, fail]
  reason: "Flaky, 15 of 20 runs: PMIx_Get_nb accepts a required GET_STATIC_VALUES; the Standard says that it cannot support it, and that such a directive is refused."
- case: [get.null-proc]
  verdict: [fail]
  reason: "With a NULL process, rank 0 reads rank 1's value; the PMIx_Get page and the Standard say that NULL is the caller."
- case: [get.null-key/same-node]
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
- case: [lookup.no-permissions, lookup.partial-denied]
  profile: manual
  verdict: [fail]
  reason: "A required access list is accepted and then ignored; the Standard's retrieval rules deny the requester."
- case: [lookup.in-callback, publish.in-callback, query.in-callback, unpublish.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking form never returns inside a callback; only the manual, which is newer, asks for WOULD_BLOCK."
- case: [lookup.partial-data, lookup.partial-nb]
  profile: manual
  verdict: [fail]
  reason: "PARTIAL_SUCCESS comes without the data that was found; the PMIx_Lookup page and the Standard return it."
- case: [lookup.partial]
  profile: manual
  verdict: [fail]
  reason: "A blocking lookup that finds some keys gives PARTIAL_SUCCESS, as the Standard says; only the manual asks for SUCCESS."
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
- case: [publish.duplicate, publish.duplicate-other-job, publish.duplicate-after-unpublish]
  profile: manual
  verdict: [fail]
  reason: "A duplicate key in the same range is accepted; both documents give DUPLICATE_KEY."
- case: [publish.persist-proc]
  profile: manual
  verdict: [fail]
  reason: "Data with a required PERSIST_PROC is still there 5 s after its publisher ended; the Standard deletes it then."
- case: [publish.persist-app-ends]
  profile: manual
  verdict: [fail]
  reason: "Data with a required PERSIST_APP outlives its application and hides a new value; the Standard deletes it."
- case: [publish.persist-default]
  profile: manual
  verdict: [fail]
  reason: "By default data outlives its application; the PMIx_Publish page gives PERSIST_APP (the Standard also allows SESSION)."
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
- case: [query.callback-array]
  profile: manual
  verdict: [fail]
  reason: "The callback's array comes with a release function, as the Standard says; only the manual makes it the caller's."
- case: [query.results-shape, query.results-shape-table]
  verdict: [fail]
  reason: "The results are flat; both documents put each query's inside PMIX_QUERY_RESULTS."
- case: [query.results-each-query, query.partial, query.partial-table, query.partial-queries]
  verdict: [fail]
  reason: "One unknown key fails the whole query with NOT_SUPPORTED; both documents give PARTIAL_SUCCESS."
- case: [query.not-found]
  verdict: [fail]
  reason: "Unknown keys give NOT_SUPPORTED from a host that takes queries; both documents treat them as not found."
- case: [reserved.job/server-nspace]
  verdict: [fail]
  reason: "SERVER_NSPACE is found for the caller's rank but not for the job; the Standard's PMIx_server_register_nspace requires it in the job realm."
- case: [reserved.job/server-rank]
  verdict: [fail]
  reason: "SERVER_RANK is found for the caller's rank but not for the job; the Standard's PMIx_server_register_nspace requires it in the job realm."
- case: [reserved.job/node-map, reserved.job/proc-map]
  verdict: [fail]
  reason: "The map that the host registered is NOT_FOUND; the Standard lists it among the job's keys that PMIx_Get returns."
- case: [reserved.job/oversubscribed]
  verdict: [fail]
  reason: "NODE_OVERSUBSCRIBED is NOT_FOUND on a node with room; the Standard's PMIx_server_register_nspace requires it for every node."
- case: [reserved.nspace]
  verdict: [fail]
  reason: "A get of NSPACE with a NULL process is NOT_FOUND (5.0.8 does so under any host); the Standard's process realm gives the caller's namespace."
- case: [reserved.other-namespace]
  verdict: [fail]
  reason: "A key that another known job lacks gives INVALID_NAMESPACE; the Standard's retrieval rules give NOT_FOUND."
- case: [store.null-proc]
  verdict: [crash]
  reason: "A NULL process crashes PMIx_Store_internal. Only the manual, which is newer, lets NULL stand for the caller."
- case: [unpublish.range]
  profile: manual
  verdict: [fail]
  reason: "An unpublish in the default range removes NAMESPACE data; only the manual demands that the ranges match."
- case: [commit.progress-stopped, fence.progress-stopped, get.progress-stopped, init.stop, init.stop-inactive,
    lookup.progress-stopped, publish.progress-stopped, put.progress-stopped, query.progress-stopped,
    store.progress-stopped, unpublish.progress-stopped]
  verdict: [unsupported]
  reason: "This release lacks a function that the case needs."
- case: [commit.in-callback, fence.null-callback, fence.would-block, fence.not-a-member, get.in-callback,
    init.finalize-uninitialized, init.finalize-in-callback, init.unsupported-directive, lookup.no-permissions,
    lookup.partial-denied, lookup.in-callback, lookup.partial-data, lookup.partial-nb, lookup.wait-all/zero,
    publish.duplicate, publish.duplicate-other-job, publish.duplicate-after-unpublish, publish.in-callback,
    publish.persist-proc, publish.persist-app-ends, put.in-callback, query.in-callback, store.in-callback,
    unpublish.in-callback]
  profile: standard
  verdict: [unsupported]
  reason: "It departs from something that only the manual asks."
- case: [fence.racing-rounds]
  verdict: [pass, unsupported]
  reason: "Flaky, 16 of 20 runs on a loaded machine: a rank that is still finalizing counts as lost to the next fence, which gives PARTIAL_SUCCESS (openpmix/openpmix#4113, a \"should\")."
- case: [fence.next-round, fence.lost-while-waiting, fence.lost-before/disconnect]
  verdict: [unsupported]
  reason: "It departs from a \"should\" of the documents."
- case: [init.finalize-barrier, lookup.range-node-namespace/local-proc-local,
    lookup.range-node-namespace/namespace-proc-local, lookup.range-node-namespace/session-proc-local,
    lookup.range-node-namespace/global-proc-local, lookup.range-node-session/local-proc-local,
    lookup.range-node-session/local-namespace, lookup.range-node-session/session-proc-local,
    lookup.range-node-session/session-namespace, lookup.range-node-session/global-proc-local,
    lookup.range-node-session/global-namespace, lookup.range-rm, query.supported-qualifiers,
    query.avail-servers, query.namespace-info]
  verdict: [unsupported]
  reason: "It departs from a \"may\" of the documents."
- case: [init.conflict, lookup.range-unrequired, lookup.range-custom, lookup.wait-all-unrequired,
    lookup.wait-timeout, publish.range-custom, query.process-every-key, query.supported-keys,
    query.authorizations, query.job-status, query.proc-realm, reserved.optional/cluster-id,
    reserved.optional/rm-name, reserved.optional/rm-version, reserved.optional/cmd-line,
    reserved.optional/num-slots, reserved.optional/allocated-nodes, reserved.optional/allocated-list,
    reserved.binding/package-rank]
  verdict: [unsupported]
  reason: "It declines an optional function or directive."
- case: [query.cached]
  profile: manual
  verdict: [unsupported]
  reason: "It departs from a \"should\" of the documents."
- case: [query.support-levels, query.support-all-levels, query.support-functions]
  verdict: [unsupported]
  reason: "Attribute support is not reported."
- case: [reserved.binding/cpuset, reserved.binding/locality]
  verdict: [unsupported]
  reason: "The process is not bound."
- case: [unpublish.range]
  profile: standard
  verdict: [unsupported]
  reason: "It declines an optional function or directive."
- case: [commit.all-staged/other-node, commit.accumulates/other-node, commit.last-value/other-node,
    fence.across-nodes, fence.collect, fence.collect-namespaces, fence.collect-committed,
    fence.collect-cumulative, fence.no-collect, fence.timeout, fence.required-directive, fence.lost-elsewhere,
    fence.overlapping-subsets, fence.namespaces-apart, get.cached/other-node, get.refresh/other-node-blocking,
    get.refresh/other-node-nb, get.refresh-all/other-node, get.refresh-null-key/other-node,
    get.refresh-miss/other-node, get.optional-miss/other-node-blocking, get.optional-miss/other-node-nb,
    get.immediate-miss/other-node-blocking, get.immediate-miss/other-node-nb, get.optional-hit/other-node,
    get.immediate-hit/other-node, get.by-process, get.null-key/other-node, get.other-namespace,
    get.rank-undef/other-node-blocking, get.rank-undef/other-node-nb, get.waits-remote,
    get.waits-for-key-remote, get.timeout/other-node-blocking, get.timeout/other-node-nb, get.direct-fetch,
    lookup.range-namespace, lookup.range-session, publish.several-keys, put.qualified/other-node,
    put.qualified-distinct/other-node, put.qualified-scope, put.global-other-node, put.remote-other-node,
    put.local-other-node, put.internal-other-node, put.mixed-scopes, put.staged/other-node, put.strings,
    put.scalars, put.compounds, put.large-value, put.replaces/other-node, query.proc-table-nodes,
    query.local-proc-table, query.local-proc-table-named, query.resolve-peers-remote, query.session-realm,
    query.node-realm, reserved.placement/block, reserved.placement/cyclic, reserved.session-realm,
    reserved.node-realm, reserved.proc-realm, store.private/other-node]
  verdict: [skip]
  reason: "The launcher placed the ranks otherwise than it needs."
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
- case: [query.resolve-node, query.available-slots]
  verdict: [skip]
  reason: "It needs particular nodes."
- case: [query.app-realm, reserved.applications, reserved.app-realm, reserved.app-of-other-job]
  verdict: [skip]
  reason: "It needs particular applications."
