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
- case: [abort.peer]
  verdict: [fail]
  reason: "PMIx_Abort gives SUCCESS while its target still runs; in both documents SUCCESS means that it has ended."
- case: [abort.whole-job]
  verdict: [fail]
  reason: "PMIx_Abort returns SUCCESS to a caller that is among its targets; both documents say that it does not return."
- case: [abort.would-block, connect.would-block, disconnect.would-block, resolve.would-block,
    spawn.would-block]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
- case: [allocation.in-callback, control.in-callback, log.in-callback, monitor.in-callback,
    session.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call from a callback never returns; the manual gives WOULD_BLOCK."
- case: [allocation.own-scheduler/controller]
  profile: manual
  verdict: [fail]
  reason: "A system controller's own request goes to its host; the manual gives NOT_SUPPORTED when it has no scheduler."
- case: [connect.group, disconnect.group]
  profile: manual
  verdict: [fail]
  reason: "The group over two jobs that the case begins with is refused with BAD_PARAM; both documents let a group span namespaces."
- case: [connect.not-a-member, disconnect.not-a-member]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; the manual asks for an error."
- case: [connect.unsynced-process]
  verdict: [fail]
  reason: "No event comes when a connected process finalises or exits; both documents require PROC_TERM_WO_SYNC."
- case: [control.cleanup-empty]
  verdict: [fail]
  reason: "PMIX_CLEANUP_EMPTY gives NOT_SUPPORTED; the manual and the Standard require it of a host that has job control."
- case: [control.cleanup-ignore]
  verdict: [fail]
  reason: "PMIX_CLEANUP_IGNORE loses the server, and the call gives COMM_FAILURE; the manual and the Standard require it of a host that has job control."
- case: [control.only-targets, control.no-targets]
  verdict: [fail, crash]
  reason: "A kill also ends processes of another job, which it does not name; both documents apply it to its targets."
- case: [control.terminate, control.pause]
  verdict: [fail]
  reason: "It takes signals, but gives NOT_SUPPORTED for this action; the manual and the Standard require it of a host that has job control."
- case: [data.before-init/copy, data.before-init/load]
  verdict: [crash]
  reason: "Before PMIx_Init these PMIx_Data functions crash; only the manual, which is newer, asks for INIT."
- case: [data.before-init/pack]
  profile: manual
  verdict: [fail]
  reason: "Before PMIx_Init, pack and unpack give NOT_FOUND; only the manual, which is newer, asks for INIT."
- case: [data.compress-before-init]
  verdict: [crash]
  reason: "PMIx_Data_compress crashes before PMIx_Init; only the manual says that it then produces nothing."
- case: [data.compress-null]
  profile: manual
  verdict: [fail]
  reason: "For NULL input, compress and decompress return true; by the manual they produce nothing then, and true means that they did."
- case: [data.copy-payload-null]
  verdict: [crash]
  reason: "PMIx_Data_copy_payload crashes on a NULL source; only the manual, which is newer, asks for SUCCESS."
- case: [data.copy-types/query]
  verdict: [fail]
  reason: "The copy of a query with two qualifiers has only the first, with a count of two; both documents ask for a full copy."
- case: [data.embed-null-payload]
  profile: standard
  verdict: [fail]
  reason: "PMIx_Data_embed takes a NULL payload, as the manual has it; the Standard asks for BAD_PARAM."
- case: [data.pack-nested]
  profile: manual
  verdict: [fail]
  reason: "An array whose elements are arrays gives NOMEM; only the manual, which is newer, allows that element type."
- case: [data.pack-null/buffer, data.unpack-null/buffer]
  verdict: [crash]
  reason: "A NULL buffer crashes pack and unpack; both documents ask for BAD_PARAM."
- case: [data.pack-types/flags, data.pack-types/regattr]
  verdict: [fail]
  reason: "A pmix_data_type_t, alone or in a pmix_regattr_t, is unpacked as another number; both documents ask for what was packed."
- case: [data.pack-types/proc-info]
  verdict: [fail]
  reason: "A pmix_proc_info_t is unpacked with exit_code 0; both documents ask for what was packed."
- case: [data.print-types/app]
  verdict: [fail]
  reason: "Printing a pmix_app_t gives SUCCESS and no string; both documents ask for one."
- case: [data.print-unknown-type]
  verdict: [fail]
  reason: "Printing an unknown type gives UNKNOWN_DATA_TYPE; both documents ask for BAD_PARAM."
- case: [data.unpack-mismatch]
  verdict: [fail]
  reason: "A PMIX_UINT32 is unpacked as a PMIX_BOOL with SUCCESS; both documents ask for an error."
- case: [disconnect.not-connected/blocking, disconnect.not-connected/nb]
  verdict: [fail]
  reason: "On one node, a set that was never connected disconnects with SUCCESS; both documents ask for INVALID_OPERATION."
- case: [disconnect.twice]
  verdict: [fail]
  reason: "A set that is no longer connected disconnects with SUCCESS; both documents ask for INVALID_OPERATION."
- case: [disconnect.uninitialized/nb]
  verdict: [crash]
  reason: "PMIx_Disconnect_nb before PMIx_Init dies of SIGSEGV; the manual asks for INIT."
- case: [event.before, event.after, event.neighbour-absent]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
- case: [event.cached-order]
  verdict: [fail]
  reason: "Kept events are delivered out of order; the Standard asks for the order in which the server received them."
- case: [event.chain-statuses]
  verdict: [fail]
  reason: "Later handlers are given the event's code in place of an earlier handler's status; the Standard asks for that status."
- case: [event.default-beside-specific]
  profile: manual
  verdict: [fail]
  reason: "A default handler runs after one for the code, as the Standard says; the manual asks for it to be skipped."
- case: [event.default-handler/from-client]
  verdict: [fail]
  reason: "A default handler that is a server's first registration gets nothing from that server (openpmix#4055); both documents ask for it to be called."
- case: [event.deregister-unknown]
  verdict: [fail]
  reason: "Deregistering an unknown reference gives SUCCESS; both documents ask for BAD_PARAM."
- case: [event.first/multi-code]
  verdict: [fail]
  reason: "After a first handler with several codes, the handlers with one code are skipped; both documents ask for them to run."
- case: [event.given-source/peer]
  verdict: [fail]
  reason: "Other processes are given the notifier as the source, not the one that it named; both documents ask for the one named."
- case: [event.in-callback/register, event.in-callback/deregister, event.handler-would-block]
  profile: manual
  verdict: [hang]
  reason: "A blocking call from an event handler hangs (openpmix#4123); the manual asks for WOULD_BLOCK."
- case: [event.notify-unheard/proc-local-nb]
  verdict: [fail]
  reason: "PMIx_Notify_event with range PROC_LOCAL calls back before it has returned; both documents forbid that."
- case: [event.null-info]
  verdict: [fail]
  reason: "A handler gets an info array for an event that had none; the Standard says that it is NULL."
- case: [event.oneshot]
  profile: manual
  verdict: [fail]
  reason: "EVENT_ONESHOT is ignored; the manual requires it."
- case: [event.range-two-jobs/namespace]
  verdict: [fail]
  reason: "An event with the range NAMESPACE reaches another job on the node; both documents keep it within the source's namespace."
- case: [event.source-range]
  verdict: [fail]
  reason: "A handler registered with RANGE is not called even for a source in that range; both documents require the attribute."
- case: [fabric.register-whatever-there-is]
  verdict: [fail]
  reason: "A registration that nobody could serve gives SUCCESS and an empty object; the Standard asks for an error, or the vendor, identifier and number of devices."
- case: [fabric.uninitialized/register_nb, topology.uninitialized/compute_distances_nb,
    topology.uninitialized/server_generate_locality_string]
  verdict: [crash]
  reason: "The call dies of SIGSEGV before the library has been initialised; the manual asks for INIT."
- case: [fabric.uninitialized/update_nb]
  verdict: [crash]
  reason: "PMIx_Fabric_update_nb before PMIx_Init dies of SIGSEGV; the manual asks for INIT."
- case: [fence.singleton]
  profile: manual
  verdict: [fail]
  reason: "A singleton's PMIx_Fence_nb gives UNREACH; the manual asks for OPERATION_SUCCEEDED."
- case: [group.construct-any-order/one-node, group.bootstrap/one-node]
  profile: manual
  verdict: [fail]
  reason: "A construct within one node that asks for no context id gives BAD_PARAM; both documents make that directive optional."
- case: [group.construct-from-group]
  profile: manual
  verdict: [fail, hang]
  reason: "A group's name among the members gives NOT_FOUND or never returns; the manual expands it to its members."
- case: [group.construct-id-directive]
  verdict: [crash]
  reason: "A construct that is named by GROUP_ID alone ends in SIGSEGV; the manual accepts the directive in place of the argument."
- case: [group.construct-no-results]
  verdict: [crash]
  reason: "PMIx_Group_construct with NULL for its results dies of SIGSEGV; the manual allows NULL."
- case: [group.construct-not-a-member]
  profile: manual
  verdict: [hang]
  reason: "A caller that is not among the members waits for ever; the manual asks for an error at once."
- case: [group.construct-waits, group.construct-subset/one-node, group.construct-namespaces/one-node,
    group.name-length, group.local-only]
  verdict: [fail]
  reason: "A construct within one node that asks for no context id gives BAD_PARAM; both documents make that directive optional."
- case: [group.fence/one-node]
  verdict: [hang]
  reason: "A fence that names a group never returns; both documents have the name stand for its members."
- case: [group.invite-all-or-nothing, group.invite-optional]
  profile: manual
  verdict: [hang]
  reason: "An invitation that somebody declines never ends; both documents have it end when all have answered."
- case: [group.invite-declined]
  verdict: [hang]
  reason: "An invitation that somebody declines never ends; both documents have it end when all have answered."
- case: [group.invite-forms-group/one-node]
  verdict: [fail, crash]
  reason: "CONSTRUCT_COMPLETE has no GROUP_MEMBERSHIP; both documents have it give the final membership."
- case: [group.invite-null-callback]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Group_invite_nb without a callback gives SUCCESS; the manual asks for BAD_PARAM."
- case: [group.invite-own-handler]
  verdict: [hang]
  reason: "A leader's own handler that ends the chain hides the acceptance from the library, and the invitation never ends (openpmix/openpmix#4059); both documents have it end when all have answered."
- case: [group.invite-waits/leader-unlisted]
  verdict: [fail]
  reason: "An invitation that does not list its leader ends one answer early; both documents have it wait for every invited process."
- case: [group.invite-waits/nb]
  verdict: [pass, crash, hang]
  reason: "The release function that PMIx_Group_invite_nb gives its callback locks a mutex that is not one, so whether the leader aborts depends on what is in its heap; both documents have the callback call it."
- case: [group.join-results-named, group.join-leader-lost]
  profile: manual
  verdict: [fail, crash]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
- case: [group.join-waits, group.invite-leader-aborts, group.invite-abort-event, group.invite-member-aborts]
  verdict: [fail, crash]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
- case: [group.leave-event/blocking, group.leave-event/nb, group.leave-range, group.leave-forgets,
    group.leave-shrinks/one-node, group.leave-during-destruct/one-node, group.leave-during-fence/tolerant,
    group.leave-during-fence/strict, group.callback-once/leave]
  verdict: [crash]
  reason: "PMIx_Group_leave dies of SIGSEGV; both documents have it raise GROUP_LEFT."
- case: [group.names]
  verdict: [fail]
  reason: "A get of GROUP_NAMES gives NOT_FOUND for a member of two groups; both documents have it list them."
- case: [group.null-name/construct]
  verdict: [fail, hang, crash]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
- case: [group.null-name/join, group.long-name/destruct, group.long-name/invite, group.long-name/join]
  profile: manual
  verdict: [fail, hang, crash]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
- case: [group.rank-order]
  profile: standard
  verdict: [fail]
  reason: "Ranks in a group are sorted; the Standard has them follow the array that was given."
- case: [group.shared-info/one-node]
  profile: manual
  verdict: [fail]
  reason: "A member's LOCAL_CID in GROUP_INFO is not found by the others; the manual shares it."
- case: [group.would-block]
  profile: manual
  verdict: [fail, hang]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
- case: [monitor.alert-names-file]
  verdict: [fail]
  reason: "A file alert does not name the file; the Standard has the event identify it."
- case: [monitor.code]
  verdict: [fail]
  reason: "The alert has the code MONITOR_HEARTBEAT_ALERT whatever was asked; the manual and the Standard have it carry the request's code."
- case: [monitor.default-range]
  verdict: [fail]
  reason: "The alert also reaches another namespace; the manual and the Standard make the namespace its default range."
- case: [monitor.no-results]
  profile: manual
  verdict: [fail]
  reason: "The pointer to the results is left as it was; the manual has it set to NULL on entry."
- case: [monitor.requester-told]
  verdict: [fail]
  reason: "The alert reaches the requester's peers but not the requester, whose handler the manual and the Standard have it call."
- case: [resolve.bad-param]
  verdict: [crash]
  reason: "A NULL place for a result causes SIGSEGV; the manual asks for BAD_PARAM."
- case: [resolve.no-nodes]
  profile: manual
  verdict: [fail]
  reason: "A namespace that is on no node gives NOT_FOUND or INVALID_NAMESPACE; the manual asks for SUCCESS and NULL."
- case: [security.without-server]
  verdict: [crash]
  reason: "PMIx_Validate_credential dies of SIGSEGV in a process that has lost its server; the manual has the library validate there."
- case: [server.host-required]
  verdict: [fail]
  reason: "Lookup and unpublish ignore an unknown required directive; the Standard has the host give NOT_SUPPORTED."
- case: [spawn.command-or-argv/argv]
  verdict: [crash]
  reason: "An application with an argv and no cmd causes SIGSEGV; the manual asks for only one of them."
- case: [spawn.origin/spawned]
  verdict: [fail]
  reason: "A spawned process has no SPAWNED; the Standard requires the host to register it."
- case: [spawn.parent-info/held]
  verdict: [fail]
  reason: "A spawned process has to ask for the data of its parent's job; the Standard has it receive a copy."
- case: [spawn.wdir/job]
  verdict: [fail]
  reason: "WDIR among the job's directives is ignored; both documents require it there as well as in an application's."
- case: [support.coord-create]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Coord_create sets up only the first element; the manual gives each its dimensions."
- case: [support.directive-required]
  verdict: [fail]
  reason: "PMIx_Get ignores an unknown directive that is marked required; both documents ask for an error."
- case: [support.info-array-end]
  verdict: [fail]
  reason: "PMIx_Info_create does not mark the last element; both documents give it PMIX_INFO_ARRAY_END."
- case: [support.list-insert-converted]
  profile: manual
  verdict: [fail]
  reason: "The converted array shares an inserted info's value; the manual's PMIx_Info_list_insert promises a deep copy."
- case: [support.string-bad-value]
  profile: manual
  verdict: [fail]
  reason: "A value of an unknown type is rendered as a string; only the manual, which is newer, asks for NULL."
- case: [support.value-compare-order]
  profile: manual
  verdict: [fail]
  reason: "The PMIX_INT32 1 does not compare as greater than -1; the manual compares by the type's semantics."
- case: [support.value-compare/array]
  profile: manual
  verdict: [fail]
  reason: "Two equal data arrays compare as unequal; the manual asks for PMIX_EQUAL."
- case: [support.value-load/proc-info]
  verdict: [fail]
  reason: "Loading a pmix_proc_info_t loses its state; both documents ask for a copy."
- case: [support.value-size-unknown-type]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Value_get_size gives SUCCESS for an unknown type; the manual asks for UNKNOWN_DATA_TYPE."
- case: [support.value-true-text, support.info-true-text]
  profile: manual
  verdict: [fail]
  reason: "Of the words for a boolean, y, t, n, f, enable and disable are not known; only the manual, which is newer, lists them."
- case: [support.value-unload-structure]
  profile: manual
  verdict: [fail]
  reason: "Unloading a byte object gives its bytes; only the manual, which is newer, asks for the structure."
- case: [topology.load-unknown-source]
  verdict: [fail]
  reason: "An unknown source gives the undocumented status -1366; both documents ask for NOT_SUPPORTED."
- case: [topology.parse-refused/bad-bitmap]
  profile: manual
  verdict: [fail]
  reason: "A bitmap that cannot be parsed gives SUCCESS and an empty set; the manual asks for BAD_PARAM."
- case: [topology.parse-refused/other-source]
  profile: manual
  verdict: [fail]
  reason: "A source that the caller has set is overwritten though it does not match; the manual asks for an error."
- case: [topology.uninitialized/server_generate_cpuset_string]
  profile: manual
  verdict: [fail]
  reason: "The call succeeds before the library has been initialised; the manual asks for INIT."
- case: [abort.all-or-none, control.checkpoint, control.checkpoint-timeout, control.checkpoint-method,
    control.cancel, control.define-pset, data.pack-types/resources, data.copy-types/numbers,
    data.copy-types/flags, data.copy-types/resources, data.print-types/resources, data.compress,
    event.process-failure, event.host-source, group.long-name/leave, group.invite-optional-lost,
    group.invite-failed, group.invite-notify, group.invite-leader-failed, group.invite-leader-selected,
    group.invite-no-leader, group.construct-optional/one-node, group.construct-optional-quiet,
    group.construct-fault-tolerant/one-node, group.construct-member-failed, group.construct-leader-told,
    group.construct-leader-failed, group.construct-abort/one-node, group.destruct-notify/one-node,
    group.destruct-notify-override, log.prefers-log2, monitor.sample-subject, monitor.sample-time,
    monitor.statistics, security.round-trip, security.validate-elsewhere, security.own-holder,
    server.host-attributes, session.unreachable, topology.locality-of-peers]
  verdict: [unsupported]
  reason: "It declines an optional function or directive."
- case: [abort.other-namespace, control.checkpoint-signal, group.construct-membership/one-node,
    group.context-id-event, group.membership-update, group.invite-timeout, group.invite-context-id,
    group.join-timeout, monitor.file-access, monitor.file-modify, monitor.send-heartbeat,
    monitor.heartbeat-drops, monitor.cancel, monitor.process-usage, monitor.target-pids, monitor.rate,
    monitor.proxy, progress.external, spawn.notify-completion, spawn.notify-failure,
    spawn.notify-job-events, spawn.notify-process-ends, spawn.silent-termination,
    spawn.failure-status/folder, spawn.envar/set, spawn.envar/prepend, spawn.envar/append,
    spawn.envar/first, topology.cpuset-bitmap-key, topology.local-cpusets-key]
  verdict: [unsupported]
  reason: "It departs from a \"may\" of the documents."
- case: [abort.progress-stopped, allocation.progress-stopped, block.uninitialized, block.unreachable,
    block.progress-stopped, block.in-callback, block.callback-once, block.own-scheduler,
    connect.progress-stopped, control.progress-stopped, data.pack-stopped, disconnect.progress-stopped,
    event.progress-stopped, init.stop-flush, monitor.progress-stopped, monitor.heartbeat-silent/stopped,
    resolve.progress-stopped, security.progress-stopped, server.regex2-uninitialized,
    server.uninitialized/job-info, session.progress-stopped, spawn.progress-stopped, support.rank-valid,
    support.construct/resources, support.construct/regex, support.construct/fabric, support.pdata-load,
    support.strings-listed/operations, support.strings-listed/inheritance, support.string-resource-unit,
    support.number, support.number-not-numeric, support.number-sign, support.number-real,
    support.list-add-value, support.list-unique, support.list-size,
    topology.uninitialized/server_generate_cpuset, topology.progress-stopped]
  verdict: [unsupported]
  reason: "This release lacks a function that the case needs."
- case: [abort.would-block, allocation.in-callback, allocation.own-scheduler/controller,
    connect.not-a-member, connect.group, connect.would-block, control.in-callback, data.pack-nested,
    data.before-init/pack, data.compress-null, disconnect.not-a-member, disconnect.group,
    disconnect.would-block, event.in-callback/register, event.in-callback/deregister,
    event.handler-would-block, event.oneshot, fence.singleton, group.construct-any-order/one-node,
    group.construct-from-group, group.construct-not-a-member, group.bootstrap/one-node,
    group.shared-info/one-node, group.null-name/join, group.long-name/destruct, group.long-name/invite,
    group.long-name/join, group.would-block, group.invite-null-callback, group.invite-all-or-nothing,
    group.invite-optional, group.join-results-named, group.join-leader-lost, log.in-callback,
    monitor.in-callback, monitor.no-results, resolve.no-nodes, resolve.would-block, session.in-callback,
    spawn.would-block, support.coord-create, support.string-bad-value, support.value-unload-structure,
    support.value-compare/array, support.value-compare-order, support.value-true-text,
    support.value-size-unknown-type, support.info-true-text, support.list-insert-converted,
    topology.parse-refused/bad-bitmap, topology.parse-refused/other-source,
    topology.uninitialized/server_generate_cpuset_string]
  profile: standard
  verdict: [unsupported]
  reason: "It departs from something that only the manual asks."
- case: [control.cleanup-conflict]
  verdict: [unsupported]
  reason: "It departs from a \"should\" of the documents."
- case: [abort.host-fails, allocation.no-results, allocation.host-refuses, allocation.by-server,
    block.host-refuses, connect.host-fails, control.host-refuses, control.by-server, disconnect.host-fails,
    event.node-down, event.environment-on-request, event.environment-cached,
    event.default-handler/from-host, event.host-notifies, event.host-handlers, fabric.host-error,
    fabric.update-sees-change, fabric.update-no-host, fabric.updated-event, fabric.update-waits-for-handler,
    fabric.pending-event, fence.host-failure, group.upcall-failure, iof.server-stopped, iof.cache,
    iof.cache-drop, iof.pull-only-named, iof.pull-answered-later, iof.deregister, iof.deregister-server,
    iof.deliver-blocking, iof.deliver-plain-server, iof.deliver-info, iof.push-blocking, iof.flow,
    iof.flow-source, iof.flow-channel, iof.flow-blocking, log.host-refuses, monitor.server-heartbeat,
    pset.status, pset.define-event, pset.define-local, pset.define-recorded, pset.define-copies,
    pset.delete-event, pset.delete-removes, pset.delete-unknown, pset.progress-stopped, pset.would-block,
    security.without-host/server, security.host-refuses, server.registered, server.lone-entries,
    server.registered-query, server.raw-maps, server.derived, server.connected, server.finalized,
    server.finalized-not-on-exit, server.connected-holds, server.finalized-holds, server.connected-refused,
    server.connected-older-slot, server.no-module, server.identity, server.init-attributes,
    server.init-unsupported, server.init-counted, server.init-adopts-module, server.finalize-disconnects,
    server.finalize-stops-listening, server.finalize-uninitialized, server.in-callback,
    server.attributes-reported, server.attributes-repeated, server.fence-procs, server.fence-blobs,
    server.fence-data-owned, server.direct-modex, server.modex-early-callback, server.modex-infos,
    server.modex-not-done, server.dmodex-waits, server.dmodex-waits-unknown, server.dmodex-wildcard,
    server.dmodex-null, server.regex-form, server.regex-pack, server.maps, server.regex2-round-trip,
    server.regex2-variants, server.regex2-null, server.no-info, server.nodata, server.data-later,
    server.late-client, server.client-first, server.nspace-purged, server.nspace-clients-purged,
    server.client-purged, server.client-unknown, server.client-credentials, server.fork-in-place,
    server.fork-forwarded, server.resources-every-job, server.resources-overridden,
    server.resources-node-array, server.resources-group-context, server.resources-group-endpoints,
    server.resources-removed, server.resources-retracted, server.resources-node-removed,
    server.resources-alias, server.resources-device-removed, server.resources-pruned-later,
    server.inventory, server.inventory-readable, server.job-info, server.setup, server.setup-attributes,
    server.setup-fabric, server.setup-null-nspace, server.support-stored, server.progress-stopped,
    server.blocking, server.callback, server.gone-callback, server.gone-progress-stopped,
    server.upcall-held, server.upcall-refused, server.upcall-done, server.upcall-arguments,
    server.upcall-required, server.upcall-results-copied, server.query-arguments, server.query-ids,
    server.others-served, session.host-refuses, spawn.host-fails, tool.host-asked, tool.finalize-restart,
    tool.finalize-closes, tool.finalize-bounded, tool.by-file, tool.by-uri, tool.by-tcp-uri,
    tool.by-uri-file, tool.two-uris, tool.by-pid, tool.system, tool.no-fallback, tool.precedence,
    tool.files, tool.variable-file-exists, tool.attach-keeps-primary, tool.attach-primary,
    tool.attach-again, tool.servers-order, tool.disconnect, tool.disconnect-primary, tool.is-connected,
    tool.set-server, topology.generate-prefix, topology.generate-round-trip, topology.generate-unbound,
    topology.generate-null, topology.generate-refused, topology.generate-cpuset-malformed,
    topology.locality, topology.locality-takes-generated]
  verdict: [skip]
  reason: "It acts on the host, which only --library allows."
- case: [abort.no-host, allocation.no-host, allocation.blocks, allocation.queue, allocation.new,
    allocation.independent, allocation.time-format, allocation.by-id, allocation.extend-nodes,
    allocation.extend-time, allocation.release, allocation.reacquire, block.define, block.extend,
    block.remove, block.delete, block.unique, block.no-host, control.no-host, control.denial,
    fabric.unreachable, fabric.progress-stopped, fabric.in-callback, fabric.key, fabric.switch-peers,
    fabric.keys-at-start, fabric.key-any-process, fabric.devices, fabric.register, fabric.select,
    fabric.name, fabric.index, fabric.optional-entries, fabric.cost-matrix, fabric.without-host,
    fabric.host-device-index, fabric.deregister, fabric.update, group.not-supported,
    group.invite-without-context-id, iof.push-unsupported, log.partial, log.required-channel, log.syslog,
    log.local-syslog, log.global-syslog, log.syslog-fallback, log.syslog-priority, log.once, log.email,
    log.job-record, log.global-datastore, log.no-channel, monitor.no-host, monitor.sample-subject-devices,
    monitor.sample-time-devices, monitor.statistics-devices, monitor.disk-usage, monitor.network-usage,
    pset.names, pset.consistent, pset.no-link-to-group, resolve.without-host, security.type,
    security.host-info, security.timeout, security.without-host/client, security.connection-lost,
    security.in-callback, session.no-host, spawn.app-directives-passed, spawn.no-host, storage.attribute,
    storage.by-get, tool.spawn-unsupported, tool.host-without-hook, tool.upcall-either-form]
  verdict: [skip]
  reason: "It describes a host or resources that a launcher cannot be given."
- case: [abort.passed, allocation.requestor, allocation.user-id, allocation.group-id,
    allocation.directive-passed, allocation.attributes-passed, block.requestor, block.arguments-passed,
    block.no-units, connect.directives-passed, connect.local-status, control.connection-lost,
    control.requestor, control.user-id, control.group-id, control.directives-passed, control.targets-passed,
    control.results-optional, disconnect.directives-passed, disconnect.local-status, event.no-echo,
    event.upcall-notify, event.stays-local, event.upcall-register, event.upcall-register-user,
    event.upcall-register-attributes, event.upcall-register-once, event.upcall-register-job-codes,
    event.upcall-register-own-codes, event.upcall-deregister, event.upcall-deregister-last,
    fabric.forwarded, fabric.update-names-index, group.upcall, iof.upcall-pull-user, iof.deregister-upcall,
    iof.upcall-push-user, log.requestor, log.user-id, log.group-id, log.passed, log.order, log.either-slot,
    monitor.host-refuses, monitor.requestor, monitor.user-id, monitor.group-id, monitor.passed,
    monitor.results, monitor.denial, monitor.kept-from-host, monitor.nothing-to-report, security.get-upcall,
    security.validate-upcall, session.requestor, session.arguments-passed, session.results, spawn.passed,
    spawn.requester-kind, support.directive-passed-up, tool.upcall-user, tool.upcall-name,
    tool.upcall-credential, tool.upcall-version]
  verdict: [skip]
  reason: "It looks at what the library passes to its host, which only --library shows."
- case: [allocation.node-list, allocation.exclude, allocation.memory, allocation.not-waiting,
    allocation.on-behalf, allocation.results, allocation.denial, allocation.num-nodes, allocation.num-cpus,
    allocation.time, allocation.request-id, allocation.released-together, allocation.cancel,
    allocation.spawn, block.in-allocation, connect.unsynced-job, connect.one-application,
    control.preemptible, debugger.daemons-placed, debugger.daemons-target, debugger.daemons-need-target,
    debugger.proc-table, debugger.nohup, debugger.job-events, debugger.job-end, debugger.stop-in-init,
    debugger.stop-some, debugger.stop-in-tool-init, debugger.ready-in-app, debugger.stop-on-exec,
    debugger.support-query, iof.host-kept, iof.host-keeps-input, iof.spawn-output, monitor.node-usage,
    resolve.no-peers, session.pause, session.signal, session.terminate, session.all, session.preempt,
    session.preempt-one, session.extend, session.instantiate, session.job-needs-app,
    session.connection-lost, spawn.timeout, spawn.no-oversubscribe, tool.spawns, tool.spawn-unconnected,
    tool.init-connects, tool.init-own-name, tool.init-namespace-alone, tool.init-rank-alone,
    tool.init-inherited-name, tool.init-null-proc, tool.init-do-not-connect, tool.init-unconnected-name,
    tool.init-optional, tool.init-optional-connects, tool.init-no-server, tool.init-counted,
    tool.init-again-connects, tool.init-retries, tool.init-connection-order, tool.init-scheduler,
    tool.finalize-uninitialized, tool.finalize-after-changes, tool.cleanup, tool.launcher-files,
    tool.given-file, tool.variable-file, tool.launcher-serves, tool.module, tool.module-once,
    tool.upcall-prefers-second, tool.connect-back, tool.set-server-waits, tool.keepalive, tool.by-namespace,
    tool.by-pid-absent, tool.by-namespace-absent, tool.system-first-falls-back, tool.system-only,
    tool.server-given-file, tool.attach-null-outputs, tool.attach-nothing-new, tool.attach-no-directives,
    tool.attach-timeout, tool.connect-to-server, tool.servers-none, tool.disconnect-unknown, tool.reconnect,
    tool.is-connected-alone, tool.set-server-unknown, tool.set-server-timeout, tool.uninitialized,
    tool.stopped, tool.in-callback, topology.distances, topology.distances-by-type,
    topology.distances-by-name, topology.distances-by-uuid, topology.distances-callback-once,
    topology.distances-unreachable, topology.distances-key, topology.in-callback, topology.load-own-node]
  verdict: [skip]
  reason: "It needs particular nodes."
- case: [connect.endpoint-data, connect.across-nodes, connect.timeout, data.pack-peer,
    disconnect.not-connected/two-nodes, disconnect.across-nodes, disconnect.timeout, event.host-job-events,
    event.range-two-nodes, event.relay-unstarted, fence.one-upcall, fence.generated-info,
    group.construct-across-nodes, group.construct-subset/two-nodes, group.construct-namespaces/two-nodes,
    group.construct-any-order/two-nodes, group.construct-simultaneous/two-nodes,
    group.construct-beside-fence/two-nodes, group.construct-membership/two-nodes,
    group.context-id/two-nodes, group.bootstrap/two-nodes, group.add-members, group.membership-order,
    group.construct-timeout, group.posted-data, group.posted-uncommitted, group.posted-by-context,
    group.shared-info/two-nodes, group.fence/two-nodes, group.fence-by-rank, group.notify, group.query,
    group.destruct-across-nodes, group.destruct-releases/two-nodes, group.destruct-simultaneous/two-nodes,
    group.destruct-beside-fence/two-nodes, group.destruct-timeout, group.leave-event/two-nodes,
    group.leave-shrinks/two-nodes, group.leave-during-destruct/two-nodes,
    group.leave-during-fence/tolerant-two-nodes, group.leave-during-fence/strict-two-nodes,
    group.invited/two-nodes, group.invite-forms-group/two-nodes, group.invite-data, group.invite-data-local,
    group.construct-lost/two-nodes, group.construct-optional/two-nodes, group.construct-optional-complete,
    group.construct-optional-timeout, group.construct-fault-tolerant/two-nodes,
    group.construct-abort/two-nodes, group.destruct-lost/two-nodes, group.destruct-notify/two-nodes,
    monitor.local-only, resolve.two-nodes, resolve.other-job, resolve.all-nodes, server.host-local-count,
    server.host-registers-all, spawn.across-nodes, spawn.host, spawn.host-by-application, spawn.hostfile,
    spawn.no-procs-on-head, spawn.ppr, spawn.colocate]
  verdict: [skip]
  reason: "The launcher placed the ranks otherwise than it needs."
- case: [event.range-two-sessions, group.context-id-range, session.blocking-status]
  verdict: [skip]
  reason: "A launcher's jobs are all in one session, which it numbers."
- case: [iof.uninitialized, iof.unconnected, iof.stopped, iof.in-callback, iof.server-uninitialized,
    iof.buffer-size, iof.buffer-time, iof.deregister-flushes, iof.tag, iof.rank, iof.timestamp, iof.xml,
    iof.merge, iof.raw, iof.to-files, iof.pull, iof.pull-wildcard, iof.pull-several, iof.pull-id,
    iof.pull-blocking, iof.pull-stdin, iof.pull-no-callback, iof.pull-refused, iof.pull-cache-directives,
    iof.host-refuses, iof.deregister-blocking, iof.deregister-unknown, iof.complete, iof.push,
    iof.push-wildcard, iof.push-cache-directives, iof.push-collects, iof.push-stops, iof.push-closed-event,
    tool.queries, tool.gets, tool.events, tool.host-unique-names, tool.host-name-conflict]
  verdict: [skip]
  reason: "A tool can take steps only under --library."
- case: [security.holder, security.expected-holder]
  verdict: [skip]
  reason: "A launcher's jobs all run as the real user."
- case: [server.host-app-max-procs, spawn.prefix]
  verdict: [skip]
  reason: "It needs particular applications."
- case: [store.no-memory]
  verdict: [crash, unsupported]
  reason: "PMIx_Store_internal dies of SIGSEGV when the value cannot be copied; the manual asks for NOMEM. A machine that limits the address space, or promises any amount of memory, cannot run the case."
