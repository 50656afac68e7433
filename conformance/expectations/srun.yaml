- case: [abort.peer]
  verdict: [pass, fail]
  reason: "Flaky: PMIx_Abort gives SUCCESS while its target still runs; in both documents SUCCESS means that it has ended."
- case: [abort.whole-job]
  verdict: [pass, fail]
  reason: "Flaky: PMIx_Abort returns SUCCESS to a caller that is among its targets; both documents say that it does not return."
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
- case: [allocation.own-scheduler/scheduler]
  profile: manual
  verdict: [fail]
  reason: "The scheduler's own request goes to its host; the manual gives NOT_SUPPORTED."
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
- case: [commit.last-of-many/same-node]
  verdict: [fail]
  reason: "Once a key has been committed again with a value of another length, a local peer can keep that value and miss a later one; both documents let a key be given a new value."
  observed: "get {key: k, proc: \"a:0\"}: SUCCESS, value \"v10\""
  wrong_steps: 1
- case: [commit.values-of-other-types]
  verdict: [fail]
  reason: "After several commits that replace values, a get of a committed key gives NOT_FOUND; both documents make the last committed value available."
  observed: "get {key: k1, proc: \"a:0\"}: NOT_FOUND"
  wrong_steps: 1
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
- case: [control.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call from a callback never returns; the manual gives WOULD_BLOCK."
  observed:
    - "c {name: blocks_in_callback, with: control}: SUCCESS, but the call blocked inside the callback"
    - "finalize: DEADLOCK: the call did not return"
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
  observed: "c {name: copy_samples, with: query}: SUCCESS, but PMIx_Data_copy of a PMIX_QUERY gave {keys: [\"./app\", \"--fast\"], qualifiers: {first: \"one\", !: ..."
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
- case: [event.deregister-own-range]
  verdict: [fail]
  reason: "Deregistering a handler that has the range PROC_LOCAL stops the server's events of its code, for the other handlers too; both documents remove only the handler that is named."
  observed: "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [event.default-handler/from-client]
  verdict: [crash]
  reason: "Slurm ends the job when a process raises an event that default handlers may get; both documents let a process raise any event."
  observed:
    - "a:1 was ended between calls"
    - "a:1 was ended"
    - "await_event {codes: [7001, 7002], timeout: <time>}: TERMINATED: was ended"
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
  reason: "A fence over two nodes with a required TIMEOUT never returns; the Standard's pmix_server_fencenb_fn_t has a host honour a required directive or give NOT_SUPPORTED."
  observed: "fence {info: {timeout: 1}, required: [timeout]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 1
- case: [fence.lost-before/exit, fence.lost-before/disconnect]
  verdict: [warn]
  reason: "A caller gets SUCCESS from a fence of which a member was lost earlier; the PMIx_Fence page returns SUCCESS only once all have entered."
  observed: "fence {procs: [\"a:*\"]}: SUCCESS"
  wrong_steps: 1
- case: [fence.lost-elsewhere]
  verdict: [unsupported, warn]
  reason: "Flaky: the fence gives SUCCESS though a member has exited, unless the launcher ends the job first; the manual says that a host should fail it."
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
- case: [fence.overlapping-subsets]
  verdict: [hang]
  reason: "A fence of listed ranks on two nodes never returns, with Slurm's tree or ring, though one of the whole job does; both documents let a fence name any processes."
  observed:
    - "fence {procs: [\"a:0\", \"a:2\"]}: DEADLOCK, elapsed <time>: the call did not return"
    - "fence {procs: [\"a:1\", \"a:2\"]}: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [fence.racing-rounds]
  profile: manual
  verdict: [pass, warn]
  reason: "Flaky: a rank that is still finalizing counts as lost to the next fence, which gives PARTIAL_SUCCESS, and later fences fail too. The documents let a fence fail, but the maintainers rule that this rank is waited for (openpmix/openpmix#4113)."
- case: [fence.required-directive]
  verdict: [fail]
  reason: "A fence with an unknown required directive succeeds; the Standard's pmix_server_fencenb_fn_t gives NOT_SUPPORTED."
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
  reason: "A fence over two nodes with a required TIMEOUT never returns; the Standard's pmix_server_fencenb_fn_t has a host honour a required directive or give NOT_SUPPORTED."
  observed: "fence {info: {timeout: 2}, required: [timeout]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 1
- case: [fence.timeout/nb]
  verdict: [hang]
  reason: "A fence over two nodes with a required TIMEOUT never returns; the Standard's pmix_server_fencenb_fn_t has a host honour a required directive or give NOT_SUPPORTED."
  observed: "fence_nb {info: {timeout: 2}, required: [timeout]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 1
- case: [fence.would-block]
  profile: manual
  verdict: [hang]
  reason: "A blocking fence inside a callback never returns; only the manual gives WOULD_BLOCK."
  observed:
    - "c fence_in_callback: DEADLOCK: the call did not return"
    - "fence: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [get.cached]
  profile: manual
  verdict: [fail]
  reason: "A second fence replaces a value that has been read. Only the manual, which is newer, promises the old one."
  observed: "get {key: k, proc: \"a:0\"}: SUCCESS, value \"new\""
  wrong_steps: 1
- case: [get.data-scope-excludes]
  verdict: [fail]
  reason: "A search of the REMOTE scope returns a LOCAL value; the PMIx_Get page and the Standard make DATA_SCOPE limit the search."
  observed: "get {key: k, proc: \"a:0\", info: {data_scope: remote, immediate: true}}: SUCCESS, value \"v\""
  wrong_steps: 1
- case: [get.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call inside a callback never returns. Only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c {name: get_in_callback, proc: \"a:1\"}: SUCCESS, but no callback finished"
    - "get {key: k, proc: \"a:0\"}: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [get.key-of-another-peer]
  verdict: [fail]
  reason: "A get of a key that a peer has not yet committed gives the caller's own value of it; both documents wait for that of the named process."
  observed: "get {key: k1, proc: \"a:2\"}: SUCCESS, value \"v9\""
  wrong_steps: 1
- case: [get.long-key]
  profile: manual
  verdict: [fail]
  reason: "An over-long key gives NOT_FOUND. Only the manual, which is newer, asks for BAD_PARAM."
  observed: "c get_long_key: SUCCESS, but PMIx_Get(&call->proc, key, &call->directive, 1, &value) gave NOT_FOUND, not BAD_PARAM; status gave NOT_FOUND, not BAD_PARAM"
  wrong_steps: 1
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
- case: [get.null-key-reserved]
  profile: manual
  verdict: [fail]
  reason: "A get of oneself with a NULL key leaves out the process's own LOCAL_RANK. Only the manual, which is newer, asks for all its data."
  observed: "get {proc: \"a:${rank}\"}: SUCCESS, values {PMIX_SERVER_URI: \"pmix-..."
  wrong_steps: 1
- case: [get.null-proc-own-value]
  verdict: [fail]
  reason: "A get with a NULL process gives the value of a peer that has the same key, or none; both documents have NULL stand for the caller."
  observed: "get {key: k}: TIMEOUT"
  wrong_steps: 1
- case: [get.null-proc-private/internal, get.null-proc-private/stored]
  verdict: [fail]
  reason: "A get with a NULL process does not find the caller's INTERNAL or stored value; both documents have NULL stand for the caller."
  observed: "get {key: k, info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [get.null-proc/blocking]
  verdict: [fail]
  reason: "With a NULL process, the caller's own key gives TIMEOUT; the PMIx_Get page and the Standard say that NULL is the caller."
  observed: "get {key: k}: TIMEOUT"
  wrong_steps: 1
- case: [get.null-proc/nb]
  verdict: [fail]
  reason: "With a NULL process, the caller's own key gives TIMEOUT; the PMIx_Get page and the Standard say that NULL is the caller."
  observed: "get_nb {key: k}: TIMEOUT"
  wrong_steps: 1
- case: [get.own-after-peer-put]
  verdict: [fail]
  reason: "A process's get of its own key gives the value that a peer has committed under that key; both documents give the value of the process that is named."
  observed: "get {key: k1, proc: \"a:1\"}: SUCCESS, value \"v2\""
  wrong_steps: 1
- case: [get.peer-after-own-put]
  verdict: [fail]
  reason: "After several commits, a get of a peer's key gives the value that the caller has put under it; both documents give that of the named process."
  observed: "get {key: k0, proc: \"a:0\"}: SUCCESS, value \"v6\""
  wrong_steps: 1
- case: [get.pointer-values-no-copy]
  verdict: [fail]
  reason: "With PMIX_GET_POINTER_VALUES each get gives a new copy, which the caller may not free; both documents have it point into the library's store."
  observed: "c {name: get_lent_is_no_copy, proc: \"a:0\"}: SUCCESS, but each get gave a copy, and not the string in the library's store"
  wrong_steps: 1
- case: [get.rank-undef/same-node-blocking]
  verdict: [fail]
  reason: "With RANK_UNDEF, a key exchanged within one node gives TIMEOUT; the Standard's rules for non-reserved keys find it."
  observed: "get {key: \"k${next}\", proc: {nspace: a, rank: PMIX_RANK_UNDEF}}: TIMEOUT"
  wrong_steps: 1
- case: [get.rank-undef/same-node-nb]
  verdict: [fail]
  reason: "With RANK_UNDEF, a key exchanged within one node gives TIMEOUT; the Standard's rules for non-reserved keys find it."
  observed: "get_nb {key: \"k${next}\", proc: {nspace: a, rank: PMIX_RANK_UNDEF}}: TIMEOUT"
  wrong_steps: 1
- case: [get.refresh-rounds/same-node-blocking]
  profile: manual
  verdict: [fail]
  reason: "Once a key has been committed again with a value of another length, a local peer keeps that second value and sees no later one, even with GET_REFRESH_CACHE; the PMIx_Get page has a refresh pick up what was committed."
  observed: "get {key: k, proc: \"a:0\", info: {get_refresh_cache: true}}: SUCCESS, value \"round 0\""
  wrong_steps: 1
- case: [get.refresh-rounds/same-node-nb]
  profile: manual
  verdict: [fail]
  reason: "Once a key has been committed again with a value of another length, a local peer keeps that second value and sees no later one, even with GET_REFRESH_CACHE; the PMIx_Get page has a refresh pick up what was committed."
  observed: "get_nb {key: k, proc: \"a:0\", info: {get_refresh_cache: true}}: SUCCESS, value \"round 0\""
  wrong_steps: 1
- case: [get.repeated-waits/other-node-blocking]
  verdict: [fail]
  reason: "Once a process on another node has committed anything, a get of its next key gives NOT_FOUND, though the host has direct modex; the Standard's retrieval rules and REQUIRED_KEY hold it until that key comes."
  observed: "get {key: \"k${i}\", proc: \"a:0\"}: NOT_FOUND"
  wrong_steps: 1
- case: [get.repeated-waits/other-node-nb]
  verdict: [fail]
  reason: "Once a process on another node has committed anything, a get of its next key gives NOT_FOUND, though the host has direct modex; the Standard's retrieval rules and REQUIRED_KEY hold it until that key comes."
  observed: "get_nb {key: \"k${i}\", proc: \"a:0\"}: NOT_FOUND"
  wrong_steps: 1
- case: [get.static-nb]
  verdict: [fail]
  reason: "PMIx_Get_nb accepts a required GET_STATIC_VALUES; the Standard says that it cannot support it, and that such a directive is refused."
  observed: "get_nb {key: k, proc: \"a:0\", info: {get_static_values: true}, required: [get_static_values]}: SUCCESS, value \"value\""
  wrong_steps: 1
- case: [get.static-null]
  verdict: [fail]
  reason: "GET_STATIC_VALUES without storage succeeds; the PMIx_Get page and the Standard give BAD_PARAM."
  observed: "c get_static_without_storage: SUCCESS, but status gave SUCCESS, not BAD_PARAM"
  wrong_steps: 1
- case: [get.static-values]
  verdict: [fail]
  reason: "GET_STATIC_VALUES succeeds with an allocated value; the PMIx_Get page and the Standard ask for the caller's storage or NOT_SUPPORTED."
  observed: "get {key: k, proc: \"a:0\", info: {get_static_values: true}}: SUCCESS, value \"value\", but the value did not come in the storage that was given"
  wrong_steps: 1
- case: [get.timeout/other-node-blocking]
  verdict: [hang]
  reason: "A get from another node with a required TIMEOUT never returns; the Standard has a host honour a required directive or return an error."
  observed: "get {key: k, proc: \"a:0\", info: {timeout: 1}, required: [timeout]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 1
- case: [get.timeout/other-node-nb]
  verdict: [hang]
  reason: "A get from another node with a required TIMEOUT never returns; the Standard has a host honour a required directive or return an error."
  observed: "get_nb {key: k, proc: \"a:0\", info: {timeout: 1}, required: [timeout]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 1
- case: [get.unfenced-local]
  verdict: [pass, fail]
  reason: "Flaky: a get that races a local peer's commit gives NOT_FOUND; the Standard's retrieval rules hold it until the key comes."
- case: [get.waits-for-key-local]
  verdict: [fail]
  reason: "While a get waits for a local peer, that peer's commit of another key ends it with NOT_FOUND; the Standard's retrieval rules hold it until its own key comes."
  observed: "get {key: k, proc: \"a:0\"}: NOT_FOUND"
  wrong_steps: 1
- case: [get.waits-for-key-remote]
  verdict: [fail]
  reason: "Once a process on another node has committed anything, a get of another key gives NOT_FOUND, though the host has direct modex; the Standard's retrieval rules and REQUIRED_KEY hold it until that key comes."
  observed: "get {key: k, proc: \"a:0\"}: NOT_FOUND"
  wrong_steps: 1
- case: [group.construct-no-results]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Group_construct with NULL for its results dies of SIGSEGV; the manual allows NULL."
  observed: "c group_without_results: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [group.invite-abort-event]
  verdict: [crash]
  reason: "An acceptance gives SUCCESS at once, and Slurm takes the leader's CONSTRUCT_ABORT event for an error and ends the job; both documents have the event abort only the construction."
  observed:
    - "group_invite {grp: g, procs: [\"a:0-2\"]}: TERMINATED: was ended"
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
  verdict: [hang]
  reason: "An invitation does not reach another node, and its leader waits; both documents have it delivered, or the call give NOT_SUPPORTED."
  observed: "group_invite {grp: g, procs: [\"a:0-1\"]}: DEADLOCK: the call did not return"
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
    - "group_destruct g: NOT_SUPPORTED"
  wrong_steps: 1
- case: [group.invite-forms-group/two-nodes]
  verdict: [hang]
  reason: "An invitation does not reach another node, and its leader waits; both documents have it delivered, or the call give NOT_SUPPORTED."
  observed: "group_invite {grp: g, procs: [\"a:0-2\"]}: DEADLOCK: the call did not return"
  wrong_steps: 1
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
- case: [group.invited/two-nodes]
  verdict: [fail]
  reason: "An invitation does not reach another node, and its leader waits; both documents have it delivered, or the call give NOT_SUPPORTED."
  observed:
    - "c {name: group_event_names, with: invited, proc: \"a:0\"}: SUCCESS, but the event did not come"
    - "group_invite {grp: g, procs: [\"a:0,2\"]}: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [group.join-decline-returns/no-leader]
  profile: manual
  verdict: [pass, crash]
  reason: "Flaky: Slurm takes the event of an acceptance for an error and aborts the job, at times before the case has ended; both documents make it an ordinary event."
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
- case: [group.null-name/join]
  profile: manual
  verdict: [fail]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
  observed: "group_join {leader: \"a:1\"}: SUCCESS"
  wrong_steps: 1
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
- case: [iof.deliver-plain-server]
  verdict: [crash]
  reason: "PMIx_server_IOF_deliver crashes a server that was started without PMIX_SERVER_GATEWAY or PMIX_IOF_LOCAL_OUTPUT; both documents have it accept the output."
  observed: "server_iof_deliver {source: {nspace: job, rank: 0}, data: \"hello\\x0a\"}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [log.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call from a callback never returns; the manual gives WOULD_BLOCK."
  observed:
    - "c {name: blocks_in_callback, with: log}: SUCCESS, but the call blocked inside the callback"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [lookup.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking form never returns inside a callback; only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c lookup_in_callback: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [monitor.alert-names-file]
  verdict: [unsupported, fail]
  reason: "Flaky: a file alert does not name the file, which the Standard has the event identify, unless Slurm ends the job first."
- case: [monitor.app-control]
  verdict: [fail]
  reason: "A required PMIX_MONITOR_APP_CONTROL is accepted, and Slurm still ends the job at the alert; the Standard has the host take no such action."
  observed: "fence: TERMINATED: the launcher ended the job when one of its processes failed"
  wrong_steps: 1
- case: [monitor.cancel]
  verdict: [fail]
  reason: "PMIX_MONITOR_CANCEL gives SUCCESS and the monitor still raises its alert; both documents have it end the monitor, and the status say whether it was granted."
  observed:
    - "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code MONITOR_HEARTBEAT_ALERT, source a:1"
    - "await_event {timeout: <time>}: TERMINATED: the launcher ended the job when one of its processes failed"
  wrong_steps: 1
- case: [monitor.cancel-all]
  verdict: [fail]
  reason: "PMIX_MONITOR_CANCEL gives SUCCESS and the monitor still raises its alert; both documents have it end the monitor, and the status say whether it was granted."
  observed:
    - "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code MONITOR_HEARTBEAT_ALERT, source a:1"
    - "await_event {timeout: <time>}: TERMINATED: the launcher ended the job when one of its processes failed"
    - "process_monitor_nb {monitor: {monitor_heartbeat: true}, error: MONITOR_HEARTBEAT_ALERT, info: {monitor_heartbeat_time: 1, monitor_app_control: true, monitor_id: three}, required: [monitor_id]}: TERMINATED: the launcher ended the job when one of its processes failed"
  wrong_steps: 1
- case: [monitor.cancel-rounds]
  verdict: [fail]
  reason: "PMIX_MONITOR_CANCEL gives SUCCESS and the monitor still raises its alert; both documents have it end the monitor, and the status say whether it was granted."
  observed:
    - "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code MONITOR_HEARTBEAT_ALERT, source a:1"
    - "await_event {timeout: <time>}: TERMINATED: the launcher ended the job when one of its processes failed"
    - "process_monitor_nb {monitor: {monitor_heartbeat: true}, error: MONITOR_HEARTBEAT_ALERT, info: {monitor_heartbeat_time: 1, monitor_app_control: true, monitor_id: last}, required: [monitor_id]}: TERMINATED: the launcher ended the job when one of its processes failed"
  wrong_steps: 1
- case: [monitor.code]
  verdict: [unsupported, fail]
  reason: "Flaky: the alert has the code MONITOR_HEARTBEAT_ALERT whatever was asked, unless Slurm ends the job first; the manual and the Standard have it carry the request's code."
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
    - "await_event {timeout: <time>}: TERMINATED: the launcher ended the job when one of its processes failed"
  wrong_steps: 1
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
- case: [monitor.send-heartbeat]
  verdict: [hang]
  reason: "The blocking call with PMIX_SEND_HEARTBEAT sends the beat and never returns; the manual and the Standard list that attribute for the blocking form."
  observed: "process_monitor {monitor: {send_heartbeat: true}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [publish.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking form never returns inside a callback; only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c publish_in_callback: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [put.bare-prefix]
  verdict: [fail]
  reason: "A put of a key that begins with \"pmix\" gives SUCCESS, though nothing is stored; the PMIx_Put page and the Standard give BAD_PARAM."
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
- case: [put.many-qualifiers]
  profile: manual
  verdict: [fail]
  reason: "A qualified value is not found. Only the manual, which is newer, describes qualified values."
  observed: "get {key: k, proc: \"a:0\", qualifiers: {my.port: {uint16: \"${i}\"}}}: NOT_FOUND"
  wrong_steps: 1
- case: [put.qualified-array]
  profile: manual
  verdict: [fail]
  reason: "A put under PMIX_QUALIFIED_VALUE is dropped and gives SUCCESS, even for a number; the PMIx_Put page takes only an array there, and refuses other reserved keys."
  observed: "put {key: PMIX_QUALIFIED_VALUE, value: {uint32: 1}}: SUCCESS"
  wrong_steps: 1
- case: [put.qualified-distinct]
  profile: manual
  verdict: [fail]
  reason: "A qualified value is not found. Only the manual, which is newer, describes qualified values."
  observed:
    - "get {key: k, proc: \"a:0\", qualifiers: {my.net: ib, my.port: {uint8: 1}}}: NOT_FOUND"
    - "get {key: k, proc: \"a:0\", qualifiers: {my.net: ib, my.port: {uint8: 2}}}: NOT_FOUND"
    - "get {key: k, proc: \"a:0\", qualifiers: {my.port: {uint8: 1}, my.net: eth}}: NOT_FOUND"
  wrong_steps: 3
- case: [put.qualified, put.qualified-scope]
  profile: manual
  verdict: [fail]
  reason: "A qualified value is not found. Only the manual, which is newer, describes qualified values."
  observed: "get {key: k, proc: \"a:0\", qualifiers: {my.net: ib}}: NOT_FOUND"
  wrong_steps: 1
- case: [put.replaces-committed]
  verdict: [fail]
  reason: "After a commit, the poster's get gives the committed value of a key and not the one that it has put since; the Standard has a get look in the caller's own store first."
  observed: "get {key: k, proc: \"a:0\"}: SUCCESS, value \"old\""
  wrong_steps: 1
- case: [put.reserved-key/attribute]
  verdict: [fail]
  reason: "A put of a key that begins with \"pmix\" gives SUCCESS, though nothing is stored; the PMIx_Put page and the Standard give BAD_PARAM."
  observed: "put {key: PMIX_JOB_SIZE, value: x}: SUCCESS"
  wrong_steps: 1
- case: [put.reserved-key/prefix]
  verdict: [fail]
  reason: "A put of a key that begins with \"pmix\" gives SUCCESS, though nothing is stored; the PMIx_Put page and the Standard give BAD_PARAM."
  observed: "put {key: pmix.mine, value: x}: SUCCESS"
  wrong_steps: 1
- case: [put.unsupported-scope]
  verdict: [fail]
  reason: "An unknown scope gives BAD_PARAM; the PMIx_Put page and the Standard give NOT_SUPPORTED."
  observed: "c put_unknown_scopes: SUCCESS, but PMIx_Put(200, \"k\", TEXT_VALUE(\"v\")) gave BAD_PARAM, not NOT_SUPPORTED or SUCCESS; PMIx_Put(PMIX_SCOPE_UNDEF, \"k\", TEXT_VALUE(\"v\")) gave BAD_PARAM, not NOT_SUPPORTED or SUCCESS"
  wrong_steps: 1
- case: [query.abi-before-init/both]
  verdict: [fail]
  reason: "Both ABI keys in one query before PMIx_Init give INIT; both documents answer them."
  observed: "query_info {keys: [query_stable_abi_version, query_provisional_abi_version]}: INIT"
  wrong_steps: 1
- case: [query.abi-mixed]
  profile: manual
  verdict: [fail]
  reason: "Before PMIx_Init, an ABI key beside another key gives SUCCESS; the PMIx_Query_info page gives INIT."
  observed: "query_info {keys: [query_stable_abi_version, query_namespaces]}: SUCCESS, values {PMIX_QUERY_STABLE_ABI_VERSION: \"0.0\"}"
  wrong_steps: 1
- case: [query.authorizations]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "query_info {keys: [query_authorizations]}: UNREACH"
  wrong_steps: 1
- case: [query.callback-array]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "c query_callback_keeps_array: SUCCESS, but status gave UNREACH, not SUCCESS"
  wrong_steps: 1
- case: [query.caller-owns]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "c query_results_are_fresh: SUCCESS, but status gave UNREACH, not SUCCESS"
  wrong_steps: 1
- case: [query.duplicate-keys]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "c query_twice: SUCCESS, but status gave UNREACH, not SUCCESS"
  wrong_steps: 1
- case: [query.ignored-qualifiers/average]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces], qualifiers: {query_report_avg: true}}: UNREACH"
    - "query_info {keys: [query_namespaces]}: UNREACH"
  wrong_steps: 2
- case: [query.ignored-qualifiers/storage]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces], qualifiers: {storage_id: none}}: UNREACH"
    - "query_info {keys: [query_namespaces]}: UNREACH"
  wrong_steps: 2
- case: [query.ignored-qualifiers/unknown]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces], qualifiers: {example.unknown: x}}: UNREACH"
    - "query_info {keys: [query_namespaces]}: UNREACH"
  wrong_steps: 2
- case: [query.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking form never returns inside a callback; only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c query_in_callback: SUCCESS, but no callback came; status gave TIMEOUT, not SUCCESS"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [query.job-status]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "query_info {keys: [query_job_status], qualifiers: {nspace: \"${namespace}\"}}: UNREACH"
  wrong_steps: 1
- case: [query.local-proc-table]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "query_info {keys: [query_local_proc_table], qualifiers: {nspace: \"${namespace}\"}}: UNREACH"
  wrong_steps: 2
- case: [query.local-proc-table-named]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "query_info {keys: [query_local_proc_table], qualifiers: {nspace: \"${namespace}\", hostname: n2}, required: [hostname]}: UNREACH"
  wrong_steps: 1
- case: [query.many-queries/255]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "c {name: query_many, with: {size: 255}}: SUCCESS, but status gave UNREACH, not SUCCESS"
  wrong_steps: 1
- case: [query.many-queries/257]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "c {name: query_many, with: {size: 257}}: SUCCESS, but status gave UNREACH, not SUCCESS"
  wrong_steps: 1
- case: [query.many-queries/257-nb]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "c {name: query_many_nb, with: {size: 257}}: SUCCESS, but status gave UNREACH, not SUCCESS"
  wrong_steps: 1
- case: [query.many-queries/4097-nb]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "c {name: query_many_nb, with: {size: 4097}}: SUCCESS, but status gave UNREACH, not SUCCESS"
  wrong_steps: 1
- case: [query.many-requests/12]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "c {name: query_many_requests, with: {size: \"12\"}}: SUCCESS, but status gave UNREACH, not SUCCESS"
  wrong_steps: 1
- case: [query.many-requests/300]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "c {name: query_many_requests, with: {size: \"300\"}}: SUCCESS, but status gave UNREACH, not SUCCESS"
  wrong_steps: 1
- case: [query.no-psets]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "query_info {keys: [query_num_psets]}: UNREACH"
  wrong_steps: 1
- case: [query.no-results]
  verdict: [fail]
  reason: "A query that fails leaves the result arguments as they were; both documents set NULL and zero."
  observed: "c query_fails_empty: SUCCESS, but a call that failed did not leave NULL and zero"
  wrong_steps: 1
- case: [query.node-realm]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [node_size], qualifiers: {node_info: true, procid: \"app:0\"}}: UNREACH"
    - "query_info {keys: [node_size], qualifiers: {node_info: true, procid: \"app:2\"}}: UNREACH"
  wrong_steps: 2
- case: [query.not-found/blocking]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [example.unknown, example.other]}: UNREACH"
    - "query_info {keys: [query_namespaces]}: UNREACH"
  wrong_steps: 2
- case: [query.not-found/nb]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces]}: UNREACH"
    - "query_info_nb {keys: [example.unknown, example.other]}: UNREACH"
  wrong_steps: 2
- case: [query.partial-queries/blocking]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces]}: UNREACH"
    - "query_info {queries: [{keys: [example.unknown]}, {keys: [query_namespaces]}]}: UNREACH"
  wrong_steps: 2
- case: [query.partial-queries/nb]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces]}: UNREACH"
    - "query_info_nb {queries: [{keys: [example.unknown]}, {keys: [query_namespaces]}]}: UNREACH"
  wrong_steps: 2
- case: [query.partial-table]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_proc_table, example.unknown], qualifiers: {nspace: \"${namespace}\", query_refresh_cache: true}}: UNREACH"
    - "query_info {keys: [query_proc_table], qualifiers: {nspace: \"${namespace}\"}}: UNREACH"
  wrong_steps: 2
- case: [query.partial/blocking]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces, example.unknown], qualifiers: {query_refresh_cache: true}}: UNREACH"
    - "query_info {keys: [query_namespaces]}: UNREACH"
  wrong_steps: 2
- case: [query.partial/nb]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces]}: UNREACH"
    - "query_info_nb {keys: [query_namespaces, example.unknown], qualifiers: {query_refresh_cache: true}}: UNREACH"
  wrong_steps: 2
- case: [query.proc-realm/nspace-and-rank]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "query_info {keys: [rank], qualifiers: {pmix.proc.info: {bool: true}, nspace: \"${namespace}\", rank: 1}}: UNREACH"
  wrong_steps: 1
- case: [query.proc-realm/procid]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "query_info {keys: [rank], qualifiers: {pmix.proc.info: {bool: true}, procid: \"app:1\"}}: UNREACH"
  wrong_steps: 1
- case: [query.proc-table, query.proc-table-nodes]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "query_info {keys: [query_proc_table], qualifiers: {nspace: \"${namespace}\"}}: UNREACH"
  wrong_steps: 1
- case: [query.process-conflict/both]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info {keys: [query_namespaces], qualifiers: {procid: \"a:0\", nspace: a, rank: 0}}: UNREACH"
  wrong_steps: 1
- case: [query.process-conflict/both-nb]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info_nb {keys: [query_namespaces], qualifiers: {procid: \"a:0\", nspace: a, rank: 0}}: UNREACH"
  wrong_steps: 1
- case: [query.process-conflict/nspace]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info {keys: [query_namespaces], qualifiers: {procid: \"a:0\", nspace: a}}: UNREACH"
  wrong_steps: 1
- case: [query.process-conflict/nspace-nb]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info_nb {keys: [query_namespaces], qualifiers: {procid: \"a:0\", nspace: a}}: UNREACH"
  wrong_steps: 1
- case: [query.process-conflict/rank]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info {keys: [query_namespaces], qualifiers: {procid: \"a:0\", rank: 0}}: UNREACH"
  wrong_steps: 1
- case: [query.process-conflict/rank-nb]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info_nb {keys: [query_namespaces], qualifiers: {procid: \"a:0\", rank: 0}}: UNREACH"
  wrong_steps: 1
- case: [query.process-every-key/nspace-and-rank]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [proc_pid], qualifiers: {nspace: a, rank: 1, query_refresh_cache: true}}: UNREACH"
    - "query_info {keys: [proc_pid], qualifiers: {procid: \"a:0\"}}: UNREACH"
    - "query_info {keys: [proc_state_status, proc_pid], qualifiers: {nspace: a, rank: 1, query_refresh_cache: true}}: UNREACH"
    - "query_info {keys: [proc_state_status], qualifiers: {procid: \"a:0\"}}: UNREACH"
  wrong_steps: 4
- case: [query.process-every-key/procid]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [proc_pid], qualifiers: {procid: \"a:0\"}}: UNREACH"
    - "query_info {keys: [proc_pid], qualifiers: {procid: \"a:1\", query_refresh_cache: true}}: UNREACH"
    - "query_info {keys: [proc_state_status, proc_pid], qualifiers: {procid: \"a:1\", query_refresh_cache: true}}: UNREACH"
    - "query_info {keys: [proc_state_status], qualifiers: {procid: \"a:0\"}}: UNREACH"
  wrong_steps: 4
- case: [query.process-forms/blocking]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces]}: UNREACH"
    - "query_info {queries: [{keys: [query_namespaces], qualifiers: {procid: \"a:0\"}}, {keys: [query_namespaces], qualifiers: {nspace: a, rank: 0}}]}: UNREACH"
  wrong_steps: 2
- case: [query.process-forms/nb]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces]}: UNREACH"
    - "query_info_nb {queries: [{keys: [query_namespaces], qualifiers: {procid: \"a:0\"}}, {keys: [query_namespaces], qualifiers: {nspace: a, rank: 0}}]}: UNREACH"
  wrong_steps: 2
- case: [query.realm-qualifiers/app]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces], qualifiers: {app_info: true}}: UNREACH"
    - "query_info {keys: [query_namespaces]}: UNREACH"
  wrong_steps: 2
- case: [query.realm-qualifiers/job]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces], qualifiers: {job_info: true}}: UNREACH"
    - "query_info {keys: [query_namespaces]}: UNREACH"
  wrong_steps: 2
- case: [query.realm-qualifiers/node]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces], qualifiers: {node_info: true}}: UNREACH"
    - "query_info {keys: [query_namespaces]}: UNREACH"
  wrong_steps: 2
- case: [query.realm-qualifiers/proc]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces], qualifiers: {pmix.proc.info: {bool: true}}}: UNREACH"
    - "query_info {keys: [query_namespaces]}: UNREACH"
  wrong_steps: 2
- case: [query.realm-qualifiers/session]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces], qualifiers: {session_info: true}}: UNREACH"
    - "query_info {keys: [query_namespaces]}: UNREACH"
  wrong_steps: 2
- case: [query.resolve-peers-remote]
  profile: manual
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "query_info {keys: [query_resolve_peers], qualifiers: {nspace: \"${namespace}\", hostname: n2}}: UNREACH"
  wrong_steps: 1
- case: [query.resolve-peers-remote]
  profile: standard
  verdict: [warn]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "query_info {keys: [query_resolve_peers], qualifiers: {nspace: \"${namespace}\", hostname: n2}}: UNREACH"
  wrong_steps: 1
- case: [query.result-only-keys/qualifiers]
  verdict: [fail]
  reason: "Slurm takes no queries and the status is UNREACH, and a get of an absent reserved key never returns despite PMIX_IMMEDIATE; both documents give NOT_SUPPORTED for the one and an error for the other."
  observed:
    - "get {key: PMIX_QUERY_QUALIFIERS, info: {immediate: true, timeout: 1}}: DEADLOCK: the call did not return"
    - "query_info {keys: [query_namespaces]}: UNREACH"
  wrong_steps: 2
- case: [query.result-only-keys/results]
  verdict: [fail]
  reason: "Slurm takes no queries and the status is UNREACH, and a get of an absent reserved key never returns despite PMIX_IMMEDIATE; both documents give NOT_SUPPORTED for the one and an error for the other."
  observed:
    - "get {key: PMIX_QUERY_RESULTS, info: {immediate: true, timeout: 1}}: DEADLOCK: the call did not return"
    - "query_info {keys: [query_namespaces]}: UNREACH"
  wrong_steps: 2
- case: [query.results-each-query]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "c query_shape_of_nothing: SUCCESS, but status gave UNREACH, not SUCCESS"
    - "query_info {keys: [example.unknown]}: UNREACH"
  wrong_steps: 2
- case: [query.results-shape-table]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_proc_table], qualifiers: {nspace: \"${namespace}\"}}: UNREACH"
    - "query_info {keys: [query_proc_table], qualifiers: {nspace: \"${namespace}\"}}: UNREACH, value {}"
  wrong_steps: 2
- case: [query.results-shape/blocking]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "c query_shape: SUCCESS, but status gave UNREACH, not SUCCESS"
  wrong_steps: 1
- case: [query.results-shape/nb]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "c query_shape_nb: SUCCESS, but status gave UNREACH, not SUCCESS"
  wrong_steps: 1
- case: [query.rounds/blocking, query.after-not-found/blocking]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info [query_namespaces]: UNREACH"
    - "query_info {keys: [query_namespaces], qualifiers: {query_refresh_cache: true}}: UNREACH"
  wrong_steps: 3
- case: [query.rounds/nb, query.after-not-found/nb]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info [query_namespaces]: UNREACH"
    - "query_info_nb [query_namespaces]: UNREACH"
    - "query_info_nb {keys: [query_namespaces], qualifiers: {query_refresh_cache: true}}: UNREACH"
  wrong_steps: 3
- case: [query.success/blocking]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "query_info {keys: [query_namespaces]}: UNREACH"
  wrong_steps: 1
- case: [query.success/nb]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "query_info_nb {keys: [query_namespaces]}: UNREACH"
  wrong_steps: 1
- case: [query.support-all-levels]
  verdict: [crash]
  reason: "The client dies of SIGSEGV on an attribute support query in the form that both documents give."
  observed: "c query_support_levels: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [query.support-functions/client]
  verdict: [hang]
  reason: "A query for the client's functions, in the form that both documents give, never returns."
  observed: "c {name: query_support_functions, with: {PMIX_CLIENT_FUNCTIONS: {bool: true}}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [query.support-functions/host]
  verdict: [fail]
  reason: "A function support query in the form that both documents give ends in UNPACK_READ_PAST_END_OF_BUFFER."
  observed: "c {name: query_support_functions, with: {PMIX_HOST_FUNCTIONS: {bool: true}}}: SUCCESS, but status gave UNPACK_READ_PAST_END_OF_BUFFER, not SUCCESS or PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [query.support-functions/server]
  verdict: [fail]
  reason: "A function support query in the form that both documents give ends in UNPACK_READ_PAST_END_OF_BUFFER."
  observed: "c {name: query_support_functions, with: {PMIX_SERVER_FUNCTIONS: {bool: true}}}: SUCCESS, but status gave UNPACK_READ_PAST_END_OF_BUFFER, not SUCCESS or PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [query.support-functions/tool]
  verdict: [crash]
  reason: "The client dies of SIGSEGV on an attribute support query in the form that both documents give."
  observed: "c {name: query_support_functions, with: {PMIX_TOOL_FUNCTIONS: {bool: true}}}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [query.support-levels/client]
  verdict: [crash]
  reason: "The client dies of SIGSEGV on an attribute support query in the form that both documents give."
  observed: "c {name: query_support_levels, with: {PMIX_CLIENT_ATTRIBUTES: {bool: true}}}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [query.support-levels/host]
  verdict: [fail]
  reason: "An attribute support query in the form that both documents give ends in UNPACK_READ_PAST_END_OF_BUFFER."
  observed: "c {name: query_support_levels, with: {PMIX_HOST_ATTRIBUTES: {bool: true}}}: SUCCESS, but status gave UNPACK_READ_PAST_END_OF_BUFFER, not SUCCESS or PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [query.support-levels/one-false]
  verdict: [crash]
  reason: "The client dies of SIGSEGV on an attribute support query in the form that both documents give."
  observed: "c {name: query_support_levels, with: {PMIX_CLIENT_ATTRIBUTES: {bool: true}, PMIX_SERVER_ATTRIBUTES: {bool: false}}}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [query.support-levels/server]
  verdict: [fail]
  reason: "An attribute support query in the form that both documents give ends in UNPACK_READ_PAST_END_OF_BUFFER."
  observed: "c {name: query_support_levels, with: {PMIX_SERVER_ATTRIBUTES: {bool: true}}}: SUCCESS, but status gave UNPACK_READ_PAST_END_OF_BUFFER, not SUCCESS or PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [query.support-levels/tool]
  verdict: [crash]
  reason: "The client dies of SIGSEGV on an attribute support query in the form that both documents give."
  observed: "c {name: query_support_levels, with: {PMIX_TOOL_ATTRIBUTES: {bool: true}}}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [query.support-levels/two]
  verdict: [crash]
  reason: "The client dies of SIGSEGV on an attribute support query in the form that both documents give."
  observed: "c {name: query_support_levels, with: {PMIX_CLIENT_ATTRIBUTES: {bool: true}, PMIX_HOST_ATTRIBUTES: {bool: true}}}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [query.supported-keys]
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed:
    - "query_info {keys: [query_namespaces]}: UNREACH"
    - "query_info {keys: [query_supported_keys]}: UNREACH"
  wrong_steps: 2
- case: [query.supported-qualifiers]
  profile: manual
  verdict: [fail]
  reason: "Slurm takes no queries, and the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "query_info {keys: [query_namespaces], qualifiers: {query_supported_qualifiers: true}, required: [query_supported_qualifiers]}: UNREACH"
  wrong_steps: 1
- case: [reserved.directories]
  profile: standard
  verdict: [fail]
  reason: "No PROCDIR is given; the Standard requires it for local processes."
  observed: "c reserved_folders_nest: NOT_FOUND, value \"PMIX_PROCDIR\""
  wrong_steps: 1
- case: [reserved.job/aliases]
  profile: standard
  verdict: [fail]
  reason: "The key is NOT_FOUND; the Standard's PMIx_server_register_nspace requires it of every host."
  observed: "get {key: PMIX_HOSTNAME_ALIASES, proc: \"a:*\"}: NOT_FOUND"
  wrong_steps: 1
- case: [reserved.job/local-procs]
  profile: standard
  verdict: [fail]
  reason: "The key is NOT_FOUND; the Standard's PMIx_server_register_nspace requires it of every host."
  observed: "get {key: PMIX_LOCAL_PROCS, proc: \"a:*\"}: NOT_FOUND"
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
- case: [reserved.job/session-id]
  profile: standard
  verdict: [fail]
  reason: "SESSION_ID is not found for the process, its job or its session, though the Standard requires it. 4.2.2 also loses it when a host does register it."
  observed: "c reserved_session_id: NOT_FOUND"
  wrong_steps: 1
- case: [reserved.node-realm]
  verdict: [fail]
  reason: "Neither NODEID of a process on another node, nor HOSTNAME or NODEID with NODE_INFO, is returned; the Standard's node and process realms give them all."
  observed:
    - "get {key: PMIX_HOSTNAME, info: {node_info: true, nodeid: \"${there_id}\"}}: DEADLOCK: the call did not return"
    - "get {key: PMIX_HOSTNAME, proc: \"a:*\", info: {node_info: true}}: NOT_FOUND"
    - "get {key: PMIX_NODEID, proc: \"a:${next}\"}: NOT_FOUND"
  wrong_steps: 3
- case: [reserved.nspace]
  verdict: [hang]
  reason: "A get of NSPACE with a NULL process never returns; the Standard's process realm gives the caller's namespace."
  observed: "get {key: PMIX_NSPACE}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [reserved.proc-realm]
  profile: standard
  verdict: [fail]
  reason: "LOCAL_RANK of a process on another node is NOT_FOUND; the Standard requires it for each process of the job."
  observed:
    - "get {key: PMIX_LOCAL_RANK, proc: \"a:0\"}: NOT_FOUND"
    - "get {key: PMIX_LOCAL_RANK, proc: \"a:3\"}: NOT_FOUND"
  wrong_steps: 2
- case: [reserved.process/global-rank]
  verdict: [fail]
  reason: "GLOBAL_RANK is a uint32; both documents give it the type pmix_rank_t."
  observed:
    - "get {key: PMIX_GLOBAL_RANK, proc: \"a:${rank}\"}: SUCCESS, value {uint32: 0}"
    - "get {key: PMIX_GLOBAL_RANK, proc: \"a:${rank}\"}: SUCCESS, value {uint32: 1}"
  wrong_steps: 1
- case: [reserved.process/reincarnation]
  profile: standard
  verdict: [fail]
  reason: "The key is NOT_FOUND; the Standard's PMIx_server_register_nspace requires it of every host."
  observed: "get {key: PMIX_REINCARNATION, proc: \"a:${rank}\"}: NOT_FOUND"
  wrong_steps: 1
- case: [reserved.wdir]
  profile: standard
  verdict: [fail]
  reason: "No WDIR is given; the Standard requires it in every registration."
  observed: "c reserved_has_working_folder: NOT_FOUND, value \"PMIX_WDIR\""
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
- case: [resolve.no-nodes]
  profile: manual
  verdict: [pass, hang]
  reason: "Flaky: the call mostly never returns for a namespace that does not exist; the manual asks for SUCCESS and NULL, or an error."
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
  verdict: [crash]
  reason: "The server dies when a client queries a function's host-level attributes; both documents have it report those that the host registered."
  observed:
    - "h:0 died of SIGSEGV between calls"
    - "query_info {keys: [query_attribute_support, PMIx_Lookup], qualifiers: {PMIX_HOST_ATTRIBUTES: {bool: true}}}: UNPACK_READ_PAST_END_OF_BUFFER, value {}"
  wrong_steps: 1
- case: [server.connected-holds]
  verdict: [fail]
  reason: "PMIx_Init returns without waiting, and client_connected2 gets no callback; both documents hold the client until the host calls back."
  observed:
    - "answer_upcall client_connected2: SUCCESS, but a slot of the host's module was given no callback"
    - "init: SUCCESS, value {proc: c:0}, elapsed <time>; it returned too early"
  wrong_steps: 2
- case: [server.connected-refused]
  verdict: [fail]
  reason: "A client that client_connected2 refused is served all the same; the Standard has the library end its connection."
  observed: "await_upcall {slot: publish, timeout: <time>}: SUCCESS, value \"publish\", values {proc: {proc: c:0}, k: \"v\", PMIX_USERID: {uint32: 0}}"
  wrong_steps: 1
- case: [server.host-attributes]
  verdict: [warn]
  reason: "A query of the host's attributes for PMIx_Fence does not give them; both documents encourage the host to register them, and have the library report them."
  observed: "query_info {keys: [query_attribute_support, PMIx_Fence], qualifiers: {PMIX_HOST_ATTRIBUTES: {bool: true}}}: UNPACK_READ_PAST_END_OF_BUFFER, value {}"
  wrong_steps: 1
- case: [server.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking PMIx_server_register_nspace inside a callback never returns; the manual asks for WOULD_BLOCK."
  observed: "c server_blocks_in_callback: SUCCESS, but the call in the callback did not return"
  wrong_steps: 1
- case: [server.init-counted, server.init-adopts-module]
  profile: manual
  verdict: [fail]
  reason: "After a second PMIx_server_init no namespace can be registered; the manual has the call only count up."
  observed: "server_register_nspace {nspace: c, nlocalprocs: 2, nodes: n0, ranks: \"0,1\", info: {session_id: 1, univ_size: 2, job_size: 2, max_procs: 2}}: BAD_PARAM, values {returned: {status: BAD_PARAM}}"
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
    - "get {key: PMIX_HOSTNAME, proc: \"c:0\"}: DEADLOCK: the call did not return"
    - "init: ERROR"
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
  observed:
    - "get {key: PMIX_HOSTNAME, proc: \"c:1\"}: DEADLOCK: the call did not return"
    - "init: ERROR"
  wrong_steps: 2
- case: [server.regex-form/nodes]
  verdict: [fail]
  reason: "PMIx_generate_regex gives pmix[...]; the Standard has the result begin with a method and a colon."
  observed: "c {name: server_regex_form, with: {nodes: \"n001,n002,n003,n004,n005,n006,n007,n008\"}}: SUCCESS, but \"pmix[n[3:1-8]]\" does not begin with a method and a colon"
  wrong_steps: 1
- case: [server.regex-form/one-node]
  verdict: [fail]
  reason: "PMIx_generate_regex gives pmix[...]; the Standard has the result begin with a method and a colon."
  observed: "c {name: server_regex_form, with: {nodes: login}}: SUCCESS, but \"pmix[login]\" does not begin with a method and a colon"
  wrong_steps: 1
- case: [server.registered-query]
  verdict: [fail]
  reason: "A query does not find a registered job-level key; the Standard has registered data readable by both get and query."
  observed: "query_info {keys: [jobid], qualifiers: {job_info: true, nspace: c}}: NOT_FOUND, value {}"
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
  observed:
    - "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: \"c:*\", info: {node_info: true, hostname: n0}}: NOT_FOUND"
    - "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: \"c:*\", info: {node_info: true, hostname: n1}}: NOT_FOUND"
  wrong_steps: 2
- case: [server.resources-node-removed]
  profile: manual
  verdict: [fail]
  reason: "Of two nodes' arrays registered as resources, the first cannot be read; both documents make every resource part of every job's data."
  observed:
    - "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: \"c:*\", info: {node_info: true, hostname: n1}}: NOT_FOUND"
    - "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: {nspace: x, rank: \"*\"}, info: {node_info: true, hostname: n0}}: NOT_FOUND"
  wrong_steps: 2
- case: [server.resources-overridden]
  verdict: [fail]
  reason: "A resource hides the namespace's own value of the key; both documents have the namespace's override it."
  observed: "get {key: example.rack, proc: {nspace: x, rank: \"*\"}, info: {immediate: true}}: SUCCESS, value \"r7\""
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
  reason: "This release does not implement PMIX_GET_POINTER_VALUES or PMIX_GET_STATIC_VALUES, and leaves a required one to the host; the Standard requires every library to support them."
  observed: "await_upcall direct_modex: SUCCESS, value \"direct_modex\", values {proc: {proc: c:1}, PMIX_GET_POINTER_VALUES: {bool: true}, PMIX_REQUIRED_KEY: \"k\", required: \"PMIX_GET_POINTER_VALUES\"}"
  wrong_steps: 1
- case: [server.upcall-processed/get_static_values]
  verdict: [fail]
  reason: "This release does not implement PMIX_GET_POINTER_VALUES or PMIX_GET_STATIC_VALUES, and leaves a required one to the host; the Standard requires every library to support them."
  observed: "await_upcall direct_modex: SUCCESS, value \"direct_modex\", values {proc: {proc: c:1}, PMIX_GET_STATIC_VALUES: {bool: true}, PMIX_REQUIRED_KEY: \"k\", required: \"PMIX_GET_STATIC_VALUES\"}"
  wrong_steps: 1
- case: [spawn.command-or-argv/argv]
  profile: manual
  verdict: [crash]
  reason: "An application with an argv and no cmd causes SIGSEGV; the manual asks for only one of them."
  observed: "spawn [{argv: [child], maxprocs: 2}]: TERMINATED: died of SIGSEGV"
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
- case: [support.directive-required]
  verdict: [fail]
  reason: "PMIx_Get ignores an unknown directive that is marked required; both documents ask for an error."
  observed: "get {key: k, proc: \"a:0\", info: {no.such.directive: x}, required: [no.such.directive]}: SUCCESS, value \"v\""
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
  reason: "A value of an unknown type is rendered as a string; only the manual, which is newer, asks for NULL."
  observed: "c text_of_bad_values: SUCCESS, but this does not hold: !act->api->PMIx_Value_string(&(pmix_value_t){.type = NO_SUCH_TYPE})"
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
- case: [support.value-unload-structure]
  profile: manual
  verdict: [fail]
  reason: "Unloading a byte object gives its bytes; only the manual, which is newer, asks for the structure."
  observed: "c value_unload_structure: SUCCESS, but the size is 4, not that of a pmix_byte_object_t"
  wrong_steps: 1
- case: [topology.cpuset]
  verdict: [crash]
  reason: "PMIx_Get_cpuset dies of SIGSEGV unless PMIx_Load_topology has been called; neither document asks for that call."
  observed: "get_cpuset {ref: process}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [topology.load-keeps-source]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Load_topology replaces the source that the caller has set; the manual leaves that string with the caller."
  observed: "c topology_keeps_the_callers_source: SUCCESS, but the caller's source was replaced"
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
- case: [abort.progress-stopped, allocation.progress-stopped, block.progress-stopped, commit.progress-stopped,
    connect.progress-stopped, control.progress-stopped, data.pack-stopped, disconnect.progress-stopped,
    event.progress-stopped, fence.progress-stopped, get.progress-stopped, init.stop, init.stop-inactive,
    init.stop-flush, lookup.progress-stopped, monitor.progress-stopped, monitor.heartbeat-silent/stopped,
    publish.progress-stopped, put.progress-stopped, query.progress-stopped, resolve.progress-stopped,
    security.progress-stopped, server.progress-stopped, server.gone-progress-stopped, session.progress-stopped,
    spawn.progress-stopped, store.progress-stopped, topology.progress-stopped, unpublish.progress-stopped]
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
- case: [connect.with-child, control.kill, control.terminate, control.signal, control.pause, control.id,
    control.cleanup-recursive, control.cleanup-empty, control.cleanup-ignore, control.cleanup-leave-top,
    control.checkpoint, control.checkpoint-timeout, control.checkpoint-method, group.construct-waits,
    group.construct-across-nodes, group.construct-subset, group.construct-simultaneous, group.construct-beside-fence,
    group.construct-from-group, group.name-length, group.context-id, group.context-id-unique, group.context-id-event,
    group.membership-update, group.local-only, group.construct-timeout, group.posted-data, group.rank,
    group.rank-order, group.fence, group.fence-by-rank, group.notify, group.names, group.query/count,
    group.query/names, group.query/membership, group.rounds, group.rounds-wait, group.many-keys, group.large-values,
    group.many-members, group.later-data, group.similar-names, group.fence-rounds, group.after-timeout,
    group.destruct-waits, group.destruct-across-nodes, group.destruct-releases, group.destruct-answered-later,
    group.destruct-simultaneous, group.destruct-beside-fence, group.destruct-timeout, group.leave-event,
    group.leave-range, group.leave-shrinks, group.callback-once, group.construct-optional,
    group.construct-optional-quiet, group.construct-optional-complete, group.construct-optional-timeout,
    group.construct-fault-tolerant, group.construct-member-failed, group.construct-leader-told,
    group.construct-leader-failed, group.construct-abort, group.destruct-lost, group.destruct-notify,
    lookup.callback-once, lookup.repeated, lookup.after-not-found, lookup.many-publishers, lookup.partial-many,
    lookup.after-partial, lookup.wait-rounds, lookup.wait-same-key, lookup.after-timeout, lookup.range-process,
    lookup.range-node-namespace, lookup.range-namespace, lookup.value-and-publisher, lookup.several-keys,
    lookup.not-found, lookup.partial-data, lookup.partial, lookup.partial-nb, lookup.range-unrequired,
    lookup.range-custom, lookup.range-rm, lookup.no-wait, lookup.wait, lookup.wait-required, lookup.wait-all,
    lookup.wait-all-unrequired, lookup.timeout, lookup.wait-timeout, lookup.wait-out-of-range, publish.access-list,
    publish.available, publish.several-keys, publish.rounds, publish.sizes, publish.long-keys, publish.after-fence,
    publish.after-duplicate, publish.first-read-rounds, publish.directives-forgotten, publish.duplicate,
    publish.duplicate-after-unpublish, publish.other-range, publish.first-read, publish.first-read-race,
    publish.persist-proc, publish.persist-app, publish.range-unrequired, publish.range-rm, publish.range-custom,
    put.not-published, query.refresh-rounds, security.round-trip, security.rejects, security.validate-elsewhere,
    security.own-holder, spawn.rounds, spawn.many-applications, spawn.many-variables, spawn.long-variables,
    spawn.nothing-inherited, spawn.notify-completion, spawn.notify-failure, spawn.notify-job-events,
    spawn.notify-process-ends, spawn.silent-termination, spawn.cospawn, spawn.job-timeout, spawn.failure-status,
    spawn.launch, spawn.across-nodes, spawn.generations, spawn.applications, spawn.surroundings, spawn.origin,
    spawn.child-info, spawn.parent-info, spawn.connected, spawn.host, spawn.host-by-application, spawn.hostfile,
    spawn.no-procs-on-head, spawn.ppr, spawn.wdir, spawn.wdir-by-application, spawn.session-cwd, spawn.envar,
    spawn.unset-envar, unpublish.callback-once, unpublish.rounds, unpublish.some-of-many, unpublish.all-rounds,
    unpublish.after-absent, unpublish.removes, unpublish.all, unpublish.republish, unpublish.own-data, unpublish.range]
  verdict: [unsupported]
  reason: "Declined with NOT_SUPPORTED."
- case: [control.checkpoint-signal, control.cancel]
  verdict: [unsupported]
  reason: "Declined: the request gave NOT_SUPPORTED."
- case: [control.define-pset, group.construct-any-order, group.construct-id-directive, group.bootstrap,
    group.add-members, group.membership-order, group.posted-uncommitted, group.posted-by-context, group.shared-info,
    group.query/names-of, group.leave-forgets, group.leave-during-destruct, group.leave-during-fence,
    group.null-name/construct, group.long-name/construct, group.long-name/destruct, group.long-name/leave,
    group.would-block, group.destruct-notify-override, spawn.abort-non-zero, spawn.command-or-argv/command,
    spawn.colocate]
  profile: manual
  verdict: [unsupported]
  reason: "Declined with NOT_SUPPORTED."
- case: [data.buffer-life]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Data_buffer_create."
- case: [data.buffer-move]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Data_buffer_unload."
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
- case: [event.process-failure, event.host-source, event.host-job-events, group.invite-optional-lost,
    group.invite-failed, group.invite-notify, group.invite-leader-failed, group.invite-leader-selected,
    group.invite-no-leader, monitor.requester-told]
  verdict: [unsupported]
  reason: "Declined: the launcher ended the job when one of its processes failed."
- case: [event.range-two-nodes]
  verdict: [unsupported]
  reason: "Declined with TIMEOUT."
- case: [group.construct-membership, group.many-groups]
  verdict: [unsupported]
  reason: "Declined: groups are not supported."
- case: [group.construct-timeout-two-callers, group.rank-refresh]
  verdict: [unsupported]
  reason: "Declined with NOT_SUPPORTED."
- case: [group.invite-context-id]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: an optional directive is ignored."
- case: [group.no-leave-in-construct]
  verdict: [unsupported]
  reason: "Declined: no construct was left pending."
- case: [group.posted-qualified]
  profile: manual
  verdict: [unsupported]
  reason: "Declined with NOT_SUPPORTED."
- case: [log.prefers-log2]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library's module has no log2."
- case: [lookup.empty-array, publish.copies-data]
  verdict: [unsupported]
  reason: "Declined: there is no datastore."
- case: [lookup.many-waits, publish.many-keys, publish.many-requests]
  verdict: [unsupported]
  reason: "Declined: there is no datastore, or it refuses a required directive."
- case: [publish.long-array]
  verdict: [unsupported]
  reason: "Declined: there is no datastore, or it takes no arrays."
- case: [query.avail-servers, reserved.optional/cluster-id, reserved.optional/rm-name, reserved.optional/rm-version,
    reserved.optional/cmd-line, reserved.optional/num-slots, reserved.optional/allocated-nodes,
    reserved.optional/allocated-list, reserved.optional/memory, reserved.binding, reserved.offset,
    topology.cpuset-bitmap-key, topology.local-cpusets-key]
  verdict: [unsupported]
  reason: "Declined with NOT_FOUND."
- case: [reserved.directories, reserved.wdir, reserved.job/local-procs, reserved.job/aliases,
    reserved.job/oversubscribed, reserved.job/server-nspace, reserved.job/server-rank, reserved.job/session-id,
    reserved.process/reincarnation, reserved.proc-realm]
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
- case: [session.uninitialized, session.unreachable, session.in-callback, session.callback-once, session.no-scheduler]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Session_control."
- case: [spawn.no-namespace]
  verdict: [unsupported]
  reason: "Declined: the target cannot spawn."
- case: [store.reserved-key]
  profile: manual
  verdict: [unsupported]
  reason: "Declined with BAD_PARAM."
- case: [support.argv-append]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Argv_append_nosize."
- case: [support.argv-copy, support.argv-empty]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Argv_copy."
- case: [support.argv-join]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Argv_join."
- case: [support.argv-many, support.argv-split]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Argv_split."
- case: [support.argv-prepend]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Argv_prepend_nosize."
- case: [support.argv-split-empty]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Argv_split_with_empty."
- case: [support.argv-unique]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Argv_append_unique_nosize."
- case: [support.array]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Data_array_create."
- case: [support.array-elements]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Data_array_construct."
- case: [support.array-empty]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Data_array_init."
- case: [support.attach-infos]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_App_create."
- case: [support.byte-object-load]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Byte_object_load."
- case: [support.check-key]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Check_key."
- case: [support.check-nspace, support.check-nspace-any]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Check_nspace."
- case: [support.check-procid]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Check_procid."
- case: [support.check-rank]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Check_rank."
- case: [support.check-reserved]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Check_reserved_key."
- case: [support.construct/basics]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_construct."
- case: [support.construct/fabric]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Fabric_construct."
- case: [support.construct/hardware]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Cpuset_construct."
- case: [support.construct/regex]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Regex2_construct."
- case: [support.construct/resources]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Device_construct."
- case: [support.coord-create]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Coord_create."
- case: [support.create-none]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_create."
- case: [support.destruct]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_App_destruct."
- case: [support.envar-load]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Envar_load."
- case: [support.error-code]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Error_code."
- case: [support.info-array-end]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_create."
- case: [support.info-destruct-persistent]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_destruct."
- case: [support.info-flags]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_is_end."
- case: [support.info-required]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_is_optional."
- case: [support.info-true]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_true."
- case: [support.info-true-text]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_true."
- case: [support.list-add-value]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_list_add_value."
- case: [support.list-prepend]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_list_prepend."
- case: [support.list-size]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_list_get_size."
- case: [support.list-unique]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_list_add_unique."
- case: [support.list-walk]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_list_get_info."
- case: [support.load-names, support.load-long-names]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Load_key."
- case: [support.load-procid]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Load_procid."
- case: [support.multicluster, support.multicluster-form]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Multicluster_nspace_construct."
- case: [support.nspace-invalid]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Nspace_invalid."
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
- case: [support.procid-invalid]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Procid_invalid."
- case: [support.rank-valid]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Rank_valid."
- case: [support.regattr-load]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Regattr_load."
- case: [support.setenv, support.setenv-keep, support.setenv-null, support.setenv-environ]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Setenv."
- case: [support.string-process]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Proc_string."
- case: [support.string-resource-unit]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Resource_unit_string."
- case: [support.strings-listed/inheritance]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Alloc_inheritance_string."
- case: [support.strings-listed/operations]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Group_operation_string."
- case: [support.value-size, support.info-size]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_get_size."
- case: [support.value-size-unknown-type]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_get_size."
- case: [support.value-true]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_true."
- case: [support.value-true-text]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_true."
- case: [topology.locality-of-peers]
  verdict: [unsupported]
  reason: "Declined: the host gives no locality."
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
- case: [abort.other-namespace, connect.job-info, connect.endpoint-data, connect.unsynced-process,
    connect.unsynced-across-nodes, connect.barrier, connect.across-nodes, connect.subset, connect.several,
    connect.timeout, connect.group, connect.rounds, connect.data-rounds, connect.large-data, connect.many-jobs,
    connect.after-fence, connect.after-timeout, control.only-targets, control.wildcard, control.no-targets,
    control.repeated-pauses, disconnect.not-connected, disconnect.twice, disconnect.dissolves, disconnect.reconnect,
    disconnect.barrier, disconnect.across-nodes, disconnect.subset, disconnect.several, disconnect.timeout,
    disconnect.group, disconnect.rounds, disconnect.one-of-several, disconnect.after-failure, event.job-end,
    event.range-two-jobs, fence.collect-namespaces, fence.namespaces, fence.namespaces-apart, get.other-namespace,
    group.construct-namespaces, group.invite-data, init.short-jobs, lookup.no-permissions, lookup.partial-denied,
    lookup.range-node-session, lookup.range-session, monitor.default-range, monitor.range, publish.duplicate-other-job,
    publish.other-namespace, publish.persist-app-ends, publish.persist-default, publish.persist-session, query.refresh,
    query.namespaces, query.namespace-info, query.resolve-peers, query.session-realm, query.job-realm,
    reserved.other-namespace, reserved.session-realm, resolve.other-job, resolve.all-peers, server.host-registers-all]
  verdict: [skip]
  reason: "It has several jobs, which need a server to share (--dvm)."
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
- case: [connect.order, connect.same-method, disconnect.releases-job-info, disconnect.order, disconnect.same-method,
    resolve.empty-namespace, resolve.all-nodes]
  profile: manual
  verdict: [skip]
  reason: "It has several jobs, which need a server to share (--dvm)."
- case: [debugger.daemons-placed, debugger.daemons-target, debugger.daemons-need-target, debugger.proc-table,
    debugger.stop-in-init, group.with-children, iof.output-rounds, iof.long-line, iof.input-rounds, iof.large-input,
    monitor.results, monitor.denial, query.resolve-node, resolve.no-peers, tool.init-connects, tool.disconnect-unknown,
    tool.set-server-unknown, tool.set-server-timeout]
  verdict: [skip]
  reason: "It has a node without ranks, which needs --hosts and a server (--dvm)."
- case: [debugger.nohup, debugger.one-of-two-jobs, debugger.many-jobs, debugger.job-events, debugger.job-end,
    debugger.ready-in-app, debugger.stop-on-exec, debugger.support-query, iof.pull-after-refusal, iof.unconnected,
    iof.buffer-size, iof.buffer-time, iof.deregister-flushes, iof.tag, iof.rank, iof.timestamp, iof.xml, iof.merge,
    iof.raw, iof.to-files, iof.pull, iof.pull-wildcard, iof.pull-several, iof.pull-id, iof.pull-stdin,
    iof.pull-no-callback, iof.pull-refused, iof.pull-cache-directives, iof.host-refuses, iof.complete, iof.push,
    iof.push-wildcard, iof.push-cache-directives, iof.push-collects, iof.push-stops, iof.push-closed-event,
    iof.host-kept, iof.host-keeps-input, query.avail-servers-for-tools, tool.queries, tool.gets, tool.events,
    tool.spawns, tool.spawn-unconnected, tool.many-tools, tool.long-name, tool.init-counted-deep,
    tool.host-unique-names, tool.host-name-conflict, tool.init-own-name, tool.init-namespace-alone,
    tool.init-null-proc, tool.init-do-not-connect, tool.init-unconnected-name, tool.init-optional,
    tool.init-optional-connects, tool.init-no-server, tool.init-counted, tool.init-again-connects, tool.init-retries,
    tool.finalize-after-changes, tool.cleanup, tool.launcher-files, tool.given-file, tool.given-file-alone,
    tool.variable-file, tool.launcher-serves, tool.connect-back, tool.set-server-waits, tool.keepalive,
    tool.by-namespace, tool.by-pid-absent, tool.by-namespace-absent, tool.system-first-falls-back, tool.system-only,
    tool.attach-null-outputs, tool.attach-nothing-new, tool.attach-no-directives, tool.attach-timeout,
    tool.connect-to-server, tool.reconnect]
  verdict: [skip]
  reason: "It has a tool, which needs a server to connect to (--dvm)."
- case: [debugger.stop-in-tool-init]
  verdict: [skip]
  reason: "A tool that is spawned, or is a program, can be started only under --library."
- case: [debugger.stop-some, iof.uninitialized, iof.stopped, iof.in-callback, iof.server-uninitialized,
    iof.pull-blocking, iof.deregister-blocking, iof.deregister-unknown, iof.spawn-output, tool.init-rank-alone,
    tool.init-inherited-name, tool.init-connection-order, tool.init-scheduler, tool.finalize-uninitialized,
    tool.module, tool.module-once, tool.upcall-prefers-second, tool.servers-none, tool.is-connected-alone,
    tool.uninitialized, tool.stopped, tool.in-callback]
  profile: manual
  verdict: [skip]
  reason: "It has a tool, which needs a server to connect to (--dvm)."
- case: [event.range-two-sessions, group.context-id-range, lookup.range-node, lookup.range-none, lookup.default-range,
    publish.persist-session-ends, publish.persist-indef, publish.default-range]
  verdict: [skip]
  reason: "A launcher's jobs are all in one session, which it numbers."
- case: [event.relay-unstarted]
  verdict: [skip]
  reason: "The launcher cannot start a job on 3 nodes."
- case: [fence.collect-three-jobs, get.other-job-keeps-scope, get.refresh-local-scope/other-job, get.refresh-local-scope/same-job, group.posted-other-job]
  verdict: [skip]
  reason: "It has several jobs, which need a server to share (--dvm)."
- case: [fence.host-failure-shared-node]
  verdict: [skip]
  reason: "It acts on the host, which only --library allows."
- case: [get.remote-after-collect]
  verdict: [skip]
  reason: "The launcher cannot start a job on 3 nodes."
- case: [group.posted-qualified]
  profile: standard
  verdict: [skip]
  reason: "The Standard does not define this use."
- case: [init.unreachable]
  verdict: [skip]
  reason: "A launcher's process cannot be cut off before it has connected."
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
- case: [monitor.rounds, monitor.node-usage, monitor.proxy, monitor.nothing-to-report]
  profile: manual
  verdict: [skip]
  reason: "It has a node without ranks, which needs --hosts and a server (--dvm)."
- case: [query.app-realm, reserved.named-node, reserved.named-app, reserved.applications, reserved.app-realm,
    reserved.app-of-other-job, server.host-app-max-procs, spawn.prefix]
  verdict: [skip]
  reason: "It needs particular applications."
- case: [query.available-slots, topology.distances/default_to_the_callers_binding, topology.distances/start_cleared,
    topology.distances/last_until_released, topology.distances-unreachable, topology.in-callback]
  profile: manual
  verdict: [skip]
  reason: "It needs particular nodes."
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
