- case: [abort.other-namespace]
  verdict: [fail]
  reason: "PMIx_Abort of another job gives SUCCESS while that job still runs; in both documents SUCCESS means that it has ended."
  observed: "initialized: SUCCESS, value {bool: true}"
  wrong_steps: 2
- case: [abort.peer]
  verdict: [fail]
  reason: "PMIx_Abort gives SUCCESS while its target still runs; in both documents SUCCESS means that it has ended."
  observed: "initialized: SUCCESS, value {bool: true}"
  wrong_steps: 1
- case: [abort.whole-job/no-message]
  verdict: [fail]
  reason: "PMIx_Abort returns SUCCESS to a caller that is among its targets; both documents say that it does not return."
  observed: "abort {status: 3}: SUCCESS"
  wrong_steps: 1
- case: [abort.whole-job/no-targets]
  verdict: [fail]
  reason: "PMIx_Abort returns SUCCESS to a caller that is among its targets; both documents say that it does not return."
  observed: "abort {status: 3, msg: enough}: SUCCESS"
  wrong_steps: 1
- case: [abort.whole-job/wildcard]
  verdict: [fail]
  reason: "PMIx_Abort returns SUCCESS to a caller that is among its targets; both documents say that it does not return."
  observed:
    - "abort {status: 3, msg: enough, procs: [\"a:*\"]}: SUCCESS"
    - "initialized: SUCCESS, value {bool: true}"
  wrong_steps: 2
- case: [abort.would-block]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
  observed:
    - "c {name: block_in_callback, with: abort}: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [allocation.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call from a callback never returns; the manual gives WOULD_BLOCK."
  observed:
    - "c {name: blocks_in_callback, with: allocation}: SUCCESS, but the call blocked inside the callback"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [allocation.own-scheduler/controller]
  profile: manual
  verdict: [fail]
  reason: "A system controller's own request goes to its host; the manual gives NOT_SUPPORTED when it has no scheduler."
  observed: "allocation_request reaquire: NO_PERMISSIONS"
  wrong_steps: 1
- case: [commit.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call inside a callback never returns. Only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c commit_in_callback: SUCCESS, but no callback finished"
    - "commit: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [connect.after-timeout]
  verdict: [hang, fail, crash]
  reason: "Flaky: a connect that has timed out on one node still counts as entered, so the next one lets the other node go too early, and a daemon may then die; both documents have it wait for every participant."
- case: [connect.group]
  verdict: [hang]
  reason: "A call that names a group never returns; both documents have the name stand for its members."
  observed:
    - "connect [{nspace: pair, rank: wildcard}]: DEADLOCK, elapsed <time>: the call did not return"
    - "connect [{nspace: pair, rank: wildcard}]: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [connect.not-a-member/blocking]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; the manual asks for an error."
  observed: "connect [\"a:1\"]: SUCCESS"
  wrong_steps: 1
- case: [connect.not-a-member/nb]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; the manual asks for an error."
  observed: "connect_nb [\"a:1\"]: SUCCESS"
  wrong_steps: 1
- case: [connect.rounds/two-nodes, connect.data-rounds, disconnect.rounds/two-nodes]
  verdict: [pass, warn, hang, fail, crash]
  reason: "Flaky: each connect across nodes makes PRRTE release an info beyond the end of its array, and sooner or later a daemon dies; both documents have the call complete."
- case: [connect.unsynced-process, connect.unsynced-across-nodes]
  verdict: [fail]
  reason: "No event comes when a connected process finalises or exits; both documents require PROC_TERM_WO_SYNC."
  observed: "await_event {timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [connect.would-block]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
  observed:
    - "c {name: block_in_callback, with: connect}: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [control.cleanup-conflict]
  verdict: [fail]
  reason: "A request with PMIX_CLEANUP_IGNORE kills the server; the manual and the Standard give CONFLICTING_CLEANUP_DIRECTIVES for a file that is both to be removed and kept."
  observed: "job_control {targets: \"a:1\", info: {register_cleanup: \"${f}\", cleanup_ignore: \"${f}\"}}: COMM_FAILURE"
  wrong_steps: 1
- case: [control.cleanup-empty]
  verdict: [fail]
  reason: "PMIX_CLEANUP_EMPTY gives NOT_SUPPORTED; the manual and the Standard require it of a host that has job control."
  observed:
    - "find_file top/sub: NOT_FOUND"
    - "job_control {targets: \"a:1\", info: {register_cleanup_dir: \"${top}\", cleanup_recursive: true, cleanup_empty: true}}: NOT_SUPPORTED"
  wrong_steps: 2
- case: [control.cleanup-ignore]
  verdict: [fail]
  reason: "A request with PMIX_CLEANUP_IGNORE kills the server, which puts one entry on two lists; the manual and the Standard require that directive wherever there is job control."
  observed:
    - "find_file top/sub/g: SUCCESS"
    - "job_control {targets: \"a:1\", info: {register_cleanup_dir: \"${top}\", cleanup_recursive: true, cleanup_ignore: \"${f},f\"}}: COMM_FAILURE"
  wrong_steps: 2
- case: [control.define-pset]
  profile: manual
  verdict: [fail]
  reason: "A required PMIX_JOB_CTRL_DEFINE_PSET gives SUCCESS, and the launcher then neither counts the set nor finds its members; the manual has the targets get that name."
  observed:
    - "query_info {keys: [query_num_psets], qualifiers: {query_refresh_cache: true}}: SUCCESS, values {PMIX_QUERY_NUM_PSETS: {size: 0}}"
    - "query_info {keys: [query_pset_membership], qualifiers: {pset_name: chosen, query_refresh_cache: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [control.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call from a callback never returns; the manual gives WOULD_BLOCK."
  observed:
    - "c {name: blocks_in_callback, with: control}: SUCCESS, but the call blocked inside the callback"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [control.no-targets]
  verdict: [crash]
  reason: "A kill without targets also ends the processes of another job; both documents confine it to the caller's namespace."
  observed:
    - "a:0 was ended between calls"
    - "a:0 was ended"
    - "fence: TERMINATED: was ended"
  wrong_steps: 1
- case: [control.only-targets]
  verdict: [crash]
  reason: "A signal goes to every process of the node, those of another job too; both documents apply it to its targets."
  observed:
    - "a:0 was ended between calls"
    - "job_control {targets: \"b:*\", info: {job_ctrl_signal: 15}}: TERMINATED: was ended"
  wrong_steps: 1
- case: [control.pause]
  verdict: [fail]
  reason: "It takes signals, but gives NOT_SUPPORTED for this action; the manual and the Standard require it of a host that has job control."
  observed:
    - "fence {procs: [\"a:1\", \"a:2\"]}: SUCCESS, elapsed <time>; it returned too early"
    - "job_control {targets: \"a:1\", info: {job_ctrl_pause: true}}: NOT_SUPPORTED"
    - "job_control {targets: \"a:1\", info: {job_ctrl_resume: true}}: NOT_SUPPORTED"
  wrong_steps: 3
- case: [control.terminate/blocking]
  verdict: [fail]
  reason: "It takes signals, but gives NOT_SUPPORTED for this action; the manual and the Standard require it of a host that has job control."
  observed:
    - "initialized: SUCCESS, value {bool: true}"
    - "job_control {targets: \"a:1\", info: {job_ctrl_terminate: true}}: NOT_SUPPORTED"
  wrong_steps: 2
- case: [control.terminate/nb]
  verdict: [fail]
  reason: "It takes signals, but gives NOT_SUPPORTED for this action; the manual and the Standard require it of a host that has job control."
  observed:
    - "initialized: SUCCESS, value {bool: true}"
    - "job_control_nb {targets: \"a:1\", info: {job_ctrl_terminate: true}}: NOT_SUPPORTED"
  wrong_steps: 2
- case: [data.before-init/copy]
  profile: manual
  verdict: [crash]
  reason: "Before PMIx_Init these PMIx_Data functions crash; only the manual, which is newer, asks for INIT."
  observed: "c {name: data_before_init, with: copy}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [data.before-init/load]
  profile: manual
  verdict: [crash]
  reason: "Before PMIx_Init these PMIx_Data functions crash; only the manual, which is newer, asks for INIT."
  observed: "c {name: data_before_init, with: load}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [data.before-init/pack]
  profile: manual
  verdict: [fail]
  reason: "Before PMIx_Init, pack and unpack give NOT_FOUND; only the manual, which is newer, asks for INIT."
  observed: "c {name: data_before_init, with: pack}: SUCCESS, but PMIx_Data_pack(NULL, &buffer, &number, 1, PMIX_UINT32) gave NOT_FOUND, not INIT; PMIx_Data_unpack(NULL, &buffer, &number, &(int32_t){1}, PMIX_UINT32) gave NOT_FOUND, not INIT"
  wrong_steps: 1
- case: [data.compress-before-init]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Data_compress crashes before PMIx_Init; only the manual says that it then produces nothing."
  observed: "c compress_before_init: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [data.compress-null]
  profile: manual
  verdict: [fail]
  reason: "For NULL input, compress and decompress return true; by the manual they produce nothing then, and true means that they did."
  observed: "c compress_null: SUCCESS, but this does not hold: !act->api->PMIx_Data_compress(NULL, LARGE, &(uint8_t *){NULL}, &(size_t){0}); this does not hold: !act->api->PMIx_Data_decompress(NULL, LARGE, &(uint8_t *){NULL}, &(size_t){0})"
  wrong_steps: 1
- case: [data.copy-payload-null]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Data_copy_payload crashes on a NULL source; only the manual, which is newer, asks for SUCCESS."
  observed: "c copy_payload_of_null: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [data.copy-types/flags]
  verdict: [fail]
  reason: "PMIx_Data_copy gives UNKNOWN_DATA_TYPE for PMIX_DATA_TYPE, which the library packs; both documents keep that status for a type that it does not know."
  observed: "c {name: copy_samples, with: flags}: SUCCESS, but PMIx_Data_copy does not know PMIX_DATA_TYPE, though the library packs it"
  wrong_steps: 1
- case: [data.copy-types/numbers]
  verdict: [fail]
  reason: "PMIx_Data_copy gives UNKNOWN_DATA_TYPE for PMIX_DOUBLE, which the library packs; both documents keep that status for a type that it does not know."
  observed: "c {name: copy_samples, with: numbers}: SUCCESS, but PMIx_Data_copy does not know PMIX_DOUBLE, though the library packs it"
  wrong_steps: 1
- case: [data.copy-types/query]
  verdict: [fail]
  reason: "The copy of a query with two qualifiers has only the first, with a count of two; both documents ask for a full copy."
  observed: "c {name: copy_samples, with: query}: SUCCESS, but PMIx_Data_copy of a PMIX_QUERY gave {keys: [\"./app\", \"--fast\"], qualifiers: {first: \"one\", 1: {unknown: null}}}, not {keys: [\"./app\", \"--fast\"], qualifiers: {first: \"one\", second: {uint16: 2}}}"
  wrong_steps: 1
- case: [data.embed-null-payload]
  profile: standard
  verdict: [fail]
  reason: "PMIx_Data_embed takes a NULL payload, as the manual has it; the Standard asks for BAD_PARAM."
  observed: "c embed_null_payload: SUCCESS, but PMIx_Data_embed(&buffer, NULL) gave SUCCESS, not BAD_PARAM"
  wrong_steps: 1
- case: [data.pack-nested]
  profile: manual
  verdict: [fail]
  reason: "An array whose elements are arrays gives NOMEM; only the manual, which is newer, allows that element type."
  observed: "c pack_nested_arrays: SUCCESS, but nest(act, 90) gave NOMEM, not SUCCESS"
  wrong_steps: 1
- case: [data.pack-null/buffer]
  verdict: [crash]
  reason: "A NULL buffer crashes pack and unpack; both documents ask for BAD_PARAM."
  observed: "c pack_null_buffer: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [data.pack-types/flags]
  verdict: [fail]
  reason: "A pmix_data_type_t, alone or in a pmix_regattr_t, is unpacked as another number; both documents ask for what was packed."
  observed: "c {name: pack_samples, with: flags}: SUCCESS, but PMIx_Data_unpack of a PMIX_DATA_TYPE gave UINT, not PROC"
  wrong_steps: 1
- case: [data.pack-types/proc-info]
  verdict: [fail]
  reason: "A pmix_proc_info_t is unpacked with exit_code 0; both documents ask for what was packed."
  observed: "c {name: pack_samples, with: proc-info}: SUCCESS, but PMIx_Data_unpack of a PMIX_PROC_INFO gave {proc: some.job:7, hostname: \"node7\", executable_name: \"./app\", pid: 4242, exit_code: 0, state: TERM_NON_ZERO}, not {proc: some.job:7, hostname: \"node7\", executable_name: \"./app\", pid: 4242, exit_code: 3, state: TERM_NON_ZERO}"
  wrong_steps: 1
- case: [data.pack-types/regattr]
  verdict: [fail]
  reason: "A pmix_data_type_t, alone or in a pmix_regattr_t, is unpacked as another number; both documents ask for what was packed."
  observed: "c {name: pack_samples, with: regattr}: SUCCESS, but PMIx_Data_unpack of a PMIX_REGATTR gave {name: \"MY_NAME\", string: \"my.key\", type: 65535, description: [\"./app\", \"--fast\"]}, not {name: \"MY_NAME\", string: \"my.key\", type: BOOL, description: [\"./app\", \"--fast\"]}"
  wrong_steps: 1
- case: [data.print-types/app]
  verdict: [fail]
  reason: "Printing a pmix_app_t gives SUCCESS and no string; both documents ask for one."
  observed: "c {name: print_samples, with: app}: SUCCESS, but a PMIX_APP is printed as \"(NULL)\", with the prefix \"> \""
  wrong_steps: 1
- case: [data.print-unknown-type]
  verdict: [fail]
  reason: "Printing an unknown type gives UNKNOWN_DATA_TYPE; both documents ask for BAD_PARAM."
  observed: "c print_unknown_type: SUCCESS, but PMIx_Data_print(&(char *){NULL}, \"\", &(uint64_t){1}, NO_SUCH_TYPE) gave UNKNOWN_DATA_TYPE, not BAD_PARAM"
  wrong_steps: 1
- case: [data.unpack-mismatch]
  verdict: [fail]
  reason: "A PMIX_UINT32 is unpacked as a PMIX_BOOL with SUCCESS; both documents ask for an error."
  observed: "c unpack_other_type: SUCCESS, but a PMIX_UINT32 was unpacked as a PMIX_BOOL"
  wrong_steps: 1
- case: [data.unpack-null/buffer]
  verdict: [crash]
  reason: "A NULL buffer crashes pack and unpack; both documents ask for BAD_PARAM."
  observed: "c unpack_null_buffer: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [debugger.daemons-placed/default]
  verdict: [hang]
  reason: "Without a count for each process or node, PRRTE does not place daemons by their target, and not all that the case waits for start; the Standard asks for one to a process."
  observed: "get {proc: \"daemon:*\", key: PMIX_LOCAL_SIZE}: DEADLOCK: it waits for its job to be spawned"
  wrong_steps: 1
- case: [debugger.daemons-target]
  verdict: [hang]
  reason: "Without a count for each process or node, PRRTE does not place daemons by their target, and not all that the case waits for start; the Standard asks for one to a process."
  observed: "get {proc: \"daemon:*\", key: PMIX_DEBUG_TARGET}: DEADLOCK: it waits for its job to be spawned"
  wrong_steps: 1
- case: [debugger.job-end]
  verdict: [fail]
  reason: "JOB_END has no EVENT_TIMESTAMP, and for a job that failed no PROCID or EXIT_CODE; the Standard asks for all three with NOTIFY_COMPLETION."
  observed: "await_event {handler: end, timeout: <time>}: SUCCESS, handler \"end\", code EVENT_JOB_END, source app:0, affected ..."
  wrong_steps: 1
- case: [debugger.job-events]
  verdict: [fail]
  reason: "A required NOTIFY_JOB_EVENTS is accepted, and no event tells of the start or the launch; the Standard has a required directive honoured or refused."
  observed:
    - "await_event {handler: end, timeout: <time>}: SUCCESS, handler \"end\", code EVENT_JOB_END, source app:0, affected ..."
    - "await_event {handler: launched, timeout: <time>}: TIMEOUT"
    - "await_event {handler: start, timeout: <time>}: TIMEOUT"
  wrong_steps: 3
- case: [debugger.many-jobs]
  verdict: [fail]
  reason: "JOB_END has no EVENT_TIMESTAMP, and for a job that failed no PROCID or EXIT_CODE; the Standard asks for all three with NOTIFY_COMPLETION."
  observed:
    - "await_event {handler: end, timeout: <time>}: SUCCESS, handler \"end\", code EVENT_JOB_END, source j0:0, affected ..."
    - "await_event {handler: end, timeout: <time>}: SUCCESS, handler \"end\", code EVENT_JOB_END, source j1:0, affected ..."
    - "await_event {handler: end, timeout: <time>}: SUCCESS, handler \"end\", code EVENT_JOB_END, source j2:0, affected ..."
    - "await_event {handler: end, timeout: <time>}: SUCCESS, handler \"end\", code EVENT_JOB_END, source j3:0, affected ..."
    - "await_event {handler: end, timeout: <time>}: SUCCESS, handler \"end\", code EVENT_JOB_END, source j4:0, affected ..."
    - "await_event {handler: end, timeout: <time>}: SUCCESS, handler \"end\", code EVENT_JOB_END, source j5:0, affected ..."
    - "await_event {handler: end, timeout: <time>}: SUCCESS, handler \"end\", code EVENT_JOB_END, source j6:0, affected ..."
    - "await_event {handler: end, timeout: <time>}: SUCCESS, handler \"end\", code EVENT_JOB_END, source j7:0, affected ..."
    - "await_event {handler: end, timeout: <time>}: SUCCESS, handler \"end\", code EVENT_JOB_END, source j8:0, affected ..."
    - "await_event {handler: end, timeout: <time>}: SUCCESS, handler \"end\", code EVENT_JOB_END, source j9:0, affected ..."
  wrong_steps: 1
- case: [debugger.one-of-two-jobs]
  verdict: [fail]
  reason: "READY_FOR_DEBUG has no BREAKPOINT; the Standard has the launcher give \"pmix-init\"."
  observed:
    - "await_event {handler: ready, timeout: <time>}: SUCCESS, handler \"ready\", code READY_FOR_DEBUG, source pmixsim-host:0, values {PMIX_EVENT_CUSTOM_RANGE: {proc: t:0}, PMIX_NSPACE: \"first\", PMIX_APP_ARGV: ..."
    - "await_event {handler: ready, timeout: <time>}: SUCCESS, handler \"ready\", code READY_FOR_DEBUG, source pmixsim-host:0, values {PMIX_EVENT_CUSTOM_RANGE: {proc: t:0}, PMIX_NSPACE: \"second\", PMIX_APP_ARGV: ..."
  wrong_steps: 1
- case: [debugger.ready-in-app]
  verdict: [hang]
  reason: "The server never answers a notification with the range RM, so the callback of PMIx_Notify_event does not come; both documents have it called."
  observed: "notify_event_nb {status: READY_FOR_DEBUG, range: rm, info: {breakpoint: solver}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [debugger.stop-some]
  profile: manual
  verdict: [hang]
  reason: "Every rank stops in PMIx_Init although DEBUG_STOP_IN_INIT names one; the manual stops only those that are named."
  observed: "init: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [disconnect.group]
  verdict: [hang]
  reason: "A call that names a group never returns; both documents have the name stand for its members."
  observed:
    - "disconnect [{nspace: pair, rank: wildcard}]: DEADLOCK, elapsed <time>: the call did not return"
    - "disconnect [{nspace: pair, rank: wildcard}]: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [disconnect.not-a-member/blocking]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; the manual asks for an error."
  observed: "disconnect [\"a:1\"]: SUCCESS"
  wrong_steps: 1
- case: [disconnect.not-a-member/nb]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; the manual asks for an error."
  observed: "disconnect_nb [\"a:1\"]: SUCCESS"
  wrong_steps: 1
- case: [disconnect.not-connected/blocking]
  verdict: [fail]
  reason: "On one node, a set that was never connected disconnects with SUCCESS; both documents ask for INVALID_OPERATION."
  observed: "disconnect [\"a:*\", \"b:*\"]: SUCCESS"
  wrong_steps: 1
- case: [disconnect.not-connected/nb]
  verdict: [fail]
  reason: "On one node, a set that was never connected disconnects with SUCCESS; both documents ask for INVALID_OPERATION."
  observed: "disconnect_nb [\"a:*\", \"b:*\"]: SUCCESS"
  wrong_steps: 1
- case: [disconnect.not-connected/two-nodes]
  verdict: [fail]
  reason: "Across nodes, a set that is not connected disconnects with SUCCESS; both documents ask for INVALID_OPERATION."
  observed: "disconnect [\"a:*\", \"b:*\"]: SUCCESS"
  wrong_steps: 1
- case: [disconnect.one-of-several, disconnect.after-failure]
  verdict: [hang, fail, crash]
  reason: "Flaky: across nodes, a set that is not connected disconnects with SUCCESS, or the call never returns; both documents ask for INVALID_OPERATION."
- case: [disconnect.timeout]
  verdict: [hang]
  reason: "Across nodes, a required TIMEOUT is accepted and the call waits for ever; both documents have a required directive honoured or refused."
  observed: "disconnect {procs: [\"a:*\", \"b:*\"], info: {timeout: 1}, required: [timeout]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 1
- case: [disconnect.uninitialized/nb]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Disconnect_nb before PMIx_Init dies of SIGSEGV; the manual asks for INIT."
  observed: "disconnect_nb [\"a:*\"]: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [disconnect.would-block]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
  observed:
    - "c {name: block_in_callback, with: disconnect}: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [event.affected-filter-alone]
  verdict: [fail]
  reason: "One handler's EVENT_AFFECTED_PROC keeps the server from sending the event to the process, so a later handler without it is not called; both documents restrict only the handler that has it."
  observed: "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [event.after/default]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"three\", code 7001, source a:0, results {one: {status: 7001}}, values {PMIX_EVENT_HDLR_NAME: \"three\"}"
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: four, codes: [], info: {event_hdlr_after: three}}: EVENT_REGISTRATION"
    - "register_event_handler {name: two, codes: [], info: {event_hdlr_after: one}}: EVENT_REGISTRATION"
  wrong_steps: 5
- case: [event.after/multi-code]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"three\", code 7001, source a:0, results {one: {status: 7001}}, values {PMIX_EVENT_HDLR_NAME: \"three\"}"
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: four, codes: [7001, 7002], info: {event_hdlr_after: three}}: EVENT_REGISTRATION"
    - "register_event_handler {name: two, codes: [7001, 7002], info: {event_hdlr_after: one}}: EVENT_REGISTRATION"
  wrong_steps: 5
- case: [event.after/single-code]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"three\", code 7001, source a:0, results {one: {status: 7001}}, values {PMIX_EVENT_HDLR_NAME: \"three\"}"
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: four, codes: [7001], info: {event_hdlr_after: three}}: EVENT_REGISTRATION"
    - "register_event_handler {name: two, codes: [7001], info: {event_hdlr_after: one}}: EVENT_REGISTRATION"
  wrong_steps: 5
- case: [event.before/default]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"one\", code 7001, source a:0, values {PMIX_EVENT_HDLR_NAME: \"one\"}"
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"three\", code 7001, source a:0, results {one: {status: 7001}}, values {PMIX_EVENT_HDLR_NAME: \"three\"}"
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: two, codes: [], info: {event_hdlr_before: three}}: EVENT_REGISTRATION"
    - "register_event_handler {name: zero, codes: [], info: {event_hdlr_before: one}}: EVENT_REGISTRATION"
  wrong_steps: 6
- case: [event.before/multi-code]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"one\", code 7001, source a:0, values {PMIX_EVENT_HDLR_NAME: \"one\"}"
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"three\", code 7001, source a:0, results {one: {status: 7001}}, values {PMIX_EVENT_HDLR_NAME: \"three\"}"
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: two, codes: [7001, 7002], info: {event_hdlr_before: three}}: EVENT_REGISTRATION"
    - "register_event_handler {name: zero, codes: [7001, 7002], info: {event_hdlr_before: one}}: EVENT_REGISTRATION"
  wrong_steps: 6
- case: [event.before/single-code]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"one\", code 7001, source a:0, values {PMIX_EVENT_HDLR_NAME: \"one\"}"
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"three\", code 7001, source a:0, results {one: {status: 7001}}, values {PMIX_EVENT_HDLR_NAME: \"three\"}"
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: two, codes: [7001], info: {event_hdlr_before: three}}: EVENT_REGISTRATION"
    - "register_event_handler {name: zero, codes: [7001], info: {event_hdlr_before: one}}: EVENT_REGISTRATION"
  wrong_steps: 6
- case: [event.cached-many/1025]
  verdict: [fail]
  reason: "The server keeps only 512 events for a process that registers later; the Standard requires it to keep all."
  observed: "c event_each_came_once: SUCCESS, but of 1025 events, 513 had no call, and 0 had a call too many"
  wrong_steps: 1
- case: [event.cached-order]
  verdict: [fail]
  reason: "Kept events are delivered out of order; the Standard asks for the order in which the server received them."
  observed:
    - "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:0, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, app.number: \"0\", pmix.srvr.internal.notify: {bool: true}}"
    - "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:0, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, app.number: \"1\", pmix.srvr.internal.notify: {bool: true}}"
    - "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:0, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, app.number: \"2\", pmix.srvr.internal.notify: {bool: true}}"
    - "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:0, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, app.number: \"3\", pmix.srvr.internal.notify: {bool: true}}"
  wrong_steps: 1
- case: [event.chain-statuses]
  verdict: [fail]
  reason: "Later handlers are given the event's code in place of an earlier handler's status; the Standard asks for that status."
  observed: "c event_status_passed_on: SUCCESS, but the first handler's status was not among the second's results"
  wrong_steps: 1
- case: [event.default-handler/from-client]
  verdict: [fail]
  reason: "A default handler that is a server's first registration gets nothing from that server (openpmix#4055); both documents ask for it to be called."
  observed: "await_event {codes: [7001, 7002], timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [event.deregister-own-range]
  verdict: [fail]
  reason: "Deregistering a handler that has the range PROC_LOCAL stops the server's events of its code, for the other handlers too; both documents remove only the handler that is named."
  observed: "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [event.deregister-unknown/blocking]
  verdict: [fail]
  reason: "Deregistering an unknown reference gives SUCCESS; both documents ask for BAD_PARAM."
  observed: "deregister_event_handler stranger: SUCCESS"
  wrong_steps: 1
- case: [event.deregister-unknown/nb]
  verdict: [fail]
  reason: "Deregistering an unknown reference gives SUCCESS; both documents ask for BAD_PARAM."
  observed: "deregister_event_handler_nb stranger: SUCCESS"
  wrong_steps: 1
- case: [event.first-in-category-stays/default, event.first-in-category-stays/multi-code, event.first-in-category-stays/single-code]
  verdict: [fail]
  reason: "A later handler that asks for no place runs before the one with EVENT_HDLR_FIRST_IN_CATEGORY; both documents have that one run before any other of its category."
  observed: "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"new\", code 7001, source a:0, values {PMIX_EVENT_HDLR_NAME: \"new\"}"
  wrong_steps: 1
- case: [event.first/multi-code]
  verdict: [fail]
  reason: "After a first handler with several codes, the handlers with one code are skipped; both documents ask for them to run."
  observed: "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [event.given-source/peer]
  verdict: [fail]
  reason: "Other processes are given the notifier as the source, not the one that it named; both documents ask for the one named."
  observed: "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:1, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, pmix.srvr.internal.notify: {bool: true}}"
  wrong_steps: 1
- case: [event.handler-would-block]
  profile: manual
  verdict: [hang]
  reason: "A blocking call from an event handler hangs (openpmix#4123); the manual asks for WOULD_BLOCK."
  observed: "await_event: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [event.in-callback/register, event.in-callback/deregister]
  profile: manual
  verdict: [hang]
  reason: "A blocking call from an event handler hangs (openpmix#4123); the manual asks for WOULD_BLOCK."
  observed: "await_event outer: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [event.neighbour-absent/after]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: h, codes: 7001, info: {event_hdlr_after: other}}: EVENT_REGISTRATION"
  wrong_steps: 2
- case: [event.neighbour-absent/before]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: h, codes: 7001, info: {event_hdlr_before: other}}: EVENT_REGISTRATION"
  wrong_steps: 2
- case: [event.notify-unheard/proc-local-nb]
  verdict: [fail]
  reason: "PMIx_Notify_event with range PROC_LOCAL calls back before it has returned; the Standard forbids that."
  observed: "notify_event_nb {status: 7001, range: proc_local, info: {event_non_default: true}}: SUCCESS, but an _nb call called back before it had returned"
  wrong_steps: 1
- case: [event.null-info]
  verdict: [fail]
  reason: "A handler gets an info array for an event that had none; the Standard says that it is NULL."
  observed: "c event_null_info: SUCCESS, but the info array of an event without any was not NULL"
  wrong_steps: 1
- case: [event.oneshot]
  profile: manual
  verdict: [fail]
  reason: "EVENT_ONESHOT is ignored; the manual requires it."
  observed: "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:0"
  wrong_steps: 1
- case: [event.placed-affected/first]
  verdict: [fail]
  reason: "The first handler is called for an event that does not affect the process in its EVENT_AFFECTED_PROC; both documents restrict the handler to those that do."
  observed: "await_event {handler: picky, timeout: <time>}: SUCCESS, handler \"picky\", code 7001, source a:0, affected [a:0], values {PMIX_EVENT_AFFECTED_PROC: {proc: a:0}, PMIX_EVENT_HDLR_NAME: \"picky\"}"
  wrong_steps: 1
- case: [event.placed-default/first]
  verdict: [fail]
  reason: "A default handler that is registered as first or last is called for an event with EVENT_NON_DEFAULT; both documents keep such an event from default handlers."
  observed:
    - "await_event {handler: all, timeout: <time>}: SUCCESS, handler \"all\", code 7001, source a:0, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, PMIX_EVENT_HDLR_NAME: \"all\"}"
    - "await_event {handler: specific, timeout: <time>}: TIMEOUT"
  wrong_steps: 2
- case: [event.placed-default/last]
  verdict: [fail]
  reason: "A default handler that is registered as first or last is called for an event with EVENT_NON_DEFAULT; both documents keep such an event from default handlers."
  observed: "await_event {handler: all, timeout: <time>}: SUCCESS, handler \"all\", code 7001, source a:0, results {specific: {status: 7001}}, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, PMIX_EVENT_HDLR_NAME: \"all\"}"
  wrong_steps: 1
- case: [event.range-two-jobs/namespace]
  verdict: [fail]
  reason: "An event with the range NAMESPACE reaches another job on the node; both documents keep it within the source's namespace."
  observed: "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:0, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, pmix.srvr.internal.notify: {bool: true}}"
  wrong_steps: 1
- case: [event.source-range]
  verdict: [fail]
  reason: "A handler registered with RANGE is not called even for a source in that range; both documents require the attribute."
  observed: "await_event {timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [fabric.register-whatever-there-is/blocking]
  verdict: [fail]
  reason: "The client reports SUCCESS, with an empty object, for a registration that its server refused; the Standard asks for an error, or the vendor, identifier and number of devices."
  observed:
    - "c {name: own_fabric_is_described, with: {status: \"${answer}\"}}: SUCCESS, but the registration gave SUCCESS, and the object has no PMIX_FABRIC_VENDOR of type PMIX_STRING"
    - "fabric_register {name: none, info: {fabric_identifier: pmixsim-nonesuch}, required: [fabric_identifier]}: SUCCESS, values {index: {size: 18446744073709551615}}"
  wrong_steps: 2
- case: [fabric.register-whatever-there-is/nb]
  verdict: [fail]
  reason: "The client reports SUCCESS, with an empty object, for a registration that its server refused; the Standard asks for an error, or the vendor, identifier and number of devices."
  observed:
    - "c {name: own_fabric_is_described, with: {status: \"${answer}\"}}: SUCCESS, but the registration gave SUCCESS, and the object has no PMIX_FABRIC_VENDOR of type PMIX_STRING"
    - "fabric_register_nb {name: none, info: {fabric_identifier: pmixsim-nonesuch}, required: [fabric_identifier]}: SUCCESS, values {index: {size: 18446744073709551615}}"
  wrong_steps: 2
- case: [fabric.uninitialized/register_nb]
  profile: manual
  verdict: [crash]
  reason: "The call dies of SIGSEGV before the library has been initialised; the manual asks for INIT."
  observed: "fabric_register_nb: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [fabric.uninitialized/update_nb]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Fabric_update_nb before PMIx_Init dies of SIGSEGV; the manual asks for INIT."
  observed: "fabric_update_nb: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [fence.after-timeout/other-node]
  verdict: [hang]
  reason: "Across nodes, a required TIMEOUT is accepted and the call waits for ever; both documents have a required directive honoured or refused."
  observed: "fence {info: {timeout: 1}, required: [timeout]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 1
- case: [fence.collect-cumulative]
  verdict: [fail]
  reason: "PRRTE puts an empty block of its own before the data that a fence has collected, and the library stops reading there, so nothing from other nodes is kept; both documents have COLLECT_DATA bring it to each node."
  observed:
    - "get {key: new, proc: \"a:${next}\", info: {immediate: true}}: NOT_FOUND"
    - "get {key: old, proc: \"a:${next}\", info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 2
- case: [fence.collect-namespaces]
  verdict: [fail]
  reason: "PRRTE puts an empty block of its own before the data that a fence has collected, and the library stops reading there, so nothing from other nodes is kept; both documents have COLLECT_DATA bring it to each node."
  observed: "get {key: k, proc: \"b:0\", info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [fence.collect-rounds]
  verdict: [fail]
  reason: "PRRTE puts an empty block of its own before the data that a fence has collected, and the library stops reading there, so nothing from other nodes is kept; both documents have COLLECT_DATA bring it to each node."
  observed: "get {key: \"k${i}\", proc: \"a:${next}\", info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 2
- case: [fence.collect-sizes]
  verdict: [fail]
  reason: "PRRTE puts an empty block of its own before the data that a fence has collected, and the library stops reading there, so nothing from other nodes is kept; both documents have COLLECT_DATA bring it to each node."
  observed: "get {key: k, proc: \"a:${next}\", info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [fence.collect]
  verdict: [fail]
  reason: "PRRTE puts an empty block of its own before the data that a fence has collected, and the library stops reading there, so nothing from other nodes is kept; both documents have COLLECT_DATA bring it to each node."
  observed:
    - "get {key: k, proc: \"a:${next}\", info: {immediate: true}}: NOT_FOUND"
    - "get {key: k, proc: \"a:${prev}\", info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 2
- case: [fence.lost-before/disconnect]
  verdict: [warn]
  reason: "A caller gets SUCCESS from a fence of which a member was lost earlier; the PMIx_Fence page returns SUCCESS only once all have entered."
  observed: "fence {procs: [\"a:*\"]}: SUCCESS"
  wrong_steps: 1
- case: [fence.lost-elsewhere]
  verdict: [warn]
  reason: "When a member on another node is lost, a caller gets SUCCESS; the PMIx_Fence page returns SUCCESS only once all have entered."
  observed: "fence: SUCCESS"
  wrong_steps: 1
- case: [fence.lost-while-waiting/exit, fence.lost-while-waiting/disconnect]
  verdict: [warn]
  reason: "When a member is lost, only the first of a node's callers gets the error, and the second gets SUCCESS; the PMIx_Fence page returns SUCCESS only once all have entered."
  observed: "fence: SUCCESS"
  wrong_steps: 1
- case: [fence.lost-while-waiting/exit-nb]
  verdict: [warn]
  reason: "When a member is lost, only the first of a node's callers gets the error, and the second gets SUCCESS; the PMIx_Fence page returns SUCCESS only once all have entered."
  observed: "fence_nb: SUCCESS"
  wrong_steps: 1
- case: [fence.next-round]
  profile: manual
  verdict: [warn]
  reason: "A member that finalizes in order to initialise again counts as lost, so the fence gives PARTIAL_SUCCESS. The documents let a fence fail, but the maintainers rule that this member is waited for (openpmix/openpmix#4113)."
  observed:
    - "fence {info: {collect_data: true, timeout: 2}}: TIMEOUT"
    - "fence {info: {collect_data: true}}: PARTIAL_SUCCESS, elapsed <time>; it returned too early"
  wrong_steps: 2
- case: [fence.not-a-member/blocking]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; only the manual asks for an error."
  observed: "fence {procs: [\"a:1\"]}: SUCCESS"
  wrong_steps: 1
- case: [fence.not-a-member/nb]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; only the manual asks for an error."
  observed: "fence_nb {procs: [\"a:1\"]}: SUCCESS"
  wrong_steps: 1
- case: [fence.null-callback]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Fence_nb without a callback returns at once; only the manual makes it block."
  observed: "c fence_without_callback: SUCCESS, elapsed <time>; it returned too early"
  wrong_steps: 1
- case: [fence.racing-rounds]
  profile: manual
  verdict: [pass, warn]
  reason: "Flaky: a rank that is still finalizing counts as lost to the next fence, which gives PARTIAL_SUCCESS, and later fences fail too. The documents let a fence fail, but the maintainers rule that this rank is waited for (openpmix/openpmix#4113)."
- case: [fence.required-directive]
  verdict: [fail]
  reason: "PRRTE ignores an unknown required directive of a fence; the Standard has the host give NOT_SUPPORTED."
  observed: "fence {info: {example.unknown: x}, required: [example.unknown]}: SUCCESS"
  wrong_steps: 1
- case: [fence.singleton]
  profile: manual
  verdict: [fail]
  reason: "A singleton's PMIx_Fence_nb gives UNREACH; the manual asks for OPERATION_SUCCEEDED."
  observed: "c fence_in_singleton: SUCCESS, but PMIx_Fence_nb(NULL, 0, NULL, 0, done, call_for(act)) gave UNREACH, not OPERATION_SUCCEEDED"
  wrong_steps: 1
- case: [fence.timeout/blocking]
  verdict: [hang]
  reason: "Across nodes, a required TIMEOUT is accepted and the call waits for ever; both documents have a required directive honoured or refused."
  observed: "fence {info: {timeout: 2}, required: [timeout]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 1
- case: [fence.timeout/nb]
  verdict: [hang]
  reason: "Across nodes, a required TIMEOUT is accepted and the call waits for ever; both documents have a required directive honoured or refused."
  observed: "fence_nb {info: {timeout: 2}, required: [timeout]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 1
- case: [fence.two-time-out/blocking]
  verdict: [fail]
  reason: "When a fence times out, only the first of a node's callers gets the error, and the second gets SUCCESS though a member never entered (openpmix/openpmix#2096); both documents make a fence a barrier."
  observed: "fence {info: {timeout: 1}, required: [timeout]}: SUCCESS"
  wrong_steps: 1
- case: [fence.two-time-out/nb]
  verdict: [fail]
  reason: "When a fence times out, only the first of a node's callers gets the error, and the second gets SUCCESS though a member never entered (openpmix/openpmix#2096); both documents make a fence a barrier."
  observed: "fence_nb {info: {timeout: 1}, required: [timeout]}: SUCCESS"
  wrong_steps: 1
- case: [fence.waits-every-round/other-node-blocking, fence.waits-every-round/other-node-nb]
  verdict: [fail]
  reason: "PRRTE puts an empty block of its own before the data that a fence has collected, and the library stops reading there, so nothing from other nodes is kept; both documents have COLLECT_DATA bring it to each node."
  observed: "get {key: \"k${i}\", proc: \"a:1\", info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [fence.would-block]
  profile: manual
  verdict: [hang]
  reason: "A blocking fence inside a callback never returns; only the manual gives WOULD_BLOCK."
  observed:
    - "c fence_in_callback: DEADLOCK: the call did not return"
    - "fence: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [get.immediate-hit/other-node]
  verdict: [fail]
  reason: "PRRTE puts an empty block of its own before the data that a fence has collected, and the library stops reading there, so nothing from other nodes is kept; both documents have COLLECT_DATA bring it to each node."
  observed: "get {key: k, proc: \"a:0\", info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [get.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call inside a callback never returns. Only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c {name: get_in_callback, proc: \"a:1\"}: SUCCESS, but no callback finished"
    - "get {key: k, proc: \"a:0\"}: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [get.long-wait/blocking, get.long-wait-after-commit/none]
  verdict: [fail]
  reason: "A get from a local peer without a TIMEOUT, or with 0, gives TIMEOUT after 2 s (openpmix/openpmix#128); both documents hold it until the key is committed."
  observed: "get {key: k, proc: \"a:0\", info: {}}: TIMEOUT"
  wrong_steps: 1
- case: [get.long-wait/nb]
  verdict: [fail]
  reason: "A get from a local peer without a TIMEOUT, or with 0, gives TIMEOUT after 2 s (openpmix/openpmix#128); both documents hold it until the key is committed."
  observed: "get_nb {key: k, proc: \"a:0\", info: {}}: TIMEOUT"
  wrong_steps: 1
- case: [get.long-wait/zero, get.long-wait-after-commit/zero]
  verdict: [fail]
  reason: "A get from a local peer without a TIMEOUT, or with 0, gives TIMEOUT after 2 s (openpmix/openpmix#128); both documents hold it until the key is committed."
  observed: "get {key: k, proc: \"a:0\", info: {timeout: 0}}: TIMEOUT"
  wrong_steps: 1
- case: [get.null-key/other-node]
  profile: manual
  verdict: [fail]
  reason: "A NULL key brings the peer's reserved keys but nothing that it put. Only the manual, which is newer, asks for all its data."
  observed: "get {proc: \"a:0\"}: SUCCESS, values {PMIX_LOCALITY_STRING: null, PMIX_GLOBAL_RANK: {proc_rank: 0}, PMIX_APPNUM: {uint32: 0}, PMIX_APP_RANK: {proc_rank: 0}, PMIX_LOCAL_RANK: {uint16: 0}, PMIX_NODE_RANK: {uint16: 0}, PMIX_NODEID: {uint32: 0}, PMIX_REINCARNATION: {uint32: 0}, PMIX_HOSTNAME: \"node1\"}"
  wrong_steps: 1
- case: [get.null-key/same-node]
  profile: manual
  verdict: [fail]
  reason: "A NULL key brings the peer's reserved keys but nothing that it put. Only the manual, which is newer, asks for all its data."
  observed: "get {proc: \"a:0\"}: SUCCESS, values {PMIX_LOCALITY_STRING: null, PMIX_PROCDIR: \"<folder>/..."
  wrong_steps: 1
- case: [get.null-proc-own-value]
  verdict: [fail]
  reason: "A get with a NULL process gives the value of a peer that has the same key, or none; both documents have NULL stand for the caller."
  observed:
    - "get {key: k}: SUCCESS, value \"of 0\""
    - "get {key: k}: SUCCESS, value \"of 1\""
  wrong_steps: 1
- case: [get.null-proc-private/internal, get.null-proc-private/stored]
  verdict: [fail]
  reason: "A get with a NULL process does not find the caller's INTERNAL or stored value; both documents have NULL stand for the caller."
  observed: "get {key: k, info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [get.null-proc/blocking]
  verdict: [fail]
  reason: "A NULL process is taken for RANK_UNDEF, so one rank reads the other's value; the PMIx_Get page and the Standard say that NULL is the caller."
  observed: "get {key: k}: SUCCESS, value \"of 1\""
  wrong_steps: 1
- case: [get.null-proc/nb]
  verdict: [fail]
  reason: "A NULL process is taken for RANK_UNDEF, so one rank reads the other's value; the PMIx_Get page and the Standard say that NULL is the caller."
  observed: "get_nb {key: k}: SUCCESS, value \"of 1\""
  wrong_steps: 1
- case: [get.other-job-keeps-scope]
  verdict: [fail]
  reason: "After a get from a process of another job on the same node, a get gives what that process has put with the scope REMOTE; both documents keep that for other nodes."
  observed: "get {key: far, proc: \"a:0\", info: {immediate: true}}: SUCCESS, value \"hidden\""
  wrong_steps: 1
- case: [get.pointer-values-no-copy]
  verdict: [fail]
  reason: "With PMIX_GET_POINTER_VALUES each get gives a new copy, which the caller may not free; both documents have it point into the library's store."
  observed: "c {name: get_lent_is_no_copy, proc: \"a:0\"}: SUCCESS, but each get gave a copy, and not the string in the library's store"
  wrong_steps: 1
- case: [get.rank-undef/other-node-blocking]
  verdict: [fail]
  reason: "PRRTE puts an empty block of its own before the data that a fence has collected, and the library stops reading there, so nothing from other nodes is kept; both documents have COLLECT_DATA bring it to each node."
  observed: "get {key: \"k${next}\", proc: {nspace: a, rank: PMIX_RANK_UNDEF}}: NOT_FOUND"
  wrong_steps: 1
- case: [get.rank-undef/other-node-nb]
  verdict: [fail]
  reason: "PRRTE puts an empty block of its own before the data that a fence has collected, and the library stops reading there, so nothing from other nodes is kept; both documents have COLLECT_DATA bring it to each node."
  observed: "get_nb {key: \"k${next}\", proc: {nspace: a, rank: PMIX_RANK_UNDEF}}: NOT_FOUND"
  wrong_steps: 1
- case: [get.refresh-all]
  profile: manual
  verdict: [fail]
  reason: "GET_REFRESH_CACHE leaves the old value in place. Only the manual, which is newer, promises the new one."
  observed:
    - "get {key: j, proc: \"a:0\"}: SUCCESS, value \"old\""
    - "get {key: k, proc: \"a:0\", info: {get_refresh_cache: true}}: SUCCESS, value \"old\""
  wrong_steps: 2
- case: [get.refresh-local-scope/other-job]
  verdict: [fail]
  reason: "With GET_REFRESH_CACHE, a get does not find what a process of the same node has put with the scope LOCAL; both documents share that with its node."
  observed: "get {key: k, proc: \"a:0\", info: {get_refresh_cache: true}}: INVALID_NAMESPACE"
  wrong_steps: 1
- case: [get.refresh-local-scope/same-job]
  profile: manual
  verdict: [fail]
  reason: "With GET_REFRESH_CACHE, a get does not find what a process of the same node has put with the scope LOCAL; the manual has a refresh bring all that the process has published."
  observed: "get {key: k, proc: \"a:0\", info: {get_refresh_cache: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [get.refresh-null-key]
  profile: manual
  verdict: [fail]
  reason: "GET_REFRESH_CACHE leaves the old value in place. Only the manual, which is newer, promises the new one."
  observed: "get {key: j, proc: \"a:0\"}: SUCCESS, value \"old\""
  wrong_steps: 1
- case: [get.refresh-rounds/same-node-blocking, get.refresh-rounds/other-node-blocking]
  profile: manual
  verdict: [fail]
  reason: "GET_REFRESH_CACHE leaves the old value in place. Only the manual, which is newer, promises the new one."
  observed: "get {key: k, proc: \"a:0\", info: {get_refresh_cache: true}}: SUCCESS, value \"no round yet\""
  wrong_steps: 1
- case: [get.refresh-rounds/same-node-nb, get.refresh-rounds/other-node-nb]
  profile: manual
  verdict: [fail]
  reason: "GET_REFRESH_CACHE leaves the old value in place. Only the manual, which is newer, promises the new one."
  observed: "get_nb {key: k, proc: \"a:0\", info: {get_refresh_cache: true}}: SUCCESS, value \"no round yet\""
  wrong_steps: 1
- case: [get.refresh/same-node-blocking, get.refresh/other-node-blocking]
  profile: manual
  verdict: [fail]
  reason: "GET_REFRESH_CACHE leaves the old value in place. Only the manual, which is newer, promises the new one."
  observed:
    - "get {key: k, proc: \"a:0\", info: {get_refresh_cache: true}}: SUCCESS, value \"old\""
    - "get {key: k, proc: \"a:0\"}: SUCCESS, value \"old\""
  wrong_steps: 2
- case: [get.refresh/same-node-nb, get.refresh/other-node-nb]
  profile: manual
  verdict: [fail]
  reason: "GET_REFRESH_CACHE leaves the old value in place. Only the manual, which is newer, promises the new one."
  observed:
    - "get {key: k, proc: \"a:0\"}: SUCCESS, value \"old\""
    - "get_nb {key: k, proc: \"a:0\", info: {get_refresh_cache: true}}: SUCCESS, value \"old\""
  wrong_steps: 2
- case: [get.static-nb]
  verdict: [pass, fail]
  reason: "Flaky: PMIx_Get_nb accepts a required GET_STATIC_VALUES; the Standard says that it cannot support it, and that such a directive is refused."
- case: [get.static-values]
  verdict: [fail]
  reason: "GET_STATIC_VALUES succeeds with an allocated value; the PMIx_Get page and the Standard ask for the caller's storage or NOT_SUPPORTED."
  observed: "get {key: k, proc: \"a:0\", info: {get_static_values: true}}: SUCCESS, value \"value\", but the value did not come in the storage that was given"
  wrong_steps: 1
- case: [get.timeout/other-node-blocking]
  verdict: [fail]
  reason: "A get from another node gives ERROR when its TIMEOUT has run out; both documents ask for TIMEOUT."
  observed: "get {key: k, proc: \"a:0\", info: {timeout: 1}, required: [timeout]}: ERROR, elapsed <time>"
  wrong_steps: 1
- case: [get.timeout/other-node-nb]
  verdict: [fail]
  reason: "A get from another node gives ERROR when its TIMEOUT has run out; both documents ask for TIMEOUT."
  observed: "get_nb {key: k, proc: \"a:0\", info: {timeout: 1}, required: [timeout]}: ERROR, elapsed <time>"
  wrong_steps: 1
- case: [get.waits-for-key-local]
  verdict: [fail]
  reason: "While a get waits for a local peer, that peer's commit of another key ends it with NOT_FOUND; the Standard's retrieval rules hold it until its own key comes."
  observed: "get {key: k, proc: \"a:0\"}: NOT_FOUND"
  wrong_steps: 1
- case: [group.add-members/bootstrap]
  profile: manual
  verdict: [fail]
  reason: "Without a context id, PRRTE completes a construct on each node alone and at once, and the caller gets BAD_PARAM; both documents make that directive optional, and have the call wait for every member."
  observed:
    - "group_construct g: BAD_PARAM"
    - "group_construct g: BAD_PARAM, elapsed <time>; it returned too early"
    - "group_construct {grp: g, procs: [\"a:${rank}\"], info: {group_add_members: [\"a:${next}\"], group_bootstrap: 2}}: BAD_PARAM, elapsed <time>; it returned too early"
    - "group_destruct g: NOT_FOUND"
  wrong_steps: 4
- case: [group.add-members/collective]
  profile: manual
  verdict: [fail]
  reason: "Without a context id, PRRTE completes a construct on each node alone and at once, and the caller gets BAD_PARAM; both documents make that directive optional, and have the call wait for every member."
  observed:
    - "group_construct g: BAD_PARAM"
    - "group_construct g: BAD_PARAM, elapsed <time>; it returned too early"
    - "group_construct {grp: g, procs: [\"a:0\", \"a:2\"], info: {group_add_members: [\"a:${next}\"]}}: BAD_PARAM, elapsed <time>; it returned too early"
    - "group_destruct g: NOT_FOUND"
  wrong_steps: 4
- case: [group.bootstrap/one-node]
  profile: manual
  verdict: [fail]
  reason: "A construct within one node that asks for no context id gives BAD_PARAM; both documents make that directive optional."
  observed:
    - "fence {procs: [{nspace: g, rank: wildcard}]}: DEADLOCK, elapsed <time>: the call did not return"
    - "fence {procs: [{nspace: g, rank: wildcard}]}: DEADLOCK: the call did not return"
    - "group_construct {grp: g, procs: [\"a:0\"], info: {group_bootstrap: 2}, required: [group_bootstrap]}: BAD_PARAM, elapsed <time>; it returned too early"
    - "group_construct {grp: g, procs: [\"a:1\"], info: {group_bootstrap: 2}, required: [group_bootstrap]}: BAD_PARAM"
  wrong_steps: 4
- case: [group.bootstrap/two-nodes]
  profile: manual
  verdict: [fail]
  reason: "Without a context id, PRRTE completes a construct on each node alone and at once, and the caller gets BAD_PARAM; both documents make that directive optional, and have the call wait for every member."
  observed:
    - "fence {procs: [{nspace: g, rank: wildcard}]}: DEADLOCK, elapsed <time>: the call did not return"
    - "fence {procs: [{nspace: g, rank: wildcard}]}: DEADLOCK: the call did not return"
    - "group_construct {grp: g, procs: [\"a:0\"], info: {group_bootstrap: 2}, required: [group_bootstrap]}: BAD_PARAM, elapsed <time>; it returned too early"
    - "group_construct {grp: g, procs: [\"a:1\"], info: {group_bootstrap: 2}, required: [group_bootstrap]}: BAD_PARAM"
  wrong_steps: 4
- case: [group.callback-once/leave]
  verdict: [crash]
  reason: "PMIx_Group_leave dies of SIGSEGV; both documents have it raise GROUP_LEFT."
  observed: "c {name: group_calls_back_once, with: leave}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [group.construct-across-nodes/listed]
  verdict: [fail]
  reason: "Without a context id, PRRTE completes a construct on each node alone and at once, and the caller gets BAD_PARAM; both documents make that directive optional, and have the call wait for every member."
  observed:
    - "group_construct {grp: g, procs: [\"a:0-3\"]}: BAD_PARAM"
    - "group_construct {grp: g, procs: [\"a:0-3\"]}: BAD_PARAM, elapsed <time>"
    - "group_construct {grp: g, procs: [\"a:0-3\"]}: BAD_PARAM, elapsed <time>; it returned too early"
  wrong_steps: 2
- case: [group.construct-across-nodes/wildcard]
  verdict: [fail]
  reason: "Without a context id, PRRTE completes a construct on each node alone and at once, and the caller gets BAD_PARAM; both documents make that directive optional, and have the call wait for every member."
  observed:
    - "group_construct {grp: g, procs: [\"a:*\"]}: BAD_PARAM"
    - "group_construct {grp: g, procs: [\"a:*\"]}: BAD_PARAM, elapsed <time>"
    - "group_construct {grp: g, procs: [\"a:*\"]}: BAD_PARAM, elapsed <time>; it returned too early"
  wrong_steps: 2
- case: [group.construct-any-order/one-node]
  profile: manual
  verdict: [fail]
  reason: "A construct within one node that asks for no context id gives BAD_PARAM; both documents make that directive optional."
  observed:
    - "group_construct {grp: g, procs: [\"a:0\", \"a:1\"]}: BAD_PARAM"
    - "group_construct {grp: g, procs: [\"a:1\", \"a:0\"]}: BAD_PARAM"
  wrong_steps: 2
- case: [group.construct-any-order/two-nodes]
  profile: manual
  verdict: [fail]
  reason: "Without a context id, PRRTE completes a construct on each node alone and at once, and the caller gets BAD_PARAM; both documents make that directive optional, and have the call wait for every member."
  observed:
    - "group_construct {grp: g, procs: [\"a:0\", \"a:1\"]}: BAD_PARAM"
    - "group_construct {grp: g, procs: [\"a:1\", \"a:0\"]}: BAD_PARAM"
  wrong_steps: 2
- case: [group.construct-from-group]
  verdict: [hang]
  reason: "A group's name among the members gives NOT_FOUND or never returns; both documents have it stand for its members."
  observed:
    - "group_construct {grp: h, procs: [\"a:0-2\"], info: {group_assign_context_id: true}}: DEADLOCK: the call did not return"
    - "group_construct {grp: h, procs: [{nspace: g, rank: wildcard}, \"a:2\"], info: {group_assign_context_id: true}}: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [group.construct-id-directive]
  profile: manual
  verdict: [crash]
  reason: "A construct that is named by GROUP_ID alone ends in SIGSEGV; the manual accepts the directive in place of the argument."
  observed: "group_construct {procs: [\"a:0-1\"], info: {group_id: g}}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [group.construct-namespaces/one-node]
  verdict: [fail]
  reason: "A construct within one node that asks for no context id gives BAD_PARAM; both documents make that directive optional."
  observed: "group_construct {grp: g, procs: [\"a:*\", \"b:*\"]}: BAD_PARAM"
  wrong_steps: 1
- case: [group.construct-namespaces/two-nodes]
  verdict: [fail]
  reason: "Without a context id, PRRTE completes a construct on each node alone and at once, and the caller gets BAD_PARAM; both documents make that directive optional, and have the call wait for every member."
  observed: "group_construct {grp: g, procs: [\"a:*\", \"b:*\"]}: BAD_PARAM"
  wrong_steps: 1
- case: [group.construct-no-results]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Group_construct with NULL for its results dies of SIGSEGV; the manual allows NULL."
  observed: "c group_without_results: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [group.construct-not-a-member]
  profile: manual
  verdict: [hang]
  reason: "A caller that is not among the members waits for ever; the manual asks for an error at once."
  observed: "group_construct {grp: g, procs: [\"a:1-2\"], info: {group_assign_context_id: true}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.construct-simultaneous/two-nodes, group.construct-beside-fence/two-nodes]
  verdict: [fail]
  reason: "Without a context id, PRRTE completes a construct on each node alone and at once, and the caller gets BAD_PARAM; both documents make that directive optional, and have the call wait for every member."
- case: [group.construct-subset/one-node]
  verdict: [fail]
  reason: "A construct within one node that asks for no context id gives BAD_PARAM; both documents make that directive optional."
  observed: "group_construct {grp: g, procs: [\"a:1-2\"]}: BAD_PARAM"
  wrong_steps: 1
- case: [group.construct-subset/two-nodes]
  verdict: [fail]
  reason: "Without a context id, PRRTE completes a construct on each node alone and at once, and the caller gets BAD_PARAM; both documents make that directive optional, and have the call wait for every member."
  observed: "group_construct {grp: g, procs: [\"a:1-2\"]}: BAD_PARAM"
  wrong_steps: 1
- case: [group.construct-waits/blocking]
  verdict: [fail]
  reason: "A construct within one node that asks for no context id gives BAD_PARAM; both documents make that directive optional."
  observed:
    - "group_construct {grp: g, procs: [\"a:0-2\"]}: BAD_PARAM"
    - "group_construct {grp: g, procs: [\"a:0-2\"]}: BAD_PARAM, elapsed <time>"
  wrong_steps: 2
- case: [group.construct-waits/nb]
  verdict: [fail]
  reason: "A construct within one node that asks for no context id gives BAD_PARAM; both documents make that directive optional."
  observed:
    - "group_construct {grp: g, procs: [\"a:0-2\"]}: BAD_PARAM"
    - "group_construct_nb {grp: g, procs: [\"a:0-2\"]}: BAD_PARAM, elapsed <time>"
  wrong_steps: 2
- case: [group.destruct-across-nodes]
  verdict: [fail]
  reason: "PRRTE completes a destruct on each node alone, before the members on other nodes have called it; both documents have it wait for every member."
  observed: "group_destruct g: SUCCESS, elapsed <time>; it returned too early"
  wrong_steps: 1
- case: [group.destruct-beside-fence/two-nodes]
  verdict: [fail]
  reason: "PRRTE completes a destruct on each node alone, before the members on other nodes have called it; both documents have it wait for every member."
  observed: "c {name: group_calls_overlap, with: [destruct, fence]}: SUCCESS, but the destruct ended before the other rank had entered it"
  wrong_steps: 1
- case: [group.destruct-lost/two-nodes]
  verdict: [fail]
  reason: "PRRTE completes a destruct on each node alone, before the members on other nodes have called it; both documents have it wait for every member."
  observed: "group_destruct g: SUCCESS"
  wrong_steps: 1
- case: [group.destruct-simultaneous/two-nodes]
  verdict: [fail]
  reason: "PRRTE completes a destruct on each node alone, before the members on other nodes have called it; both documents have it wait for every member."
  observed: "c {name: group_calls_overlap, with: [destruct, destruct]}: SUCCESS, but the destruct ended before the other rank had entered it"
  wrong_steps: 1
- case: [group.destruct-timeout]
  verdict: [hang]
  reason: "Across nodes, a required TIMEOUT is accepted and the call waits for ever; both documents have a required directive honoured or refused."
  observed: "group_destruct {grp: g, info: {timeout: 1}, required: [timeout]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 1
- case: [group.fence-by-rank]
  verdict: [hang]
  reason: "A fence that names a group never returns; both documents have the name stand for its members."
  observed:
    - "fence {procs: [\"a:1-2\"]}: DEADLOCK: the call did not return"
    - "fence {procs: [{nspace: g, rank: 0}, {nspace: g, rank: 1}]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 2
- case: [group.fence-rounds]
  verdict: [hang]
  reason: "A fence that names a group never returns; both documents have the name stand for its members."
  observed: "fence {procs: [{nspace: g, rank: wildcard}], info: {collect_data: true}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.fence]
  verdict: [hang]
  reason: "A fence that names a group never returns; both documents have the name stand for its members."
  observed:
    - "fence {procs: [{nspace: g, rank: wildcard}]}: DEADLOCK, elapsed <time>: the call did not return"
    - "fence {procs: [{nspace: g, rank: wildcard}]}: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [group.invite-abort-event]
  verdict: [fail]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
  observed:
    - "group_invite {grp: g, procs: [\"a:0-2\"]}: DEADLOCK: the call did not return"
    - "group_join {grp: g, leader: \"a:0\"}: SUCCESS"
  wrong_steps: 2
- case: [group.invite-all-or-nothing]
  profile: manual
  verdict: [hang]
  reason: "An invitation that somebody declines never ends; the manual has it abort with GROUP_CONSTRUCT_ABORT, or go on without them under GROUP_OPTIONAL."
  observed: "group_invite {grp: g, procs: [\"a:0-2\"]}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.invite-data-local]
  profile: manual
  verdict: [fail]
  reason: "After an invitation the members' data is not in each member's own store; the manual puts it there."
  observed: "get {key: k, proc: \"a:${next}\", info: {optional: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [group.invite-declined]
  verdict: [hang]
  reason: "An invitation never ends when the leader's handler answers a refusal with GROUP_CONSTRUCT_ABORT; the Standard has that abort it."
  observed: "group_invite {grp: g, procs: [\"a:0-1\"]}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.invite-forms-group/one-node]
  verdict: [fail]
  reason: "CONSTRUCT_COMPLETE has no GROUP_MEMBERSHIP; both documents have it give the final membership."
  observed:
    - "await_event {handler: complete, timeout: <time>}: SUCCESS, handler \"complete\", code GROUP_CONSTRUCT_COMPLETE, source a:0, values {PMIX_EVENT_CUSTOM_RANGE: [a:0, a:1, a:2], PMIX_EVENT_NON_DEFAULT: {bool: true}, PMIX_GROUP_ID: \"g\", pmix.srvr.internal.notify: {bool: true}, PMIX_EVENT_HDLR_NAME: \"complete\"}"
    - "fence {procs: [{nspace: g, rank: wildcard}]}: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [group.invite-forms-group/two-nodes]
  verdict: [fail]
  reason: "CONSTRUCT_COMPLETE has no GROUP_MEMBERSHIP; both documents have it give the final membership."
  observed:
    - "await_event {handler: complete, timeout: <time>}: SUCCESS, handler \"complete\", code GROUP_CONSTRUCT_COMPLETE, source a:0, values {PMIX_EVENT_CUSTOM_RANGE: [a:0, a:1, a:2], PMIX_EVENT_NON_DEFAULT: {bool: true}, PMIX_GROUP_ID: \"g\", pmix.srvr.internal.notify: {bool: true}, PMIX_EVENT_HDLR_NAME: \"complete\"}"
    - "await_event {handler: complete, timeout: <time>}: SUCCESS, handler \"complete\", code GROUP_CONSTRUCT_COMPLETE, source a:0, values {PMIX_EVENT_CUSTOM_RANGE: [a:0, a:1, a:2], PMIX_EVENT_NON_DEFAULT: {bool: true}, PMIX_GROUP_ID: \"g\", pmix.srvr.internal.notify: {bool: true}, prte.notify.donotloop: {bool:..."
    - "fence {procs: [{nspace: g, rank: wildcard}]}: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [group.invite-leader-aborts]
  verdict: [fail]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
  observed:
    - "await_event {handler: abort, timeout: <time>}: TIMEOUT"
    - "group_invite {grp: g, procs: [\"a:0-1\"]}: SUCCESS"
    - "group_join {grp: g, leader: \"a:0\"}: SUCCESS"
  wrong_steps: 3
- case: [group.invite-member-aborts]
  verdict: [fail]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
  observed:
    - "await_event {handler: abort, timeout: <time>}: TERMINATED: the launcher ended the job when one of its processes failed"
    - "group_join {grp: g, leader: \"a:0\"}: SUCCESS"
  wrong_steps: 1
- case: [group.invite-null-callback]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Group_invite_nb without a callback gives SUCCESS; the manual asks for BAD_PARAM."
  observed: "c {name: group_invite_without_callback, proc: \"a:1\"}: SUCCESS, but PMIx_Group_invite_nb(\"g\", act_item(act, PROBE_PROC), 1, NULL, 0, NULL, NULL) gave SUCCESS, not BAD_PARAM"
  wrong_steps: 1
- case: [group.invite-optional]
  profile: manual
  verdict: [hang]
  reason: "An invitation that somebody declines never ends; the manual has it abort with GROUP_CONSTRUCT_ABORT, or go on without them under GROUP_OPTIONAL."
  observed: "group_invite {grp: g, procs: [\"a:0-2\"], info: {group_optional: true}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.invite-own-handler/blocking]
  verdict: [hang]
  reason: "A leader's own handler that ends the chain hides the acceptance from the library, and the invitation never ends (openpmix/openpmix#4059); both documents have it end when all have answered."
  observed: "group_invite {grp: g, procs: [\"a:0-1\"]}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.invite-own-handler/nb]
  verdict: [hang]
  reason: "A leader's own handler that ends the chain hides the acceptance from the library, and the invitation never ends (openpmix/openpmix#4059); both documents have it end when all have answered."
  observed: "group_invite_nb {grp: g, procs: [\"a:0-1\"]}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.invite-timeout]
  verdict: [hang]
  reason: "An invitation whose TIMEOUT is marked as required waits for ever; both documents have a required directive honoured or refused."
  observed: "group_invite {grp: g, procs: [\"a:0-1\"], info: {timeout: 1}, required: [timeout]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 1
- case: [group.invite-waits/leader-unlisted]
  verdict: [fail]
  reason: "An invitation that does not list its leader ends one answer early; both documents have it wait for every invited process."
  observed: "group_invite {grp: g, procs: [\"a:1-2\"]}: SUCCESS, elapsed <time>; it returned too early"
  wrong_steps: 1
- case: [group.join-results-named, group.join-leader-lost]
  profile: manual
  verdict: [fail]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
  observed: "group_join {grp: g, leader: \"a:0\"}: SUCCESS"
  wrong_steps: 1
- case: [group.join-timeout]
  verdict: [fail]
  reason: "An acceptance gives SUCCESS at once, while another invitee has not answered, and its required TIMEOUT is ignored; both documents have it wait until the group has formed or failed."
  observed: "group_join {grp: g, leader: \"a:0\", info: {timeout: 1}, required: [timeout]}: SUCCESS, elapsed <time>; it returned too early"
  wrong_steps: 1
- case: [group.join-waits/blocking]
  verdict: [fail]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
  observed:
    - "group_join {grp: g, leader: \"a:0\"}: SUCCESS, elapsed <time>; it returned too early"
    - "group_join_nb {grp: g, leader: \"a:0\"}: SUCCESS, values {PMIX_EVENT_CUSTOM_RANGE: {proc: a:0}}"
  wrong_steps: 2
- case: [group.join-waits/nb]
  verdict: [fail]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
  observed:
    - "group_join_nb {grp: g, leader: \"a:0\"}: SUCCESS, values {PMIX_EVENT_CUSTOM_RANGE: {proc: a:0}}"
    - "group_join_nb {grp: g, leader: \"a:0\"}: SUCCESS, values {PMIX_EVENT_CUSTOM_RANGE: {proc: a:0}}, elapsed <time>; it returned too early"
  wrong_steps: 2
- case: [group.leave-event/blocking, group.leave-event/two-nodes, group.leave-range, group.leave-shrinks]
  verdict: [crash]
  reason: "PMIx_Group_leave dies of SIGSEGV; both documents have it raise GROUP_LEFT."
  observed: "group_leave g: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [group.leave-event/nb]
  verdict: [crash]
  reason: "PMIx_Group_leave dies of SIGSEGV; both documents have it raise GROUP_LEFT."
  observed: "group_leave_nb g: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [group.leave-forgets, group.leave-during-destruct, group.leave-during-fence]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Group_leave dies of SIGSEGV; both documents have it raise GROUP_LEFT."
  observed: "group_leave g: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [group.local-only]
  verdict: [fail]
  reason: "A construct within one node that asks for no context id gives BAD_PARAM; both documents make that directive optional."
  observed:
    - "group_construct {grp: g, procs: [\"a:0-1\"], info: {group_local_only: true}}: BAD_PARAM"
    - "group_destruct g: NOT_FOUND"
  wrong_steps: 2
- case: [group.long-name/construct]
  profile: manual
  verdict: [fail]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
  observed: "group_construct {grp: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn, procs: [\"a:0\"], info: {group_assign_context_id: true}}: SUCCESS, values {PMIX_GROUP_ID: \"nnnn..."
  wrong_steps: 1
- case: [group.long-name/destruct]
  profile: manual
  verdict: [fail]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
  observed: "group_destruct {grp: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn}: NOT_FOUND"
  wrong_steps: 1
- case: [group.long-name/invite]
  profile: manual
  verdict: [hang]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
  observed: "group_invite {grp: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn, procs: [\"a:1\"]}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.long-name/join]
  profile: manual
  verdict: [fail]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
  observed: "group_join {grp: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn, leader: \"a:1\"}: SUCCESS"
  wrong_steps: 1
- case: [group.many-groups/nb]
  verdict: [fail]
  reason: "Of several constructs that are under way at once among the same members on two nodes, some never end; both documents allow several at a time under different names."
- case: [group.membership-order]
  profile: manual
  verdict: [fail]
  reason: "Without a context id, PRRTE completes a construct on each node alone and at once, and the caller gets BAD_PARAM; both documents make that directive optional, and have the call wait for every member."
  observed: "group_construct {grp: g, procs: [\"a:0-2\"], info: {group_final_membership_order: [\"a:2\", \"a:0\", \"a:1\"]}}: BAD_PARAM"
  wrong_steps: 1
- case: [group.name-length]
  verdict: [fail]
  reason: "A construct within one node that asks for no context id gives BAD_PARAM; both documents make that directive optional."
  observed:
    - "group_construct {grp: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn, procs: [\"a:0-1\"]}: BAD_PARAM"
    - "group_destruct {grp: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn}: NOT_FOUND"
  wrong_steps: 2
- case: [group.names]
  verdict: [fail]
  reason: "A get of GROUP_NAMES gives NOT_FOUND for a member of two groups; the Standard has it list them."
  observed:
    - "get {key: PMIX_GROUP_NAMES, proc: \"a:1\"}: NOT_FOUND"
    - "get {key: PMIX_GROUP_NAMES, proc: \"a:2\"}: NOT_FOUND"
  wrong_steps: 2
- case: [group.notify]
  verdict: [warn]
  reason: "An event whose custom range names a group does not reach a member on another node, since the name is passed to the host as it is; both documents have it stand for the members."
  observed: "await_event {handler: handler, timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [group.null-name/construct]
  profile: manual
  verdict: [crash]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
  observed: "group_construct {procs: [\"a:0\"], info: {group_assign_context_id: true}}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [group.null-name/join]
  profile: manual
  verdict: [fail]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
  observed: "group_join {leader: \"a:1\"}: SUCCESS"
  wrong_steps: 1
- case: [group.posted-by-context]
  profile: manual
  verdict: [fail]
  reason: "A member's value is not found under the group's context id; the manual stores it qualified by that."
  observed:
    - "get {key: k, proc: \"a:${next}\", qualifiers: {PMIX_GROUP_CONTEXT_ID: \"${g}\"}, info: {immediate: true}}: NOT_FOUND"
    - "get {key: k, proc: \"a:${next}\", qualifiers: {PMIX_GROUP_CONTEXT_ID: \"${h}\"}, info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 2
- case: [group.posted-data]
  verdict: [fail]
  reason: "Without a context id, PRRTE completes a construct on each node alone and at once, and the caller gets BAD_PARAM; both documents make that directive optional, and have the call wait for every member."
  observed:
    - "get {key: k, proc: \"a:${next}\", info: {immediate: true}}: NOT_FOUND"
    - "group_construct {grp: g, procs: [\"a:0-3\"]}: BAD_PARAM"
  wrong_steps: 2
- case: [group.posted-other-job]
  verdict: [fail]
  reason: "A construct within one node that asks for no context id gives BAD_PARAM; both documents make that directive optional."
  observed:
    - "get {key: k, proc: \"b:0\", info: {immediate: true}}: NOT_FOUND"
    - "group_construct {grp: g, procs: [\"a:0\", \"a:1\", \"b:0\"]}: BAD_PARAM"
  wrong_steps: 2
- case: [group.posted-qualified]
  profile: manual
  verdict: [fail]
  reason: "A construct within one node that asks for no context id gives BAD_PARAM; both documents make that directive optional."
  observed:
    - "get {key: k, proc: \"a:0\", qualifiers: {my.net: ib}, info: {immediate: true}}: NOT_FOUND"
    - "group_construct {grp: g, procs: [\"a:0-1\"]}: BAD_PARAM"
  wrong_steps: 2
- case: [group.posted-uncommitted]
  profile: manual
  verdict: [fail]
  reason: "Without a context id, PRRTE completes a construct on each node alone and at once, and the caller gets BAD_PARAM; both documents make that directive optional, and have the call wait for every member."
  observed:
    - "get {key: k, proc: \"a:${next}\", info: {immediate: true}}: NOT_FOUND"
    - "group_construct {grp: g, procs: [\"a:0-1\"]}: BAD_PARAM"
  wrong_steps: 2
- case: [group.query/count, group.query/names, group.query/membership]
  verdict: [fail]
  reason: "Without a context id, PRRTE completes a construct on each node alone and at once, and the caller gets BAD_PARAM; both documents make that directive optional, and have the call wait for every member."
  observed:
    - "group_construct {grp: g, procs: [\"a:0,2\"]}: BAD_PARAM"
    - "group_construct {grp: h, procs: [\"a:1-2\"]}: BAD_PARAM"
  wrong_steps: 2
- case: [group.query/names-of]
  profile: manual
  verdict: [fail]
  reason: "Without a context id, PRRTE completes a construct on each node alone and at once, and the caller gets BAD_PARAM; both documents make that directive optional, and have the call wait for every member."
  observed:
    - "group_construct {grp: g, procs: [\"a:0,2\"]}: BAD_PARAM"
    - "group_construct {grp: h, procs: [\"a:1-2\"]}: BAD_PARAM"
    - "query_info {keys: [group_names], qualifiers: {procid: \"a:1\"}}: NOT_SUPPORTED"
  wrong_steps: 2
- case: [group.rank-order]
  profile: standard
  verdict: [fail]
  reason: "Ranks in a group are sorted; the Standard has them follow the array that was given."
  observed:
    - "get {key: k, proc: {nspace: g, rank: 0}}: SUCCESS, value \"0\""
    - "get {key: k, proc: {nspace: g, rank: 2}}: SUCCESS, value \"2\""
  wrong_steps: 2
- case: [group.rank-refresh]
  verdict: [fail]
  reason: "A construct within one node that asks for no context id gives BAD_PARAM; both documents make that directive optional."
  observed:
    - "get {key: k, proc: {nspace: g, rank: 1}, info: {get_refresh_cache: true}}: DEADLOCK: the call did not return"
    - "group_construct {grp: g, procs: [\"a:0-1\"]}: BAD_PARAM"
  wrong_steps: 2
- case: [group.rounds-wait]
  verdict: [fail]
  reason: "PRRTE completes a destruct on each node alone, before the members on other nodes have called it; both documents have it wait for every member."
  observed: "lookup [\"went${i}\"]: NOT_FOUND"
  wrong_steps: 1
- case: [group.shared-info]
  profile: manual
  verdict: [fail]
  reason: "A member's LOCAL_CID in GROUP_INFO is not found by the others; the manual shares it."
  observed: "get {key: PMIX_GROUP_LOCAL_CID, proc: \"a:${next}\", qualifiers: {PMIX_GROUP_CONTEXT_ID: \"${id}\"}}: NOT_FOUND"
  wrong_steps: 1
- case: [group.with-children]
  verdict: [fail]
  reason: "Without a context id, PRRTE completes a construct on each node alone and at once, and the caller gets BAD_PARAM; both documents make that directive optional, and have the call wait for every member."
  observed:
    - "fence {procs: [{nspace: family, rank: wildcard}]}: DEADLOCK: the call did not return"
    - "group_construct {grp: family, procs: [\"a:*\", \"child:*\"]}: BAD_PARAM"
  wrong_steps: 2
- case: [group.would-block]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
  observed:
    - "await_event {handler: handler, timeout: <time>}: TIMEOUT"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [init.conflict]
  verdict: [fail]
  reason: "A second PMIx_Init that contradicts a required PMIX_EXTERNAL_PROGRESS gives SUCCESS; both documents ask for an error."
  observed:
    - "init {info: {external_progress: true}}: SUCCESS, value {proc: a:0}"
    - "initialized: SUCCESS, value {bool: true}"
  wrong_steps: 2
- case: [init.finalize-barrier]
  verdict: [hang]
  reason: "With PMIX_EMBED_BARRIER, PMIx_Finalize never returns; both documents have it return once the namespace has entered."
  observed:
    - "finalize {info: {embed_barrier: true}, required: [embed_barrier]}: DEADLOCK, elapsed <time>: the call did not return"
    - "finalize {info: {embed_barrier: true}, required: [embed_barrier]}: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [init.finalize-in-callback]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Finalize inside a callback never returns; only the manual gives WOULD_BLOCK."
  observed:
    - "c finalize_in_callback: SUCCESS, but PMIx_Finalize did not return"
    - "fence: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [init.finalize-uninitialized]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Finalize with nothing to finalise gives SUCCESS; only the manual asks for INIT."
  observed: "finalize: SUCCESS"
  wrong_steps: 2
- case: [init.finalize-uninitialized]
  profile: standard
  verdict: [warn]
  reason: "PMIx_Finalize with nothing to finalise gives SUCCESS; only the manual asks for INIT."
  observed: "finalize: SUCCESS"
  wrong_steps: 2
- case: [init.unsupported-directive]
  verdict: [fail]
  reason: "PMIx_Init ignores an unknown required directive; its manual page and the Standard's PMIX_INFO_REQD give NOT_SUPPORTED."
  observed: "init {info: {example.unknown: x}, required: [example.unknown]}: SUCCESS, value {proc: a:0}"
  wrong_steps: 1
- case: [iof.buffer-size]
  verdict: [fail]
  reason: "A required directive of a pull is accepted and then ignored; both documents have it honoured or refused."
  observed:
    - "await_output {timeout: <time>}: SUCCESS, value \"one\\x0a\", values {calls: {uint32: 1}, source: {proc: a:0}, channel: {iof_channel: STDOUT_CHANNEL}, closed: {bool: false}}"
    - "await_output: SUCCESS, value \"two\\x0a\", values {calls: {uint32: 1}, source: {proc: a:0}, channel: {iof_channel: STDOUT_CHANNEL}, closed: {bool: false}}"
  wrong_steps: 2
- case: [iof.buffer-time]
  verdict: [fail]
  reason: "A required directive of a pull is accepted and then ignored; both documents have it honoured or refused."
  observed:
    - "await_output {timeout: <time>}: SUCCESS, value \"one\\x0a\", values {calls: {uint32: 1}, source: {proc: a:0}, channel: {iof_channel: STDOUT_CHANNEL}, closed: {bool: false}}"
    - "await_output: TIMEOUT, value \"\", values {calls: {uint32: 0}, closed: {bool: false}}"
  wrong_steps: 2
- case: [iof.deliver-plain-server]
  verdict: [crash]
  reason: "PMIx_server_IOF_deliver crashes a server that was started without PMIX_SERVER_GATEWAY or PMIX_IOF_LOCAL_OUTPUT; both documents have it accept the output."
  observed: "server_iof_deliver {source: {nspace: job, rank: 0}, data: \"hello\\x0a\"}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [iof.deregister-blocking]
  profile: manual
  verdict: [pass, hang]
  reason: "Flaky: after two pulls that were each ended, PMIx_tool_finalize sometimes never returns; both documents have it return."
- case: [iof.deregister-flushes]
  verdict: [pass, warn, fail]
  reason: "Flaky: the server answers a deregistration with a status that it never set, in place of the host's; both documents have the callback get the result."
- case: [iof.host-kept]
  verdict: [fail]
  reason: "A pull of, and a push to, a channel that the spawn did not keep give SUCCESS; the Standard requires an error."
  observed:
    - "iof_pull {procs: [\"child:*\"], channel: stderr_channel}: SUCCESS, value {size: 2}"
    - "iof_push {targets: [\"child:0\"], data: \"x\\x0a\"}: SUCCESS"
  wrong_steps: 2
- case: [iof.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking call deadlocks inside an event handler, which then never ends; the manual asks for WOULD_BLOCK."
  observed:
    - "await_event {handler: h, timeout: <time>}: TIMEOUT"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [iof.large-input]
  verdict: [fail]
  reason: "Input of more than 4,096 bytes in one push never reaches a process on another node; the Standard has the host deliver it."
  observed: "read_input: TIMEOUT, value \"\", values {closed: {bool: false}}"
  wrong_steps: 1
- case: [iof.push-wildcard, iof.push-cache-directives]
  verdict: [fail]
  reason: "Input for the wildcard rank does not reach the processes on the node of PRRTE's own server; both documents give each process a copy."
  observed: "read_input: TIMEOUT, value \"\", values {closed: {bool: false}}"
  wrong_steps: 1
- case: [iof.server-uninitialized/deliver]
  profile: manual
  verdict: [crash]
  reason: "PMIx_server_IOF_deliver before initialisation crashes; the manual asks for INIT."
  observed: "server_iof_deliver {source: \"a:0\", data: x}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [iof.to-files/directory]
  verdict: [fail]
  reason: "A required directive of a pull is accepted and then ignored; both documents have it honoured or refused."
  observed: "c {name: read_own_file, with: \"out/%n/rank.2/stdout\", proc: \"app:2\"}: SUCCESS"
  wrong_steps: 1
- case: [iof.to-files/file]
  verdict: [fail]
  reason: "A required directive of a pull is accepted and then ignored; both documents have it honoured or refused."
  observed: "c {name: read_own_file, with: \"out.%n.2.stdout\", proc: \"app:2\"}: SUCCESS"
  wrong_steps: 1
- case: [iof.to-files/pattern]
  verdict: [fail]
  reason: "A required directive of a pull is accepted and then ignored; both documents have it honoured or refused."
  observed: "c {name: read_own_file, with: \"%n-2.stdout\", proc: \"app:2\"}: SUCCESS"
  wrong_steps: 1
- case: [log.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call from a callback never returns; the manual gives WOULD_BLOCK."
  observed:
    - "c {name: blocks_in_callback, with: log}: SUCCESS, but the call blocked inside the callback"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [lookup.after-timeout/blocking]
  verdict: [hang]
  reason: "A required PMIX_TIMEOUT is accepted, but the wait never ends; the Standard has it honoured or refused with NOT_SUPPORTED."
  observed: "lookup {keys: [k, j], info: {wait: 0, timeout: 1}, required: [wait, timeout]}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [lookup.after-timeout/nb]
  verdict: [hang]
  reason: "A required PMIX_TIMEOUT is accepted, but the wait never ends; the Standard has it honoured or refused with NOT_SUPPORTED."
  observed: "lookup_nb {keys: [k, j], info: {wait: 0, timeout: 1}, required: [wait, timeout]}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [lookup.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking form never returns inside a callback; only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c lookup_in_callback: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [lookup.no-permissions]
  verdict: [fail]
  reason: "A required access list is accepted and then ignored; the Standard's retrieval rules deny the requester."
  observed: "lookup {keys: [k]}: SUCCESS, values {k: \"v\"}"
  wrong_steps: 1
- case: [lookup.partial-data/blocking]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS comes without the data that was found; the PMIx_Lookup page and the Standard return it."
  observed: "lookup {keys: [j, k]}: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [lookup.partial-data/nb]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS comes without the data that was found; the PMIx_Lookup page and the Standard return it."
  observed: "lookup_nb {keys: [j, k]}: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [lookup.partial-denied]
  verdict: [fail]
  reason: "A required access list is accepted and then ignored; the Standard's retrieval rules deny the requester."
  observed: "lookup_nb {keys: [k, j]}: SUCCESS, values {k: \"v\", j: \"w\"}"
  wrong_steps: 1
- case: [lookup.partial-many/blocking]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS comes without the data that was found; the PMIx_Lookup page and the Standard return it."
  observed: "lookup [\"x0\", \"x1\", \"x2\", \"x3\", \"x4\", \"x5\", \"x6\", \"x7\", \"x8\", \"x9\", \"k0\", \"k1\", \"k2\", \"k3\", \"k4\", \"k5\", \"k6\", \"k7\", \"k8\", \"k9\", \"k10\", \"k11\", \"k12\", \"k13\", \"k14\", \"k15\", \"k16\", \"k17\", \"k18\", \"k19\", \"y0\", \"y1\", \"y2\", \"y3\", \"y4\", \"y5\", \"y6\", \"y7\", \"y8\", \"y9\"]: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [lookup.partial-many/nb]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS comes without the data that was found; the PMIx_Lookup page and the Standard return it."
  observed: "lookup_nb [\"x0\", \"x1\", \"x2\", \"x3\", \"x4\", \"x5\", \"x6\", \"x7\", \"x8\", \"x9\", \"k0\", \"k1\", \"k2\", \"k3\", \"k4\", \"k5\", \"k6\", \"k7\", \"k8\", \"k9\", \"k10\", \"k11\", \"k12\", \"k13\", \"k14\", \"k15\", \"k16\", \"k17\", \"k18\", \"k19\", \"y0\", \"y1\", \"y2\", \"y3\", \"y4\", \"y5\", \"y6\", \"y7\", \"y8\", \"y9\"]: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [lookup.partial-nb]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS comes without the data that was found; the PMIx_Lookup page and the Standard return it."
  observed: "lookup_nb {keys: [k, j]}: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [lookup.range-node-namespace/local-proc-local, lookup.range-node-namespace/namespace-proc-local,
    lookup.range-node-namespace/session-proc-local, lookup.range-node-namespace/global-proc-local,
    lookup.range-namespace/namespace-proc-local, lookup.range-namespace/session-proc-local,
    lookup.range-namespace/global-proc-local, lookup.range-node-session/local-proc-local,
    lookup.range-node-session/session-proc-local, lookup.range-node-session/global-proc-local,
    lookup.range-session/session-proc-local, lookup.range-session/global-proc-local]
  profile: manual
  verdict: [fail]
  reason: "A requester's required PMIX_RANGE is accepted and then ignored, so publishers outside it are found; the manual has it honoured or refused, while the Standard lets a host use a wider range."
  observed: "lookup {keys: [k], info: {range: proc_local}, required: [range]}: SUCCESS, values {k: \"v\"}"
  wrong_steps: 1
- case: [lookup.range-node-session/local-namespace, lookup.range-node-session/session-namespace,
    lookup.range-node-session/global-namespace, lookup.range-session/session-namespace,
    lookup.range-session/global-namespace]
  profile: manual
  verdict: [fail]
  reason: "A requester's required PMIX_RANGE is accepted and then ignored, so publishers outside it are found; the manual has it honoured or refused, while the Standard lets a host use a wider range."
  observed: "lookup {keys: [k], info: {range: namespace}, required: [range]}: SUCCESS, values {k: \"v\"}"
  wrong_steps: 1
- case: [lookup.range-rm]
  profile: manual
  verdict: [fail]
  reason: "A requester's required PMIX_RANGE is accepted and then ignored, so publishers outside it are found; the manual has it honoured or refused, while the Standard lets a host use a wider range."
  observed: "lookup {keys: [k], info: {range: rm}, required: [range]}: SUCCESS, values {k: \"v\"}"
  wrong_steps: 1
- case: [lookup.timeout/blocking]
  verdict: [hang]
  reason: "A required PMIX_TIMEOUT is accepted, but the wait never ends; the Standard has it honoured or refused with NOT_SUPPORTED."
  observed: "lookup {keys: [k], info: {wait: 0, timeout: 1}, required: [wait, timeout]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 1
- case: [lookup.timeout/nb]
  verdict: [hang]
  reason: "A required PMIX_TIMEOUT is accepted, but the wait never ends; the Standard has it honoured or refused with NOT_SUPPORTED."
  observed: "lookup_nb {keys: [k], info: {wait: 0, timeout: 1}, required: [wait, timeout]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 1
- case: [lookup.wait-all-unrequired]
  verdict: [fail]
  reason: "PMIX_WAIT is honoured, but the lookup returns at the first key; both documents wait for all."
  observed: "lookup {keys: [k, j], info: {wait: 0}}: SUCCESS, values {k: \"v\"}"
  wrong_steps: 1
- case: [lookup.wait-all/one]
  profile: manual
  verdict: [fail]
  reason: "A required PMIX_WAIT of 1 returns at the first key, as the Standard says; only the manual waits for all."
  observed: "lookup {keys: [k, j], info: {wait: 1}, required: [wait]}: SUCCESS, values {k: \"v\"}"
  wrong_steps: 1
- case: [lookup.wait-all/zero]
  verdict: [fail]
  reason: "A required PMIX_WAIT returns at the first key; both documents wait for all."
  observed: "lookup {keys: [k, j], info: {wait: 0}, required: [wait]}: SUCCESS, values {k: \"v\"}"
  wrong_steps: 1
- case: [monitor.alert-names-file]
  verdict: [fail]
  reason: "A file alert does not name the file; the Standard has the event identify it."
  observed: "c {name: alert_names_file, with: \"${f}\"}: SUCCESS, handler \"handler\", code MONITOR_FILE_ALERT, source a:1, but the alert does not name the file"
  wrong_steps: 1
- case: [monitor.cancel-rounds, monitor.cancel, monitor.cancel-all]
  verdict: [fail]
  reason: "PMIX_MONITOR_CANCEL gives SUCCESS and the monitor still raises its alert; both documents have it end the monitor, and the status say whether it was granted."
  observed: "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code MONITOR_HEARTBEAT_ALERT, source a:1"
  wrong_steps: 1
- case: [monitor.code]
  verdict: [fail]
  reason: "The alert has the code MONITOR_HEARTBEAT_ALERT whatever was asked; the manual and the Standard have it carry the request's code."
  observed: "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code MONITOR_HEARTBEAT_ALERT, source a:1"
  wrong_steps: 1
- case: [monitor.default-range]
  verdict: [fail]
  reason: "The alert also reaches another namespace; the manual and the Standard make the namespace its default range."
  observed: "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code MONITOR_HEARTBEAT_ALERT, source a:1"
  wrong_steps: 1
- case: [monitor.denial/blocking]
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2], monitor_resource_rate: 0}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.denial/nb]
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor_nb {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2], monitor_resource_rate: 0}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.file-access]
  verdict: [fail]
  reason: "A required PMIX_MONITOR_FILE_ACCESS is read as a flag, so the string that both documents give it leads to BAD_PARAM; they ask for the monitor, or NOT_SUPPORTED."
  observed:
    - "await_event {timeout: <time>}: TIMEOUT"
    - "process_monitor_nb {monitor: {monitor_file: \"${f}\"}, error: MONITOR_FILE_ALERT, info: {monitor_file_check_time: 1, monitor_app_control: true, monitor_file_access: \"${f}\", monitor_file_drops: 1}, required: [monitor_file_access]}: BAD_PARAM"
  wrong_steps: 2
- case: [monitor.file-modify]
  verdict: [fail]
  reason: "A required PMIX_MONITOR_FILE_MODIFY is read as a flag, so the string that both documents give it leads to BAD_PARAM; they ask for the monitor, or NOT_SUPPORTED."
  observed:
    - "await_event {timeout: <time>}: TIMEOUT"
    - "process_monitor_nb {monitor: {monitor_file: \"${f}\"}, error: MONITOR_FILE_ALERT, info: {monitor_file_check_time: 1, monitor_app_control: true, monitor_file_modify: \"${f}\", monitor_file_drops: 1}, required: [monitor_file_modify]}: BAD_PARAM"
  wrong_steps: 2
- case: [monitor.heartbeat-drops]
  verdict: [fail]
  reason: "A required PMIX_MONITOR_HEARTBEAT_DROPS is accepted, and the alert comes at the first missed beat; both documents let that many be missed."
  observed:
    - "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code MONITOR_HEARTBEAT_ALERT, source a:1"
    - "await_event {timeout: <time>}: TIMEOUT"
  wrong_steps: 2
- case: [monitor.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call from a callback never returns; the manual gives WOULD_BLOCK."
  observed:
    - "c {name: blocks_in_callback, with: monitor}: SUCCESS, but the call blocked inside the callback"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [monitor.no-results]
  profile: manual
  verdict: [fail]
  reason: "The pointer to the results is left as it was; the manual has it set to NULL on entry."
  observed: "c monitor_clears_results: SUCCESS, but the pointer to the results was left as it was"
  wrong_steps: 1
- case: [monitor.node-usage/by-id]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodeids: [1]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.node-usage/by-name]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.proxy]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "await_event {timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [monitor.requester-told]
  verdict: [fail]
  reason: "The alert reaches the requester's peers but not the requester, whose handler the manual and the Standard have it call."
  observed: "await_event {timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [monitor.results/blocking]
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.results/nb]
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor_nb {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.rounds/blocking]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed:
    - "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [\"n2\"]}}: SUCCESS"
    - "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [\"n3\"]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.rounds/nb]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed:
    - "process_monitor_nb {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [\"n2\"]}}: SUCCESS"
    - "process_monitor_nb {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [\"n3\"]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.send-heartbeat]
  verdict: [hang]
  reason: "The blocking call with PMIX_SEND_HEARTBEAT sends the beat and never returns; the manual and the Standard list that attribute for the blocking form."
  observed: "process_monitor {monitor: {send_heartbeat: true}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [publish.after-duplicate/blocking]
  verdict: [fail]
  reason: "A duplicate key in the same range is accepted; both documents give DUPLICATE_KEY."
  observed: "publish {data: {\"k${i}\": late}}: SUCCESS"
  wrong_steps: 1
- case: [publish.after-duplicate/nb]
  verdict: [fail]
  reason: "A duplicate key in the same range is accepted; both documents give DUPLICATE_KEY."
  observed: "publish_nb {data: {\"k${i}\": late}}: SUCCESS"
  wrong_steps: 1
- case: [publish.duplicate-after-unpublish]
  verdict: [fail]
  reason: "A duplicate key in the same range is accepted; both documents give DUPLICATE_KEY."
  observed:
    - "lookup {keys: [k]}: SUCCESS, values {k: \"w\"}"
    - "publish {data: {k: w}}: SUCCESS"
  wrong_steps: 2
- case: [publish.duplicate/blocking, publish.duplicate-other-job]
  verdict: [fail]
  reason: "A duplicate key in the same range is accepted; both documents give DUPLICATE_KEY."
  observed: "publish {data: {k: w}}: SUCCESS"
  wrong_steps: 1
- case: [publish.duplicate/nb]
  verdict: [fail]
  reason: "A duplicate key in the same range is accepted; both documents give DUPLICATE_KEY."
  observed: "publish_nb {data: {k: w}}: SUCCESS"
  wrong_steps: 1
- case: [publish.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking form never returns inside a callback; only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c publish_in_callback: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [publish.persist-app-ends]
  verdict: [fail]
  reason: "Data with a required PERSIST_APP outlives its application and hides a new value; the Standard deletes it."
  observed: "lookup {keys: [k]}: SUCCESS, values {k: \"old\"}, publishers {k: {proc: a:0}}"
  wrong_steps: 1
- case: [publish.persist-default]
  profile: manual
  verdict: [fail]
  reason: "By default data outlives its application; the PMIx_Publish page gives PERSIST_APP (the Standard also allows SESSION)."
  observed: "lookup {keys: [k]}: SUCCESS, values {k: \"v\"}"
  wrong_steps: 1
- case: [publish.persist-proc]
  verdict: [fail]
  reason: "Data with a required PERSIST_PROC is still there 5 s after its publisher ended; the Standard deletes it then."
  observed: "lookup {keys: [k]}: SUCCESS, values {k: \"v\"}"
  wrong_steps: 1
- case: [put.bare-prefix]
  verdict: [fail]
  reason: "A key that begins with \"pmix\" is stored; the PMIx_Put page and the Standard give BAD_PARAM."
  observed:
    - "put {key: pmix, value: x}: SUCCESS"
    - "put {key: pmixed, value: x}: SUCCESS"
  wrong_steps: 2
- case: [put.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call inside a callback never returns. Only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c put_in_callback: SUCCESS, but no callback finished"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [put.internal-other-node/direct]
  verdict: [fail]
  reason: "A get from another node gives ERROR when its TIMEOUT has run out; both documents ask for TIMEOUT."
  observed: "get {key: k, proc: \"a:0\", info: {timeout: 1}, required: [timeout]}: ERROR"
  wrong_steps: 1
- case: [put.reserved-key/attribute]
  verdict: [fail]
  reason: "A key that begins with \"pmix\" is stored; the PMIx_Put page and the Standard give BAD_PARAM."
  observed: "put {key: PMIX_JOB_SIZE, value: x}: SUCCESS"
  wrong_steps: 1
- case: [put.reserved-key/prefix]
  verdict: [fail]
  reason: "A key that begins with \"pmix\" is stored; the PMIx_Put page and the Standard give BAD_PARAM."
  observed: "put {key: pmix.mine, value: x}: SUCCESS"
  wrong_steps: 1
- case: [put.unsupported-scope]
  verdict: [fail]
  reason: "An unknown scope gives BAD_PARAM; the PMIx_Put page and the Standard give NOT_SUPPORTED."
  observed: "c put_unknown_scopes: SUCCESS, but PMIx_Put(200, \"k\", TEXT_VALUE(\"v\")) gave BAD_PARAM, not NOT_SUPPORTED or SUCCESS; PMIx_Put(PMIX_SCOPE_UNDEF, \"k\", TEXT_VALUE(\"v\")) gave BAD_PARAM, not NOT_SUPPORTED or SUCCESS"
  wrong_steps: 1
- case: [query.abi-before-init/both]
  verdict: [fail]
  reason: "An ABI version query before PMIx_Init gives INIT; both documents answer it."
  observed: "query_info {keys: [query_stable_abi_version, query_provisional_abi_version]}: INIT"
  wrong_steps: 1
- case: [query.abi-before-init/provisional]
  verdict: [fail]
  reason: "An ABI version query before PMIx_Init gives INIT; both documents answer it."
  observed: "query_info {keys: [query_provisional_abi_version]}: INIT"
  wrong_steps: 1
- case: [query.abi-before-init/stable]
  verdict: [fail]
  reason: "An ABI version query before PMIx_Init gives INIT; both documents answer it."
  observed: "query_info {keys: [query_stable_abi_version]}: INIT"
  wrong_steps: 1
- case: [query.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking form never returns inside a callback; only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c query_in_callback: SUCCESS, but no callback came; status gave TIMEOUT, not SUCCESS"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [query.local-proc-table-named]
  verdict: [fail]
  reason: "A required PMIX_HOSTNAME is ignored, and the table is that of the caller's node; the Standard has it name the node."
  observed: "query_info {keys: [query_local_proc_table], qualifiers: {nspace: \"${namespace}\", hostname: n2}, required: [hostname]}: SUCCESS, values {PMIX_QUERY_LOCAL_PROC_TABLE: [{proc: app:0, hostname: \"n1\", executable_name: \"<folder>\", pid: ..., exit_code: 0, state: CONNECTED}, {proc: app:1, hostname: \"n1\", ex..."
  wrong_steps: 1
- case: [query.namespace-info]
  verdict: [fail]
  reason: "A required PMIX_NSPACE is ignored, and every namespace is described; both documents have it select one."
  observed: "query_info {keys: [query_namespace_info], qualifiers: {nspace: \"${namespace}\"}, required: [nspace]}: SUCCESS, values {PMIX_QUERY_NAMESPACE_INFO: {PMIX_JOB_INFO_ARRAY: {PMIX_NSPACE: \"prte-..."
  wrong_steps: 1
- case: [query.not-found/blocking]
  profile: manual
  verdict: [fail]
  reason: "Unknown keys give NOT_SUPPORTED from a host that takes queries; the manual treats them as not found, which the Standard only recommends."
  observed: "query_info {keys: [example.unknown, example.other]}: NOT_SUPPORTED"
  wrong_steps: 1
- case: [query.not-found/nb]
  profile: manual
  verdict: [fail]
  reason: "Unknown keys give NOT_SUPPORTED from a host that takes queries; the manual treats them as not found, which the Standard only recommends."
  observed: "query_info_nb {keys: [example.unknown, example.other]}: NOT_SUPPORTED"
  wrong_steps: 1
- case: [query.partial-queries/blocking]
  profile: manual
  verdict: [fail]
  reason: "One unknown key fails the whole query with NOT_SUPPORTED; the manual gives PARTIAL_SUCCESS, which the Standard only recommends for a key that is not supported."
  observed: "query_info {queries: [{keys: [example.unknown]}, {keys: [query_namespaces]}]}: NOT_SUPPORTED"
  wrong_steps: 1
- case: [query.partial-queries/nb]
  profile: manual
  verdict: [fail]
  reason: "One unknown key fails the whole query with NOT_SUPPORTED; the manual gives PARTIAL_SUCCESS, which the Standard only recommends for a key that is not supported."
  observed: "query_info_nb {queries: [{keys: [example.unknown]}, {keys: [query_namespaces]}]}: NOT_SUPPORTED"
  wrong_steps: 1
- case: [query.partial-table]
  profile: manual
  verdict: [fail]
  reason: "One unknown key fails the whole query with NOT_SUPPORTED; the manual gives PARTIAL_SUCCESS, which the Standard only recommends for a key that is not supported."
  observed: "query_info {keys: [query_proc_table, example.unknown], qualifiers: {nspace: \"${namespace}\", query_refresh_cache: true}}: NOT_SUPPORTED"
  wrong_steps: 1
- case: [query.partial/blocking]
  profile: manual
  verdict: [fail]
  reason: "One unknown key fails the whole query with NOT_SUPPORTED; the manual gives PARTIAL_SUCCESS, which the Standard only recommends for a key that is not supported."
  observed: "query_info {keys: [query_namespaces, example.unknown], qualifiers: {query_refresh_cache: true}}: NOT_SUPPORTED"
  wrong_steps: 1
- case: [query.partial/nb]
  profile: manual
  verdict: [fail]
  reason: "One unknown key fails the whole query with NOT_SUPPORTED; the manual gives PARTIAL_SUCCESS, which the Standard only recommends for a key that is not supported."
  observed: "query_info_nb {keys: [query_namespaces, example.unknown], qualifiers: {query_refresh_cache: true}}: NOT_SUPPORTED"
  wrong_steps: 1
- case: [query.process-conflict/both]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info {keys: [query_namespaces], qualifiers: {procid: \"a:0\", nspace: a, rank: 0}}: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"a\"}"
  wrong_steps: 1
- case: [query.process-conflict/both-nb]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info_nb {keys: [query_namespaces], qualifiers: {procid: \"a:0\", nspace: a, rank: 0}}: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"a\"}"
  wrong_steps: 1
- case: [query.process-conflict/nspace]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info {keys: [query_namespaces], qualifiers: {procid: \"a:0\", nspace: a}}: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"a\"}"
  wrong_steps: 1
- case: [query.process-conflict/nspace-nb]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info_nb {keys: [query_namespaces], qualifiers: {procid: \"a:0\", nspace: a}}: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"a\"}"
  wrong_steps: 1
- case: [query.process-conflict/rank]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info {keys: [query_namespaces], qualifiers: {procid: \"a:0\", rank: 0}}: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"a\"}"
  wrong_steps: 1
- case: [query.process-conflict/rank-nb]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info_nb {keys: [query_namespaces], qualifiers: {procid: \"a:0\", rank: 0}}: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"a\"}"
  wrong_steps: 1
- case: [query.results-shape-table]
  verdict: [fail]
  reason: "The results are flat; both documents put each query's inside PMIX_QUERY_RESULTS."
  observed: "query_info {keys: [query_proc_table], qualifiers: {nspace: \"${namespace}\"}}: SUCCESS, value {PMIX_QUERY_PROC_TABLE: [{proc: a:0, hostname: \"node1\", executable_name: \"<folder>\", pid: ..."
  wrong_steps: 1
- case: [query.results-shape/blocking]
  verdict: [fail]
  reason: "The results are flat; both documents put each query's inside PMIX_QUERY_RESULTS."
  observed: "c query_shape: SUCCESS, but the results are not inside PMIX_QUERY_RESULTS"
  wrong_steps: 1
- case: [query.results-shape/nb]
  verdict: [fail]
  reason: "The results are flat; both documents put each query's inside PMIX_QUERY_RESULTS."
  observed: "c query_shape_nb: SUCCESS, but the results are not inside PMIX_QUERY_RESULTS"
  wrong_steps: 1
- case: [query.support-all-levels]
  verdict: [fail]
  reason: "PMIX_QUERY_ATTRIBUTE_SUPPORT is answered alone, but the names of functions after it go to the host as keys of their own, and the status is NOT_SUPPORTED; both documents have the names follow the key."
  observed: "c query_support_levels: SUCCESS, but the key is answered alone, and gives PMIX_ERR_NOT_SUPPORTED when functions are named after it"
  wrong_steps: 1
- case: [query.support-functions/client]
  verdict: [fail]
  reason: "PMIX_QUERY_ATTRIBUTE_SUPPORT is answered alone, but the names of functions after it go to the host as keys of their own, and the status is NOT_SUPPORTED; both documents have the names follow the key."
  observed: "c {name: query_support_functions, with: {PMIX_CLIENT_FUNCTIONS: {bool: true}}}: SUCCESS, but the key is answered alone, and gives PMIX_ERR_NOT_SUPPORTED when functions are named after it"
  wrong_steps: 1
- case: [query.support-functions/host]
  verdict: [fail]
  reason: "PMIX_QUERY_ATTRIBUTE_SUPPORT is answered alone, but the names of functions after it go to the host as keys of their own, and the status is NOT_SUPPORTED; both documents have the names follow the key."
  observed: "c {name: query_support_functions, with: {PMIX_HOST_FUNCTIONS: {bool: true}}}: SUCCESS, but the key is answered alone, and gives PMIX_ERR_NOT_SUPPORTED when functions are named after it"
  wrong_steps: 1
- case: [query.support-functions/server]
  verdict: [fail]
  reason: "PMIX_QUERY_ATTRIBUTE_SUPPORT is answered alone, but the names of functions after it go to the host as keys of their own, and the status is NOT_SUPPORTED; both documents have the names follow the key."
  observed: "c {name: query_support_functions, with: {PMIX_SERVER_FUNCTIONS: {bool: true}}}: SUCCESS, but the key is answered alone, and gives PMIX_ERR_NOT_SUPPORTED when functions are named after it"
  wrong_steps: 1
- case: [query.support-levels/client]
  verdict: [fail]
  reason: "PMIX_QUERY_ATTRIBUTE_SUPPORT is answered alone, but the names of functions after it go to the host as keys of their own, and the status is NOT_SUPPORTED; both documents have the names follow the key."
  observed: "c {name: query_support_levels, with: {PMIX_CLIENT_ATTRIBUTES: {bool: true}}}: SUCCESS, but the key is answered alone, and gives PMIX_ERR_NOT_SUPPORTED when functions are named after it"
  wrong_steps: 1
- case: [query.support-levels/host]
  verdict: [fail]
  reason: "PMIX_QUERY_ATTRIBUTE_SUPPORT is answered alone, but the names of functions after it go to the host as keys of their own, and the status is NOT_SUPPORTED; both documents have the names follow the key."
  observed: "c {name: query_support_levels, with: {PMIX_HOST_ATTRIBUTES: {bool: true}}}: SUCCESS, but the key is answered alone, and gives PMIX_ERR_NOT_SUPPORTED when functions are named after it"
  wrong_steps: 1
- case: [query.support-levels/one-false]
  verdict: [fail]
  reason: "PMIX_QUERY_ATTRIBUTE_SUPPORT is answered alone, but the names of functions after it go to the host as keys of their own, and the status is NOT_SUPPORTED; both documents have the names follow the key."
  observed: "c {name: query_support_levels, with: {PMIX_CLIENT_ATTRIBUTES: {bool: true}, PMIX_SERVER_ATTRIBUTES: {bool: false}}}: SUCCESS, but the key is answered alone, and gives PMIX_ERR_NOT_SUPPORTED when functions are named after it"
  wrong_steps: 1
- case: [query.support-levels/server]
  verdict: [fail]
  reason: "PMIX_QUERY_ATTRIBUTE_SUPPORT is answered alone, but the names of functions after it go to the host as keys of their own, and the status is NOT_SUPPORTED; both documents have the names follow the key."
  observed: "c {name: query_support_levels, with: {PMIX_SERVER_ATTRIBUTES: {bool: true}}}: SUCCESS, but the key is answered alone, and gives PMIX_ERR_NOT_SUPPORTED when functions are named after it"
  wrong_steps: 1
- case: [query.support-levels/tool]
  verdict: [fail]
  reason: "PMIX_QUERY_ATTRIBUTE_SUPPORT is answered alone, but the names of functions after it go to the host as keys of their own, and the status is NOT_SUPPORTED; both documents have the names follow the key."
  observed: "c {name: query_support_levels, with: {PMIX_TOOL_ATTRIBUTES: {bool: true}}}: SUCCESS, but the key is answered alone, and gives PMIX_ERR_NOT_SUPPORTED when functions are named after it"
  wrong_steps: 1
- case: [query.support-levels/two]
  verdict: [fail]
  reason: "PMIX_QUERY_ATTRIBUTE_SUPPORT is answered alone, but the names of functions after it go to the host as keys of their own, and the status is NOT_SUPPORTED; both documents have the names follow the key."
  observed: "c {name: query_support_levels, with: {PMIX_CLIENT_ATTRIBUTES: {bool: true}, PMIX_HOST_ATTRIBUTES: {bool: true}}}: SUCCESS, but the key is answered alone, and gives PMIX_ERR_NOT_SUPPORTED when functions are named after it"
  wrong_steps: 1
- case: [query.supported-qualifiers]
  profile: manual
  verdict: [fail]
  reason: "A required PMIX_QUERY_SUPPORTED_QUALIFIERS is accepted, and the key's value comes back; the manual gives the key's qualifiers instead."
  observed: "query_info {keys: [query_namespaces], qualifiers: {query_supported_qualifiers: true}, required: [query_supported_qualifiers]}: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"a\"}"
  wrong_steps: 1
- case: [reserved.app-of-other-job]
  verdict: [fail]
  reason: "APP_SIZE of another known job gives INVALID_NAMESPACE; the Standard's application realm gives that of its first application."
  observed: "get {key: PMIX_APP_SIZE, proc: \"b:*\", info: {app_info: true}}: INVALID_NAMESPACE"
  wrong_steps: 1
- case: [reserved.app-realm/own]
  verdict: [fail]
  reason: "With a wildcard rank, a process of the second application gets the first one's size; the Standard's application realm gives the caller's own."
  observed: "get {key: PMIX_APP_SIZE, proc: \"a:*\", info: {app_info: true}}: SUCCESS, value {uint32: 1}"
  wrong_steps: 1
- case: [reserved.applications/app-leader]
  verdict: [fail]
  reason: "APPLDR is 0 for the second application; the Standard makes it the application's lowest rank."
  observed: "get {key: PMIX_APPLDR, proc: \"a:${rank}\"}: SUCCESS, value {proc_rank: 0}"
  wrong_steps: 1
- case: [reserved.applications/app-size]
  verdict: [fail]
  reason: "A process of the second application gets the first one's value for its own rank; the Standard's application realm gives that of the application which holds the process."
  observed: "get {key: PMIX_APP_SIZE, proc: \"a:${rank}\"}: SUCCESS, value {uint32: 1}"
  wrong_steps: 1
- case: [reserved.job/node-map]
  verdict: [fail]
  reason: "The library parses the map that the host registered and does not keep it, so it is NOT_FOUND; the Standard lists it among the job's keys that PMIx_Get returns."
  observed: "get {key: PMIX_NODE_MAP, proc: \"a:*\"}: NOT_FOUND"
  wrong_steps: 1
- case: [reserved.job/oversubscribed]
  profile: standard
  verdict: [fail]
  reason: "NODE_OVERSUBSCRIBED is NOT_FOUND on a node with room; the Standard's PMIx_server_register_nspace requires it for every node."
  observed: "get {key: PMIX_NODE_OVERSUBSCRIBED, proc: \"a:*\"}: NOT_FOUND"
  wrong_steps: 1
- case: [reserved.job/proc-map]
  verdict: [fail]
  reason: "The library parses the map that the host registered and does not keep it, so it is NOT_FOUND; the Standard lists it among the job's keys that PMIx_Get returns."
  observed: "get {key: PMIX_PROC_MAP, proc: \"a:*\"}: NOT_FOUND"
  wrong_steps: 1
- case: [reserved.job/server-nspace]
  profile: standard
  verdict: [fail]
  reason: "SERVER_NSPACE is found for the caller's rank but not for the job; the Standard's PMIx_server_register_nspace requires it in the job realm."
  observed: "get {key: PMIX_SERVER_NSPACE, proc: \"a:*\", info: {job_info: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [reserved.job/server-rank]
  profile: standard
  verdict: [fail]
  reason: "SERVER_RANK is found for the caller's rank but not for the job; the Standard's PMIx_server_register_nspace requires it in the job realm."
  observed: "get {key: PMIX_SERVER_RANK, proc: \"a:*\", info: {job_info: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [reserved.named-app/other-rank]
  verdict: [fail]
  reason: "With a real rank as its process, a get that names an application by APPNUM gives NOT_FOUND or TIMEOUT (openpmix/openpmix#3323); the Standard's application realm answers for the one that is named."
  observed:
    - "get {key: PMIX_APPLDR, proc: \"a:4\", info: {app_info: true, appnum: 1}}: NOT_FOUND"
    - "get {key: PMIX_APP_SIZE, proc: \"a:4\", info: {app_info: true, appnum: 0}}: NOT_FOUND"
    - "get {key: PMIX_APP_SIZE, proc: \"a:4\", info: {app_info: true, appnum: 1}}: NOT_FOUND"
  wrong_steps: 3
- case: [reserved.named-app/own-rank]
  verdict: [fail]
  reason: "With a real rank as its process, a get that names an application by APPNUM gives NOT_FOUND or TIMEOUT (openpmix/openpmix#3323); the Standard's application realm answers for the one that is named."
  observed:
    - "get {key: PMIX_APPLDR, proc: \"a:0\", info: {app_info: true, appnum: 1}}: NOT_FOUND"
    - "get {key: PMIX_APP_SIZE, proc: \"a:0\", info: {app_info: true, appnum: 0}}: NOT_FOUND"
    - "get {key: PMIX_APP_SIZE, proc: \"a:0\", info: {app_info: true, appnum: 1}}: NOT_FOUND"
  wrong_steps: 3
- case: [reserved.named-app/undefined-rank]
  verdict: [fail]
  reason: "APPLDR is 0 for the second application; the Standard makes it the lowest rank of the application that APPNUM names."
  observed: "get {key: PMIX_APPLDR, proc: {nspace: a, rank: undef}, info: {app_info: true, appnum: 1}}: SUCCESS, value {proc_rank: 0}"
  wrong_steps: 1
- case: [reserved.named-app/wildcard]
  verdict: [fail]
  reason: "APPLDR is 0 for the second application; the Standard makes it the lowest rank of the application that APPNUM names."
  observed: "get {key: PMIX_APPLDR, proc: \"a:*\", info: {app_info: true, appnum: 1}}: SUCCESS, value {proc_rank: 0}"
  wrong_steps: 1
- case: [reserved.named-node/other-rank]
  verdict: [fail]
  reason: "With a real rank as its process, a get that names a node by HOSTNAME gives NOT_FOUND or TIMEOUT (openpmix/openpmix#3323); the Standard's node realm answers for the node that is named."
  observed:
    - "get {key: PMIX_NODE_SIZE, proc: \"a:4\", info: {node_info: true, hostname: node1}}: NOT_FOUND"
    - "get {key: PMIX_NODE_SIZE, proc: \"a:4\", info: {node_info: true, hostname: node2}}: NOT_FOUND"
  wrong_steps: 2
- case: [reserved.named-node/own-rank]
  verdict: [fail]
  reason: "With a real rank as its process, a get that names a node by HOSTNAME gives NOT_FOUND or TIMEOUT (openpmix/openpmix#3323); the Standard's node realm answers for the node that is named."
  observed:
    - "get {key: PMIX_NODE_SIZE, proc: \"a:0\", info: {node_info: true, hostname: node1}}: NOT_FOUND"
    - "get {key: PMIX_NODE_SIZE, proc: \"a:0\", info: {node_info: true, hostname: node2}}: NOT_FOUND"
  wrong_steps: 2
- case: [reserved.node-realm]
  verdict: [fail]
  reason: "HOSTNAME by NODEID, and NODEID by HOSTNAME, are NOT_FOUND; the Standard's node realm lets either name the node."
  observed:
    - "get {key: PMIX_HOSTNAME, info: {node_info: true, nodeid: \"${there_id}\"}}: NOT_FOUND"
    - "get {key: PMIX_NODEID, info: {node_info: true, hostname: \"${there}\"}}: NOT_FOUND"
  wrong_steps: 2
- case: [reserved.nspace]
  verdict: [fail]
  reason: "A get of NSPACE with a NULL process is NOT_FOUND; the Standard's process realm gives the caller's namespace."
  observed: "get {key: PMIX_NSPACE}: NOT_FOUND"
  wrong_steps: 1
- case: [reserved.other-namespace]
  verdict: [fail]
  reason: "A key that another known job lacks gives INVALID_NAMESPACE; the Standard's retrieval rules give NOT_FOUND."
  observed: "get {key: pmix.example.absent, proc: \"b:*\"}: INVALID_NAMESPACE"
  wrong_steps: 1
- case: [resolve.bad-param/nodes]
  profile: manual
  verdict: [crash]
  reason: "A NULL place for a result causes SIGSEGV; the manual asks for BAD_PARAM."
  observed: "c resolve_nodes_into_null: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [resolve.bad-param/peers]
  profile: manual
  verdict: [crash]
  reason: "A NULL place for a result causes SIGSEGV; the manual asks for BAD_PARAM."
  observed: "c resolve_peers_into_null: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [resolve.would-block/nodes]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
  observed:
    - "c {name: block_in_callback, with: resolve_nodes}: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [resolve.would-block/peers]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
  observed:
    - "c {name: block_in_callback, with: resolve_peers}: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [security.without-server]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Validate_credential dies of SIGSEGV in a process that has lost its server; the manual has the library validate there."
  observed: "validate_credential \"${credential}\": TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [server.attributes-reported]
  verdict: [fail]
  reason: "A query of the host's attributes for PMIx_Lookup gives NOT_FOUND, though the host registered some for its lookup slot; both documents have the library report them under the user's function."
  observed: "query_info {keys: [query_attribute_support, PMIx_Lookup], qualifiers: {PMIX_HOST_ATTRIBUTES: {bool: true}}}: NOT_FOUND, value {}"
  wrong_steps: 1
- case: [server.host-required/lookup]
  verdict: [fail]
  reason: "Lookup and unpublish ignore an unknown required directive; the Standard has the host give NOT_SUPPORTED."
  observed: "lookup {keys: [k], info: {example.unknown: x}}: NOT_FOUND"
  wrong_steps: 1
- case: [server.host-required/unpublish]
  verdict: [fail]
  reason: "Lookup and unpublish ignore an unknown required directive; the Standard has the host give NOT_SUPPORTED."
  observed: "unpublish {keys: [k], info: {example.unknown: x}}: SUCCESS"
  wrong_steps: 1
- case: [server.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking PMIx_server_register_nspace inside a callback never returns; the manual asks for WOULD_BLOCK."
  observed: "c server_blocks_in_callback: SUCCESS, but the call in the callback did not return"
  wrong_steps: 1
- case: [server.init-counted, server.init-adopts-module]
  profile: manual
  verdict: [hang]
  reason: "After a second PMIx_server_init a client's PMIx_Init never returns; the manual has the call only count up."
  observed: "init: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [server.init-unsupported]
  verdict: [fail]
  reason: "PMIx_server_init accepts an unknown required directive; its manual page and the Standard's PMIX_INFO_REQD give NOT_SUPPORTED."
  observed: "server_init {module: {}, info: {example.unknown: x}}: SUCCESS"
  wrong_steps: 1
- case: [server.maps/ranges]
  verdict: [fail]
  reason: "A range such as 1-3 in the input of PMIx_generate_ppn does not place its ranks; the Standard defines the input as ranges."
  observed:
    - "get {key: PMIX_HOSTNAME, proc: {nspace: c, rank: 2}}: NOT_FOUND"
    - "get {key: PMIX_HOSTNAME, proc: {nspace: c, rank: 3}}: NOT_FOUND"
  wrong_steps: 2
- case: [server.modex-not-done]
  profile: manual
  verdict: [fail]
  reason: "OPERATION_SUCCEEDED from direct_modex gives the client NOT_FOUND; the manual asks for NOT_SUPPORTED."
  observed: "get {key: k, proc: \"c:1\"}: NOT_FOUND"
  wrong_steps: 1
- case: [server.modex-not-done]
  profile: standard
  verdict: [warn]
  reason: "OPERATION_SUCCEEDED from direct_modex gives the client NOT_FOUND; the manual asks for NOT_SUPPORTED."
  observed: "get {key: k, proc: \"c:1\"}: NOT_FOUND"
  wrong_steps: 1
- case: [server.query-arguments]
  verdict: [fail]
  reason: "The query upcall names the server itself; both documents have it name the requester."
  observed: "await_upcall query: SUCCESS, value \"query\", values {proc: {proc: h:0}, keys: [\"PMIX_QUERY_QUEUE_LIST\"]}"
  wrong_steps: 1
- case: [server.query-ids]
  verdict: [fail]
  reason: "The query upcall has neither USERID nor GRPID; the Standard requires both."
  observed: "await_upcall query: SUCCESS, value \"query\", values {proc: {proc: h:0}, keys: [\"PMIX_QUERY_QUEUE_LIST\"]}"
  wrong_steps: 1
- case: [server.raw-maps]
  profile: manual
  verdict: [fail]
  reason: "NODE_MAP_RAW and PROC_MAP_RAW place no rank, though the encoded maps do; the manual offers them as alternatives."
  observed: "get {key: PMIX_HOSTNAME, proc: \"c:1\"}: NOT_FOUND"
  wrong_steps: 1
- case: [server.registered/app-in-job-in-session]
  verdict: [fail]
  reason: "A job's array inside a session's is lost; the Standard requires arrays of any depth."
  observed: "get {key: PMIX_WDIR, proc: \"c:*\", info: {app_info: true, appnum: 1}}: NOT_FOUND"
  wrong_steps: 1
- case: [server.registered/jobs-in-session]
  verdict: [fail]
  reason: "A job's array inside a session's is lost; the Standard requires arrays of any depth."
  observed: "get {key: PMIX_JOBID, proc: \"c:*\"}: NOT_FOUND"
  wrong_steps: 1
- case: [server.registered/node-by-id]
  verdict: [crash]
  reason: "Registering maps with a node array that has NODEID and no HOSTNAME crashes the host; the Standard asks for only one of the two."
  observed: "server_register_nspace {nspace: c, nlocalprocs: 1, nodes: \"n0,n1\", ranks: \"0;1\", info: [{job_size: 2}, {node_info_array: {nodeid: 0, node_size: 4}}, {node_info_array: {nodeid: 1, node_size: 6}}]}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [server.resources-alias]
  profile: manual
  verdict: [fail]
  reason: "Deregistering a node by its alias removes its entry; the manual matches only the exact host name."
  observed: "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: \"c:*\", info: {node_info: true, hostname: n0}}: NOT_FOUND"
  wrong_steps: 1
- case: [server.resources-device-removed/by-name, server.resources-device-removed/by-id]
  verdict: [fail]
  reason: "Deregistering a device removes the whole entry of its node, or of another; both documents remove only that device."
  observed: "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: \"c:*\", info: {node_info: true, hostname: n0}}: NOT_FOUND"
  wrong_steps: 1
- case: [server.resources-device-removed/on-another-node]
  verdict: [fail]
  reason: "Deregistering a device removes the whole entry of its node, or of another; both documents remove only that device."
  observed:
    - "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: \"c:*\", info: {node_info: true, hostname: n0}}: NOT_FOUND"
    - "get {key: PMIX_FABRIC_DEVICE, proc: \"c:*\", info: {node_info: true, hostname: n0}}: NOT_FOUND"
  wrong_steps: 2
- case: [server.resources-every-job/cluster-id]
  verdict: [fail]
  reason: "A CLUSTER_ID that was registered as a resource is not found; both documents name it as one to register so."
  observed:
    - "get {key: PMIX_CLUSTER_ID, proc: \"c:*\", info: {immediate: true}}: NOT_FOUND"
    - "get {key: PMIX_CLUSTER_ID, proc: {nspace: x, rank: \"*\"}, info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 2
- case: [server.resources-group-context]
  profile: manual
  verdict: [fail]
  reason: "Group information is registered without a context id; the manual asks for BAD_PARAM."
  observed: "server_register_resources {info: {group_info: {procid: \"c:1\", example.lane: \"4\"}}}: SUCCESS, values {returned: {status: OPERATION_SUCCEEDED}}"
  wrong_steps: 1
- case: [server.resources-group-endpoints]
  profile: manual
  verdict: [fail]
  reason: "Registered GROUP_ENDPT_DATA cannot be read; the manual stores it as the member's data."
  observed: "get {key: example.address, proc: \"c:1\", info: {timeout: 1}}: NOT_FOUND"
  wrong_steps: 1
- case: [server.resources-node-array]
  verdict: [fail]
  reason: "Of two nodes' arrays registered as resources, the first cannot be read; both documents make every resource part of every job's data."
  observed: "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: \"c:*\", info: {node_info: true, hostname: n0}}: NOT_FOUND"
  wrong_steps: 1
- case: [server.resources-node-removed]
  profile: manual
  verdict: [fail]
  reason: "Of two nodes' arrays registered as resources, the first cannot be read; both documents make every resource part of every job's data."
  observed: "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: {nspace: x, rank: \"*\"}, info: {node_info: true, hostname: n0}}: NOT_FOUND"
  wrong_steps: 1
- case: [server.resources-overridden]
  verdict: [fail]
  reason: "A resource hides the namespace's own value of the key; both documents have the namespace's override it."
  observed: "get {key: example.rack, proc: {nspace: x, rank: \"*\"}, info: {immediate: true}}: SUCCESS, value \"r7\""
  wrong_steps: 1
- case: [server.resources-removed]
  verdict: [fail]
  reason: "A get of a deregistered resource gives the value of another key; both documents have the resource gone."
  observed: "get {key: example.rack, proc: \"c:*\", info: {immediate: true}}: SUCCESS, value \"4\""
  wrong_steps: 1
- case: [server.resources-retracted]
  profile: manual
  verdict: [fail]
  reason: "A running client keeps a deregistered resource; the manual has it taken back."
  observed: "get {key: example.rack, proc: \"c:*\", info: {immediate: true}}: SUCCESS, value \"r7\""
  wrong_steps: 1
- case: [server.setup-null-nspace/application]
  profile: manual
  verdict: [fail]
  reason: "A NULL namespace gives BAD_PARAM in the two setup functions; the manual allows it."
  observed: "server_setup_application {nodes: n0, ranks: \"0\"}: BAD_PARAM, values {data: \"0x00000000\"}"
  wrong_steps: 1
- case: [server.setup-null-nspace/local-support]
  profile: manual
  verdict: [fail]
  reason: "A NULL namespace gives BAD_PARAM in the two setup functions; the manual allows it."
  observed: "server_setup_local_support: BAD_PARAM, values {returned: {status: BAD_PARAM}}"
  wrong_steps: 1
- case: [server.support-stored]
  profile: manual
  verdict: [fail]
  reason: "What PMIx_server_setup_local_support is given cannot be read; the manual stores it with the job's information."
  observed: "get {key: example.lane, proc: \"c:*\", info: {timeout: 1}}: NOT_FOUND"
  wrong_steps: 1
- case: [server.upcall-processed/get_pointer_values]
  verdict: [fail]
  reason: "A required directive that only the client library can meet reaches direct_modex as required and unmarked; the Standard has the library mark it PMIX_INFO_REQD_PROCESSED."
  observed: "await_upcall direct_modex: SUCCESS, value \"direct_modex\", values {proc: {proc: c:1}, PMIX_GET_POINTER_VALUES: {bool: true}, PMIX_REQUIRED_KEY: \"k\", required: \"PMIX_GET_POINTER_VALUES\"}"
  wrong_steps: 1
- case: [server.upcall-processed/get_static_values]
  verdict: [fail]
  reason: "A required directive that only the client library can meet reaches direct_modex as required and unmarked; the Standard has the library mark it PMIX_INFO_REQD_PROCESSED."
  observed: "await_upcall direct_modex: SUCCESS, value \"direct_modex\", values {proc: {proc: c:1}, PMIX_GET_STATIC_VALUES: {bool: true}, PMIX_REQUIRED_KEY: \"k\", required: \"PMIX_GET_STATIC_VALUES\"}"
  wrong_steps: 1
- case: [session.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call from a callback never returns; the manual gives WOULD_BLOCK."
  observed:
    - "c {name: blocks_in_callback, with: session}: SUCCESS, but the call blocked inside the callback"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [spawn.command-or-argv/argv]
  profile: manual
  verdict: [crash]
  reason: "An application with an argv and no cmd causes SIGSEGV; the manual asks for only one of them."
  observed: "spawn [{argv: [child], maxprocs: 2}]: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [spawn.envar/prepend, spawn.envar/append]
  verdict: [fail]
  reason: "The directive is applied twice, so a new variable is \"b:b\"; the Standard creates it with the value."
  observed: "getenv NEW_LIST: SUCCESS, value \"b:b\""
  wrong_steps: 1
- case: [spawn.failure-status/folder]
  verdict: [fail]
  reason: "A spawn whose WDIR does not exist gives SUCCESS; both documents have the processes start in that folder, or the spawn fail."
  observed: "spawn [{cmd: /bin/true, argv: [\"true\"], maxprocs: 1, info: {wdir: /no/such/folder}}]: SUCCESS, value \"prterun-..."
  wrong_steps: 1
- case: [spawn.host/job, spawn.hostfile]
  verdict: [fail]
  reason: "HOST and HOSTFILE among the job's directives are ignored; the Standard requires them there as well as in an application's."
  observed: "get {key: PMIX_HOSTNAME, proc: \"child:0\"}: SUCCESS, value \"node1\""
  wrong_steps: 1
- case: [spawn.notify-completion]
  verdict: [fail]
  reason: "JOB_END has no EVENT_TIMESTAMP, and for a job that failed no PROCID or EXIT_CODE; the Standard asks for all three with NOTIFY_COMPLETION."
  observed: "await_event {timeout: <time>}: SUCCESS, handler \"ends\", code EVENT_JOB_END, source child:0, affected [child:*], values {PMIX_EVENT_NON_DEFAULT: {bool: true}, PMIX_JOB_TERM_STATUS: {status: SUCCESS}, PMIX_EVENT_AFFECTED_PROC: {proc: child:*}, prte.notify.donotloop: {bool: true}, PMIX_EVENT_HDLR_NAME: \"ends\"}"
  wrong_steps: 1
- case: [spawn.notify-failure]
  verdict: [fail]
  reason: "JOB_END has no EVENT_TIMESTAMP, and for a job that failed no PROCID or EXIT_CODE; the Standard asks for all three with NOTIFY_COMPLETION."
  observed: "await_event {timeout: <time>}: SUCCESS, handler \"ends\", code EVENT_JOB_END, source child:0, affected ..."
  wrong_steps: 1
- case: [spawn.origin/spawned]
  verdict: [fail]
  reason: "A spawned process has no SPAWNED; the Standard requires the host to register it."
  observed: "get {key: PMIX_SPAWNED, proc: \"child:${rank}\"}: NOT_FOUND"
  wrong_steps: 1
- case: [spawn.parent-info/held]
  verdict: [fail]
  reason: "A spawned process has to ask for the data of its parent's job; the Standard has it receive a copy."
  observed: "get {key: PMIX_JOB_SIZE, proc: \"a:*\", info: {optional: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [spawn.wdir/job]
  verdict: [fail]
  reason: "WDIR among the job's directives is ignored; both documents require it there as well as in an application's."
  observed: "getcwd: SUCCESS, value \"..."
  wrong_steps: 1
- case: [spawn.would-block]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
  observed:
    - "c {name: block_in_callback, with: spawn}: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [store.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call inside a callback never returns. Only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c store_in_callback: SUCCESS, but no callback finished"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [store.no-memory]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Store_internal dies of SIGSEGV when there is no memory for a copy of the value; the manual asks for NOMEM."
  observed: "c store_more_than_memory: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [store.null-proc]
  profile: manual
  verdict: [crash]
  reason: "A NULL process crashes PMIx_Store_internal. Only the manual, which is newer, lets NULL stand for the caller."
  observed: "store_internal {key: k, value: \"of ${rank}\"}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [support.coord-create]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Coord_create sets up only the first element; the manual gives each its dimensions."
  observed: "c coords_created: SUCCESS, but element 1 does not have three zeroed dimensions"
  wrong_steps: 1
- case: [support.directive-required]
  verdict: [fail]
  reason: "PMIx_Get ignores an unknown directive that is marked required; both documents ask for an error."
  observed: "get {key: k, proc: \"a:0\", info: {no.such.directive: x}, required: [no.such.directive]}: SUCCESS, value \"v\""
  wrong_steps: 1
- case: [support.info-array-end]
  verdict: [fail]
  reason: "PMIx_Info_create does not mark the last element; both documents give it PMIX_INFO_ARRAY_END."
  observed: "c info_array_end: SUCCESS, but the last info lacks PMIX_INFO_ARRAY_END"
  wrong_steps: 1
- case: [support.info-true-text]
  profile: manual
  verdict: [fail]
  reason: "Of the words for a boolean, y, t, n, f, enable and disable are not known; only the manual, which is newer, lists them."
  observed: "c info_truth_of_text: SUCCESS, but this does not hold: act->api->PMIx_Info_true(INFO(\"key\", 0, \"Enabled\")) == PMIX_BOOL_TRUE; this does not hold: act->api->PMIx_Info_true(INFO(\"key\", 0, \"disabled\")) == PMIX_BOOL_FALSE"
  wrong_steps: 1
- case: [support.list-insert-converted]
  profile: manual
  verdict: [fail]
  reason: "The converted array shares an inserted info's value; the manual's PMIx_Info_list_insert promises a deep copy."
  observed: "c list_convert_copies_borrowed: SUCCESS, but the array shares the caller's string"
  wrong_steps: 1
- case: [support.string-bad-value]
  profile: manual
  verdict: [fail]
  reason: "A value of an unknown type, and NULL, are rendered as strings; only the manual, which is newer, asks for NULL."
  observed: "c text_of_bad_values: SUCCESS, but this does not hold: !act->api->PMIx_Value_string(&(pmix_value_t){.type = NO_SUCH_TYPE}); this does not hold: !act->api->PMIx_Value_string(NULL) && !act->api->PMIx_Info_string(NULL)"
  wrong_steps: 1
- case: [support.value-compare-order]
  profile: manual
  verdict: [fail]
  reason: "The PMIX_INT32 1 does not compare as greater than -1; the manual compares by the type's semantics."
  observed: "c value_compare_order: SUCCESS, but this does not hold: act->api->PMIx_Value_compare(VALUE(PMIX_INT32, int32, 1), VALUE(PMIX_INT32, int32, -1)) == PMIX_VALUE1_GREATER"
  wrong_steps: 1
- case: [support.value-compare/array]
  profile: manual
  verdict: [fail]
  reason: "Two equal data arrays of strings compare as unequal; the manual asks for PMIX_EQUAL."
  observed: "c {name: value_compare_samples, with: array}: SUCCESS, but two equal values of PMIX_DATA_ARRAY do not compare as equal"
  wrong_steps: 1
- case: [support.value-load/proc-info]
  verdict: [fail]
  reason: "Loading a pmix_proc_info_t loses its state; both documents ask for a copy."
  observed: "c {name: value_load_samples, with: proc-info}: SUCCESS, but PMIx_Value_load of a PMIX_PROC_INFO gave {proc: some.job:7, hostname: \"node7\", executable_name: \"./app\", pid: 4242, exit_code: 3, state: UNDEF}, not {proc: some.job:7, hostname: \"node7\", executable_name: \"./app\", pid: 4242, exit_code: 3, state: TERM_NON_ZERO}"
  wrong_steps: 1
- case: [support.value-size-unknown-type]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Value_get_size gives SUCCESS for an unknown type; the manual asks for UNKNOWN_DATA_TYPE."
  observed: "c value_size_of_unknown_type: SUCCESS, but PMIx_Value_get_size(VALUE(NO_SUCH_TYPE, size, 0), &(size_t){0}) gave SUCCESS, not UNKNOWN_DATA_TYPE"
  wrong_steps: 1
- case: [support.value-true-text]
  profile: manual
  verdict: [fail]
  reason: "Of the words for a boolean, y, t, n, f, enable and disable are not known; only the manual, which is newer, lists them."
  observed: "c value_truth_of_text: SUCCESS, but \"y\" is not true; \"T\" is not true; \"enable\" is not true; \"n\" is not false; \"F\" is not false; \"disable\" is not false"
  wrong_steps: 1
- case: [support.value-unload-structure]
  profile: manual
  verdict: [fail]
  reason: "Unloading a byte object gives its bytes; only the manual, which is newer, asks for the structure."
  observed: "c value_unload_structure: SUCCESS, but the size is 4, not that of a pmix_byte_object_t"
  wrong_steps: 1
- case: [tool.attach-nothing-new]
  verdict: [fail]
  reason: "It connects a second time to a server that is attached already; the Standard has it do nothing, or pass that server over."
  observed:
    - "tool_attach_to_server {info: {timeout: 2}}: SUCCESS, value {proc: pmixsim-host:0}, values {server: {proc: pmixsim-host:0}, myproc: {proc: t:0}}"
    - "tool_get_servers: SUCCESS, value [pmixsim-host:0, pmixsim-host:0]"
  wrong_steps: 2
- case: [tool.finalize-uninitialized]
  profile: manual
  verdict: [fail]
  reason: "PMIx_tool_finalize without an initialisation gives SUCCESS; the manual asks for INIT."
  observed: "tool_finalize: SUCCESS"
  wrong_steps: 2
- case: [tool.given-file-alone]
  verdict: [fail]
  reason: "A launcher that connects to no server writes no file for PMIX_LAUNCHER_RENDEZVOUS_FILE; both documents have it store its connection information there."
  observed: "contact: SUCCESS, values {file: \"<folder>/direct/pmix...\", files: ..., folder: \"<folder>/direct\", pid: <pid>}"
  wrong_steps: 1
- case: [tool.host-name-conflict]
  verdict: [fail]
  reason: "A tool is admitted under the namespace of a running job; the Standard has the host refuse a namespace that conflicts with one that it knows."
  observed: "tool_init {info: {tool_nspace: a, tool_rank: 9}}: SUCCESS, value {proc: a:9}"
  wrong_steps: 1
- case: [tool.in-callback]
  profile: manual
  verdict: [hang]
  reason: "The blocking call deadlocks inside an event handler; the manual asks for WOULD_BLOCK."
  observed: "notify_event_nb {status: -3001, range: proc_local}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [tool.init-again-connects]
  verdict: [fail]
  reason: "A second PMIx_tool_init leaves an unconnected tool so; the Standard has it try to connect."
  observed: "tool_get_servers: SUCCESS, value [:UNDEF]"
  wrong_steps: 1
- case: [tool.init-connection-order]
  profile: manual
  verdict: [fail]
  reason: "A connection order that begins with an absent scheduler gives UNREACH; the manual goes on to the next entry."
  observed:
    - "init {info: {connection_order: \"PMIX_CONNECT_TO_SCHEDULER,PMIX_CONNECT_SYSTEM_FIRST\"}}: UNREACH"
    - "tool_get_servers: INIT"
  wrong_steps: 2
- case: [tool.init-namespace-alone]
  profile: standard
  verdict: [fail]
  reason: "PMIX_TOOL_NSPACE without a rank gives BAD_PARAM, as the manual says; the Standard makes the rank 0."
  observed: "tool_init {info: {tool_nspace: mine}}: BAD_PARAM"
  wrong_steps: 1
- case: [tool.init-null-proc]
  profile: standard
  verdict: [fail]
  reason: "A NULL process gives BAD_PARAM, as the manual says; the Standard fills it only if it is provided."
  observed: "c tool_init_without_proc: SUCCESS, but PMIx_tool_init(NULL, NULL, 0) gave BAD_PARAM, not SUCCESS"
  wrong_steps: 1
- case: [tool.module-once]
  profile: manual
  verdict: [fail]
  reason: "A second PMIx_tool_set_server_module gives SUCCESS; the manual asks for INIT."
  observed: "tool_set_server_module: SUCCESS"
  wrong_steps: 1
- case: [tool.servers-none]
  profile: manual
  verdict: [fail]
  reason: "An unconnected tool lists one server with no name; the manual asks for UNREACH."
  observed: "tool_get_servers: SUCCESS, value [:UNDEF]"
  wrong_steps: 1
- case: [tool.set-server-timeout]
  profile: manual
  verdict: [fail]
  reason: "The wait for a server ends with NOT_FOUND; the manual asks for TIMEOUT."
  observed: "tool_set_server {server: node2, info: {wait_for_connection: true, timeout: 1}}: NOT_FOUND, elapsed <time>"
  wrong_steps: 1
- case: [tool.set-server-waits]
  verdict: [fail]
  reason: "A tool that started unconnected still lists a server with no name once it has a real one; both documents list only the servers to which it is connected."
  observed: "tool_get_servers: SUCCESS, value [t:0, :UNDEF]"
  wrong_steps: 1
- case: [tool.uninitialized/set-module]
  profile: manual
  verdict: [crash]
  reason: "PMIx_tool_set_server_module before initialisation crashes; the manual asks for INIT."
  observed: "tool_set_server_module: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [tool.variable-file]
  verdict: [fail]
  reason: "It writes no file for PMIX_LAUNCHER_RENDEZVOUS_FILE in PMIx_server_init, or for a launcher's PMIX_LAUNCHER_RNDZ_FILE; the Standard asks for both."
  observed: "contact: SUCCESS, values {files: ..., folder: \"<folder>/direct\", pid: <pid>}"
  wrong_steps: 1
- case: [topology.load-unknown-source]
  verdict: [fail]
  reason: "An unknown source gives the undocumented status -1366; both documents ask for NOT_SUPPORTED."
  observed: "load_topology {source: nonesuch}: -1366"
  wrong_steps: 1
- case: [topology.parse-refused/bad-bitmap]
  profile: manual
  verdict: [fail]
  reason: "A bitmap that cannot be parsed gives SUCCESS and an empty set; the manual asks for BAD_PARAM."
  observed: "parse_cpuset_string \"hwloc:zebra\": SUCCESS, value {proc_cpuset: hwloc:}, values {source: \"hwloc\"}"
  wrong_steps: 1
- case: [topology.parse-refused/bad-bitmap]
  profile: standard
  verdict: [warn]
  reason: "A bitmap that cannot be parsed gives SUCCESS and an empty set; the manual asks for BAD_PARAM."
  observed: "parse_cpuset_string \"hwloc:zebra\": SUCCESS, value {proc_cpuset: hwloc:}, values {source: \"hwloc\"}"
  wrong_steps: 1
- case: [topology.parse-refused/other-source]
  profile: manual
  verdict: [fail]
  reason: "A source that the caller has set is overwritten though it does not match; the manual asks for an error."
  observed: "parse_cpuset_string {cpuset_string: \"hwloc:0-3\", source: nonesuch}: SUCCESS, value {proc_cpuset: hwloc:0-3}, values {source: \"hwloc\"}"
  wrong_steps: 1
- case: [topology.parse-refused/other-source]
  profile: standard
  verdict: [warn]
  reason: "A source that the caller has set is overwritten though it does not match; the manual asks for an error."
  observed: "parse_cpuset_string {cpuset_string: \"hwloc:0-3\", source: nonesuch}: SUCCESS, value {proc_cpuset: hwloc:0-3}, values {source: \"hwloc\"}"
  wrong_steps: 1
- case: [topology.uninitialized/compute_distances_nb]
  profile: manual
  verdict: [crash]
  reason: "The call dies of SIGSEGV before the library has been initialised; the manual asks for INIT."
  observed: "compute_distances_nb: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [topology.uninitialized/server_generate_cpuset_string]
  profile: manual
  verdict: [fail]
  reason: "The call succeeds before the library has been initialised; the manual asks for INIT."
  observed: "server_generate_cpuset_string \"0\": SUCCESS, value \"hwloc:0\""
  wrong_steps: 1
- case: [topology.uninitialized/server_generate_locality_string]
  profile: manual
  verdict: [crash]
  reason: "The call dies of SIGSEGV before the library has been initialised; the manual asks for INIT."
  observed: "server_generate_locality_string \"0\": TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [unpublish.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking form never returns inside a callback; only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c unpublish_in_callback: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [unpublish.range]
  profile: manual
  verdict: [fail]
  reason: "An unpublish in the default range removes NAMESPACE data; only the manual demands that the ranges match."
  observed: "lookup {keys: [k], info: {range: namespace}, required: [range]}: NOT_FOUND"
  wrong_steps: 1
- case: [abort.progress-stopped, allocation.progress-stopped, block.progress-stopped, commit.progress-stopped,
    connect.progress-stopped, control.progress-stopped, data.pack-stopped, disconnect.progress-stopped,
    event.progress-stopped, fence.progress-stopped, get.progress-stopped, init.stop, init.stop-inactive,
    init.stop-flush, iof.stopped, lookup.progress-stopped, monitor.progress-stopped, monitor.heartbeat-silent/stopped,
    publish.progress-stopped, put.progress-stopped, query.progress-stopped, resolve.progress-stopped,
    security.progress-stopped, server.progress-stopped, server.gone-progress-stopped, session.progress-stopped,
    spawn.progress-stopped, store.progress-stopped, tool.stopped, topology.progress-stopped,
    unpublish.progress-stopped]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Progress_thread_stop."
- case: [block.uninitialized/blocking, block.unreachable/blocking, block.in-callback, block.own-scheduler]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Resource_block."
- case: [block.uninitialized/nb, block.unreachable/nb, block.callback-once]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Resource_block_nb."
- case: [control.checkpoint-signal, control.cancel]
  verdict: [unsupported]
  reason: "Declined: the request gave NOT_SUPPORTED."
- case: [control.repeated-pauses, control.checkpoint, control.checkpoint-timeout, control.checkpoint-method,
    debugger.support-query, group.construct-timeout, group.after-timeout, group.construct-optional-timeout,
    query.process-every-key, query.supported-keys, query.authorizations, query.job-status, query.session-realm,
    query.app-realm, query.node-realm, query.proc-realm, query.results-each-query, security.round-trip,
    security.rejects, security.validate-elsewhere, security.own-holder, server.host-attributes]
  verdict: [unsupported]
  reason: "Declined with NOT_SUPPORTED."
- case: [data.compress]
  verdict: [unsupported]
  reason: "Declined: PMIx_Data_compress did not compress a repeating pattern."
- case: [data.copy-types/resources]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: PMIx_Data_copy does not know PMIX_DEVICE."
- case: [data.pack-types/resources]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: PMIx_Data_pack does not know PMIX_DEVICE."
- case: [data.print-types/resources]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: PMIx_Data_print does not know PMIX_DEVICE."
- case: [debugger.daemons-need-target, iof.pull-after-refusal, iof.pull-refused, iof.host-refuses]
  verdict: [unsupported]
  reason: "Declined: the host accepts the request, as it may."
- case: [event.process-failure, event.host-source, event.host-job-events, group.invite-optional-lost,
    group.invite-failed, group.invite-notify, group.invite-leader-failed, group.invite-leader-selected,
    group.invite-no-leader, group.construct-optional, group.construct-optional-quiet, group.construct-fault-tolerant,
    group.construct-member-failed, group.construct-leader-told, group.construct-leader-failed, group.construct-abort,
    group.destruct-notify]
  verdict: [unsupported]
  reason: "Declined: the launcher ended the job when one of its processes failed."
- case: [group.construct-timeout-two-callers]
  verdict: [unsupported]
  reason: "Declined with NOT_SUPPORTED."
- case: [group.destruct-notify-override]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the launcher ended the job when one of its processes failed."
- case: [group.invite-context-id]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: an optional directive is ignored."
- case: [group.long-name/leave, session.unreachable]
  profile: manual
  verdict: [unsupported]
  reason: "Declined with NOT_SUPPORTED."
- case: [iof.complete, spawn.notify-job-events, spawn.notify-process-ends]
  verdict: [unsupported]
  reason: "Declined with TIMEOUT."
- case: [iof.server-uninitialized/flow]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_server_IOF_flow_control."
- case: [log.prefers-log2]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library's module has no log2."
- case: [lookup.range-node-namespace/local-proc-local, lookup.range-node-namespace/namespace-proc-local,
    lookup.range-node-namespace/session-proc-local, lookup.range-node-namespace/global-proc-local,
    lookup.range-namespace/namespace-proc-local, lookup.range-namespace/session-proc-local,
    lookup.range-namespace/global-proc-local, lookup.range-node-session/local-proc-local,
    lookup.range-node-session/local-namespace, lookup.range-node-session/session-proc-local,
    lookup.range-node-session/session-namespace, lookup.range-node-session/global-proc-local,
    lookup.range-node-session/global-namespace, lookup.range-session/session-proc-local,
    lookup.range-session/session-namespace, lookup.range-session/global-proc-local,
    lookup.range-session/global-namespace, lookup.range-rm]
  profile: standard
  verdict: [unsupported]
  reason: "Declined: the host uses a wider range, as the Standard allows."
- case: [lookup.range-unrequired, lookup.range-custom, lookup.wait-timeout, spawn.silent-termination]
  verdict: [unsupported]
  reason: "Declined: an optional directive is ignored."
- case: [publish.range-custom, reserved.optional/cluster-id, reserved.optional/rm-name, reserved.optional/rm-version,
    reserved.optional/cmd-line, reserved.optional/num-slots, reserved.optional/allocated-nodes,
    reserved.optional/allocated-list, reserved.binding/cpuset, reserved.binding/package-rank, reserved.session-realm,
    spawn.envar/first, topology.cpuset-bitmap-key, topology.local-cpusets-key]
  verdict: [unsupported]
  reason: "Declined with NOT_FOUND."
- case: [query.partial, query.partial-table, query.partial-queries, query.not-found]
  profile: standard
  verdict: [unsupported]
  reason: "Declined with NOT_SUPPORTED."
- case: [query.support-functions/tool]
  verdict: [unsupported]
  reason: "Declined: attribute support is not reported."
- case: [reserved.job/oversubscribed, reserved.job/server-nspace, reserved.job/server-rank]
  profile: manual
  verdict: [unsupported]
  reason: "Declined with NOT_FOUND."
- case: [server.job-info, server.uninitialized/job-info]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_server_collect_job_info."
- case: [server.maps/regex2, server.regex2-round-trip, server.regex2-variants, server.regex2-null,
    server.regex2-uninitialized]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_generate_regex2."
- case: [support.construct/fabric]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Fabric_construct."
- case: [support.construct/regex]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Regex2_construct."
- case: [support.construct/resources]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Device_construct."
- case: [support.list-add-value]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_list_add_value."
- case: [support.list-size]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_list_get_size."
- case: [support.list-unique]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_list_add_unique."
- case: [support.number, support.number-not-numeric]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_get_number."
- case: [support.number-sign, support.number-real]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_get_number."
- case: [support.pdata-load]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Pdata_load."
- case: [support.rank-valid]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Rank_valid."
- case: [support.string-resource-unit]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Resource_unit_string."
- case: [support.strings-listed/inheritance]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Alloc_inheritance_string."
- case: [support.strings-listed/operations]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Group_operation_string."
- case: [tool.upcall-prefers-second]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library's module has no tool_connected2."
- case: [topology.locality-of-peers]
  verdict: [unsupported]
  reason: "Declined: the process is not bound, so it has no locality."
- case: [topology.uninitialized/server_generate_cpuset]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_server_generate_cpuset."
- case: [abort.all-or-none, abort.passed, abort.rounds, abort.many-targets, abort.long-message, abort.after-failure,
    allocation.rounds, allocation.after-failure, allocation.large-counts, allocation.long-values,
    allocation.many-directives, allocation.host-refuses, allocation.requestor, allocation.user-id, allocation.group-id,
    allocation.directive-passed, allocation.attributes-passed, connect.directives-passed, connect.local-status,
    connect.many-directives, control.rounds, control.long-values, control.many-directives, control.host-refuses,
    control.requestor, control.user-id, control.group-id, control.directives-passed, control.targets-passed,
    disconnect.directives-passed, disconnect.local-status, event.no-echo, event.upcall-notify/namespace,
    event.upcall-notify/session, event.upcall-notify/global, event.upcall-register, event.upcall-register-user,
    event.upcall-register-attributes, event.upcall-register-once, event.upcall-register-job-codes,
    event.upcall-deregister, event.upcall-deregister-last, fabric.after-failure, fabric.forwarded,
    fabric.update-names-index, fence.many-directives, fence.directives-passed, fence.local-status, get.direct-modex,
    group.many-directives, group.upcall, iof.upcall-pull-user, iof.upcall-push-user, log.partial, log.stream,
    log.syslog, log.local-syslog, log.global-syslog, log.syslog-fallback, log.syslog-priority, log.once, log.email,
    log.job-record, log.global-datastore, log.timestamp, log.rounds, log.many-entries, log.long-entries,
    log.after-failure, log.repeated-entry, log.host-refuses, log.requestor, log.user-id, log.group-id, log.passed,
    log.order, log.either-slot, lookup.user-id, lookup.group-id, lookup.forged-user-id, lookup.directives-passed,
    monitor.requestor, monitor.user-id, monitor.group-id, monitor.passed, monitor.kept-from-host, publish.user-id,
    publish.group-id, publish.forged-user-id, publish.directives-passed, query.forwarded, query.cached,
    security.long-credentials, security.after-timeout, security.get-upcall, security.validate-upcall,
    spawn.many-directives, spawn.passed, spawn.requester-kind, support.directive-passed-up, tool.upcall-user,
    tool.upcall-name, tool.upcall-credential, tool.upcall-version, unpublish.user-id, unpublish.group-id,
    unpublish.forged-user-id, unpublish.directives-passed]
  verdict: [skip]
  reason: "It looks at what the library passes to its host, which only --library shows."
- case: [abort.host-fails, connect.host-fails, connect.after-failure, control.after-failure, disconnect.host-fails,
    event.node-down, event.environment-on-request, event.environment-cached, event.default-handler/from-host,
    event.host-notifies, event.host-handlers, event.upcall-notify/rm, fabric.host-error, fabric.update-sees-change,
    fabric.update-no-host, fabric.updated-event, fabric.update-waits-for-handler, fabric.pending-event,
    fence.after-host-failure, fence.host-failure, group.after-failure, group.upcall-failure, iof.large-output,
    iof.many-pulls, iof.many-sources, iof.pull-rounds, iof.cache, iof.cache-drop, iof.pull-only-named,
    iof.pull-answered-later, iof.deregister, iof.deliver-blocking, iof.deliver-info, lookup.after-host-error,
    monitor.server-heartbeat, monitor.host-refuses, pset.rounds, pset.many-sets, pset.many-members, pset.status,
    pset.define-event, pset.define-local, pset.delete-event, pset.delete-unknown, publish.after-host-error,
    query.after-host-error, security.without-host/server, security.host-refuses, spawn.after-failure, spawn.host-fails,
    tool.reconnect-rounds, tool.switch-rounds, tool.many-servers, tool.attach-after-failure, tool.host-asked,
    tool.finalize-closes, tool.finalize-bounded, tool.by-file, tool.by-uri, tool.by-tcp-uri, tool.by-uri-file,
    tool.two-uris, tool.by-pid, tool.system, tool.no-fallback, tool.precedence, tool.files, tool.server-given-file,
    tool.variable-file-exists, tool.attach-keeps-primary, tool.attach-primary, tool.attach-again, tool.servers-order,
    tool.disconnect, tool.disconnect-primary, tool.set-server, topology.high-pus, topology.long-cpuset,
    topology.locality-of-high-cores, topology.generate-prefix, topology.generate-round-trip/client,
    topology.generate-refused/locality-unknown-source, topology.generate-refused/string-unknown-source,
    topology.locality, topology.locality-takes-generated, unpublish.after-host-error]
  verdict: [skip]
  reason: "It acts on the host, which only --library allows."
- case: [abort.no-host, allocation.extensions-add-up, allocation.many-open, allocation.no-host, allocation.queue,
    allocation.new, allocation.independent, allocation.by-id, allocation.extend-nodes, allocation.extend-time,
    allocation.release, allocation.reacquire, control.many-targets, control.many-open, control.no-host, control.denial,
    fabric.rounds, fabric.many-objects, fabric.update-rounds, fabric.many-devices, fabric.key, fabric.key-by-get,
    fabric.registered-key, fabric.switch-peers, fabric.keys-at-start, fabric.key-any-process, fabric.devices,
    fabric.register, fabric.select, fabric.name, fabric.index, fabric.optional-entries, fabric.cost-matrix,
    fabric.without-host, fabric.host-device-index, fabric.deregister, fabric.update, get.no-direct-modex,
    group.not-supported, iof.push-unsupported, log.required-channel, log.many-open, log.no-channel,
    lookup.no-datastore, monitor.no-host, pset.names, pset.consistent, pset.no-link-to-group,
    publish.thousands-of-keys, publish.no-datastore, query.abi-local, query.local-only, query.qualifiers-apart,
    query.many-keys, query.spawn-support-none, query.debug-support-none, query.num-psets, query.pset-names,
    query.pset-membership, query.queues, query.allocations, query.alloc-properties, query.resource-blocks,
    query.time-remaining, query.devices, query.not-supported, query.storage-list, query.storage-property,
    query.storage-access-type, query.memory-usage, query.proc-resource-usage, query.node-resource-usage,
    query.daemon-memory, query.client-avg-memory, query.report-avg, query.report-minmax,
    reserved.unknown-namespace-no-modex, resolve.without-host, security.type, security.host-info, security.timeout,
    security.without-host/client, security.second-type, security.verdicts-in-turn, security.many-open,
    spawn.app-directives-passed, spawn.no-host, storage.attribute, storage.by-get, tool.spawn-unsupported,
    tool.host-without-hook, tool.upcall-either-form, unpublish.no-datastore]
  verdict: [skip]
  reason: "It describes a host or resources that a launcher cannot be given."
- case: [abort.uninitialized, abort.progress-stopped, abort.would-block, allocation.uninitialized,
    allocation.unreachable, allocation.progress-stopped, allocation.in-callback, allocation.no-results,
    allocation.own-scheduler, allocation.exclude, allocation.blocks, allocation.not-waiting, allocation.on-behalf,
    allocation.time-format, allocation.cancel, allocation.by-server, block.define, block.extend, block.remove,
    block.delete, block.unique, block.in-allocation, block.rounds, block.many-blocks, block.many-units,
    block.large-counts, block.after-failure, block.long-values, block.many-open, block.uninitialized,
    block.unreachable, block.progress-stopped, block.in-callback, block.callback-once, block.no-host,
    block.own-scheduler, block.host-refuses, block.requestor, block.arguments-passed, block.no-units,
    commit.uninitialized, commit.finalized, commit.progress-stopped, commit.in-callback, connect.order,
    connect.same-method, connect.not-a-member, connect.bad-param, connect.uninitialized, connect.progress-stopped,
    connect.would-block, control.uninitialized, control.unreachable, control.progress-stopped, control.in-callback,
    control.connection-lost, control.define-pset, control.results-optional, control.by-server,
    data.pack-types/resources, data.pack-stopped, data.pack-nested, data.pack-too-deep, data.copy-types/resources,
    data.print-types/resources, data.before-init, data.copy-payload-null, data.compress-threshold, data.compress-null,
    data.compress-before-init, debugger.stop-some, disconnect.releases-job-info, disconnect.order,
    disconnect.same-method, disconnect.not-a-member, disconnect.bad-param, disconnect.uninitialized,
    disconnect.progress-stopped, disconnect.would-block, event.uninitialized, event.progress-stopped,
    event.malformed-range, event.in-callback, event.handler-would-block, event.oneshot, event.stays-local,
    event.upcall-register-own-codes, event.null-source, fabric.uninitialized, fabric.unreachable,
    fabric.progress-stopped, fabric.in-callback, fence.next-round, fence.racing-rounds, fence.null-callback,
    fence.would-block, fence.uninitialized, fence.progress-stopped, fence.bad-param, fence.singleton, fence.any-order,
    fence.same-method, fence.not-a-member, get.in-callback, get.uninitialized, get.finalized, get.progress-stopped,
    get.long-key, get.null-key, get.null-key-reserved, group.construct-any-order, group.construct-not-a-member,
    group.construct-no-results, group.construct-id-directive, group.bootstrap, group.add-members,
    group.membership-order, group.posted-uncommitted, group.posted-by-context, group.shared-info, group.query/names-of,
    group.leave-forgets, group.leave-during-destruct, group.leave-during-fence, group.null-name, group.long-name,
    group.uninitialized, group.would-block, group.invite-null-callback, group.invite-all-or-nothing,
    group.invite-optional, group.invite-context-id, group.invite-without-context-id, group.invite-data-local,
    group.join-results-named, group.join-decline-returns, group.join-leader-lost, group.destruct-notify-override,
    init.finalize-in-callback, init.stop, init.stop-inactive, init.stop-flush, iof.uninitialized, iof.stopped,
    iof.in-callback, iof.server-uninitialized, iof.server-stopped, iof.pull-blocking, iof.deregister-blocking,
    iof.deregister-unknown, iof.deregister-server, iof.deregister-upcall, iof.push-blocking, iof.flow, iof.flow-source,
    iof.flow-channel, iof.flow-blocking, iof.spawn-output, log.uninitialized, log.in-callback, log.no-data,
    log.prefers-log2, lookup.uninitialized, lookup.progress-stopped, lookup.in-callback, lookup.null-array,
    monitor.rounds, monitor.local-rounds, monitor.many-samples, monitor.after-failure, monitor.updates-until-canceled,
    monitor.long-values, monitor.many-open, monitor.uninitialized, monitor.unreachable, monitor.progress-stopped,
    monitor.in-callback, monitor.null, monitor.no-results, monitor.heartbeat-silent, monitor.sample-subject,
    monitor.sample-subject-devices, monitor.sample-time, monitor.sample-time-devices, monitor.statistics,
    monitor.statistics-devices, monitor.process-usage, monitor.node-usage, monitor.target-pids, monitor.disk-usage,
    monitor.network-usage, monitor.local-only, monitor.rate, monitor.proxy, monitor.nothing-to-report,
    pset.define-recorded, pset.define-copies, pset.delete-removes, pset.uninitialized, pset.progress-stopped,
    pset.would-block, publish.uninitialized, publish.progress-stopped, publish.in-callback, publish.null-array,
    put.long-key, put.null-key, put.in-callback, put.many-qualifiers, put.uninitialized, put.finalized,
    put.progress-stopped, put.qualified, put.qualified-distinct, put.qualified-mismatch, put.qualified-scope,
    put.qualified-array, query.abi-mixed, query.arguments, query.supported-qualifiers, query.available-slots,
    query.progress-stopped, query.uninitialized, query.in-callback, resolve.empty-namespace, resolve.all-nodes,
    resolve.no-nodes, resolve.without-server, resolve.bad-param, resolve.uninitialized, resolve.progress-stopped,
    resolve.would-block, security.expected-holder, security.without-server, security.uninitialized,
    security.progress-stopped, security.connection-lost, security.in-callback, server.raw-maps, server.init-counted,
    server.init-adopts-module, server.in-callback, server.maps/regex2, server.regex2-round-trip,
    server.regex2-variants, server.regex2-null, server.regex2-uninitialized, server.resources-group-context,
    server.resources-group-endpoints, server.resources-retracted, server.resources-node-removed,
    server.resources-alias, server.resources-pruned-later, server.job-info, server.setup-null-nspace,
    server.support-stored, server.uninitialized/job-info, server.progress-stopped, server.gone-progress-stopped,
    session.pause, session.signal, session.terminate, session.all, session.preempt, session.preempt-one,
    session.extend, session.instantiate, session.job-needs-app, session.rounds, session.large-ids,
    session.repeated-pauses, session.after-failure, session.long-values, session.many-open, session.uninitialized,
    session.unreachable, session.progress-stopped, session.in-callback, session.callback-once, session.no-host,
    session.connection-lost, session.no-scheduler, session.host-refuses, session.requestor, session.arguments-passed,
    session.blocking-status, session.results, spawn.abort-non-zero, spawn.bad-param, spawn.no-applications,
    spawn.command-or-argv, spawn.colocate, spawn.uninitialized, spawn.progress-stopped, spawn.would-block,
    store.uninitialized, store.finalized, store.progress-stopped, store.in-callback, store.null-key, store.long-key,
    store.no-memory, store.null-proc, support.coord-create, support.string-bad-value, support.value-unload-structure,
    support.value-compare, support.value-compare-order, support.value-true-text, support.number-sign,
    support.number-real, support.value-size-unknown-type, support.info-true-text, support.list-insert-converted,
    tool.init-rank-alone, tool.init-inherited-name, tool.init-connection-order, tool.init-scheduler,
    tool.finalize-uninitialized, tool.finalize-restart, tool.module, tool.module-once, tool.upcall-prefers-second,
    tool.servers-none, tool.is-connected, tool.is-connected-alone, tool.uninitialized, tool.stopped, tool.in-callback,
    topology.cpuset-bad-envelope, topology.distances/default_to_the_callers_binding, topology.distances/start_cleared,
    topology.distances/last_until_released, topology.distances-unreachable, topology.uninitialized,
    topology.progress-stopped, topology.in-callback, topology.generate-round-trip/server, topology.generate-unbound,
    topology.generate-null, topology.generate-refused/cpuset-unknown-source, topology.generate-cpuset-malformed,
    topology.load-keeps-source, unpublish.uninitialized, unpublish.progress-stopped, unpublish.in-callback]
  profile: standard
  verdict: [skip]
  reason: "The Standard does not define this use."
- case: [allocation.blocks, allocation.on-behalf, allocation.time-format, block.define, block.extend, block.remove,
    block.delete, block.unique, block.rounds, block.many-blocks, block.many-units, block.many-open, block.no-host,
    fabric.unreachable, fabric.progress-stopped, fabric.in-callback, group.invite-without-context-id,
    monitor.many-samples, monitor.sample-subject-devices, monitor.sample-time-devices, monitor.statistics-devices,
    monitor.disk-usage, monitor.network-usage, security.connection-lost, security.in-callback, session.extend,
    session.no-host]
  profile: manual
  verdict: [skip]
  reason: "It describes a host or resources that a launcher cannot be given."
- case: [allocation.exclude, allocation.not-waiting, allocation.cancel, block.in-allocation, monitor.many-open,
    session.pause, session.signal, session.terminate, session.all, session.preempt, session.preempt-one,
    session.instantiate, session.job-needs-app, session.many-open, session.connection-lost]
  profile: manual
  verdict: [skip]
  reason: "It needs spare nodes, which a launcher's scheduler cannot be given."
- case: [allocation.memory, connect.unsynced-job, connect.one-application, spawn.timeout, spawn.no-oversubscribe,
    topology.cpuset-of-binding, topology.load-rounds, topology.distances-rounds, topology.distances-repeat,
    topology.distances/are_well_formed, topology.distances/cover_all_types, topology.distances/grow_with_remoteness,
    topology.distances/span_the_binding, topology.distances/default_to_the_local_topology,
    topology.distances/follow_the_given_topology, topology.distances-by-type, topology.distances-by-name,
    topology.distances-by-uuid, topology.distances-callback-once, topology.distances-key,
    topology.distances-key-by-type, topology.load-own-node]
  verdict: [skip]
  reason: "It needs particular nodes."
- case: [allocation.no-results, allocation.by-server, block.after-failure, control.by-server, iof.server-stopped,
    iof.deregister-server, iof.push-blocking, iof.flow, iof.flow-source, iof.flow-channel, iof.flow-blocking,
    monitor.after-failure, pset.define-recorded, pset.define-copies, pset.delete-removes, pset.progress-stopped,
    pset.would-block, tool.finalize-restart, tool.is-connected, topology.generate-round-trip/server,
    topology.generate-unbound, topology.generate-null, topology.generate-refused/cpuset-unknown-source,
    topology.generate-cpuset-malformed]
  profile: manual
  verdict: [skip]
  reason: "It acts on the host, which only --library allows."
- case: [allocation.repeated-waits, allocation.node-list, allocation.results, allocation.denial, allocation.num-nodes,
    allocation.num-cpus, allocation.time, allocation.request-id, allocation.released-together, allocation.spawn,
    control.preemptible]
  verdict: [skip]
  reason: "It needs spare nodes, which a launcher's scheduler cannot be given."
- case: [block.large-counts, block.long-values, block.host-refuses, block.requestor, block.arguments-passed,
    block.no-units, control.connection-lost, control.results-optional, event.stays-local,
    event.upcall-register-own-codes, iof.deregister-upcall, monitor.updates-until-canceled, monitor.long-values,
    session.rounds, session.large-ids, session.after-failure, session.long-values, session.host-refuses,
    session.requestor, session.arguments-passed, session.results]
  profile: manual
  verdict: [skip]
  reason: "It looks at what the library passes to its host, which only --library shows."
- case: [debugger.stop-in-init, spawn.no-procs-on-head]
  verdict: [skip]
  reason: "The launcher placed the spawned ranks otherwise than it needs."
- case: [debugger.stop-in-tool-init]
  verdict: [skip]
  reason: "A tool that is spawned, or is a program, can be started only under --library."
- case: [event.range-two-sessions, group.context-id-range, lookup.range-node, lookup.range-none, lookup.default-range,
    publish.persist-session-ends, publish.persist-indef, publish.default-range]
  verdict: [skip]
  reason: "A launcher's jobs are all in one session, which it numbers."
- case: [fence.host-failure-shared-node]
  verdict: [skip]
  reason: "It acts on the host, which only --library allows."
- case: [group.posted-qualified]
  profile: standard
  verdict: [skip]
  reason: "The Standard does not define this use."
- case: [init.unreachable]
  verdict: [skip]
  reason: "A launcher's process cannot be cut off before it has connected."
- case: [iof.spawn-output]
  profile: manual
  verdict: [skip]
  reason: "It needs a tool's own streams, which only our host forwards."
- case: [iof.tag, iof.rank, iof.timestamp, iof.xml, iof.merge, iof.raw, iof.pull-no-callback, iof.push-collects,
    iof.push-stops, iof.push-closed-event, tool.keepalive]
  verdict: [skip]
  reason: "It needs a tool's own streams, which only our host forwards."
- case: [lookup.same-user, lookup.range-node-session-other-user, lookup.range-session-other-user,
    lookup.range-node-other-user, lookup.range-none-other-user, publish.access-other-user, security.holder,
    security.rounds]
  verdict: [skip]
  reason: "A launcher's jobs all run as the real user."
- case: [monitor.local-rounds, monitor.sample-subject, monitor.sample-time, monitor.statistics, monitor.process-usage,
    monitor.target-pids, monitor.local-only, monitor.rate]
  profile: manual
  verdict: [skip]
  reason: "The request gave SUCCESS and no sample to check, as the manual allows."
- case: [query.available-slots, topology.distances/default_to_the_callers_binding, topology.distances/start_cleared,
    topology.distances/last_until_released, topology.distances-unreachable, topology.in-callback]
  profile: manual
  verdict: [skip]
  reason: "It needs particular nodes."
- case: [reserved.binding/locality]
  verdict: [skip]
  reason: "The process is not bound."
- case: [reserved.placement/cyclic]
  verdict: [skip]
  reason: "The launcher placed the ranks otherwise than it needs."
- case: [security.expected-holder]
  profile: manual
  verdict: [skip]
  reason: "A launcher's jobs all run as the real user."
- case: [server.inventory-readable]
  verdict: [skip]
  reason: "The library keeps a delivered inventory from clients, as the manual allows."
- case: [server.registered/proc-by-procid]
  verdict: [skip]
  reason: "The library wants a process's rank first in its array, as the Standard allows."
- case: [session.repeated-pauses, session.blocking-status]
  profile: manual
  verdict: [skip]
  reason: "A launcher's jobs are all in one session, which it numbers."
- case: [spawn.colocate]
  profile: manual
  verdict: [skip]
  reason: "The launcher placed the spawned ranks otherwise than it needs."
- case: [spawn.prefix]
  verdict: [skip]
  reason: "It needs particular applications."
- case: [tool.init-connects]
  verdict: [skip]
  reason: "A tool can reach only the launcher's server on the first node."
