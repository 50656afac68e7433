- id: init.identity
  source: "manual PMIx_Init: DESCRIPTION; Standard 5.0, Client Initialization and Finalization: PMIx_Init"
  level: must
  binds: library
  statement: PMIx_Init connects to the server and returns the caller's namespace and rank.
- id: init.null-arguments
  source: "manual PMIx_Init: DESCRIPTION; Standard 5.0, Client Initialization and Finalization: PMIx_Init"
  level: must
  binds: library
  statement: PMIx_Init takes NULL for the process and for the directives.
- id: init.job-data
  source: "manual PMIx_Init: DESCRIPTION; Standard 5.0, Client Initialization and Finalization: PMIx_Init"
  level: must
  binds: library
  statement: After PMIx_Init, the host's startup information can be read with PMIx_Get.
- id: init.unreachable
  source: "manual PMIx_Init: RETURN VALUE; Standard 5.0, Client Initialization and Finalization: PMIx_Init"
  level: must
  binds: library
  statement: Without a server to connect to, PMIx_Init gives an error; the manual names UNREACH.
- id: init.counted
  source: "manual PMIx_Init: Reference counting; Standard 5.0, Client Initialization and Finalization: PMIx_Init"
  level: must
  binds: library
  statement: PMIx_Init may be called again, and gives the same identity each time.
- id: init.conflict
  source: "manual PMIx_Init: Reference counting; Standard 5.0, Client Initialization and Finalization: PMIx_Init"
  level: must
  binds: library
  statement: A directive that conflicts with one of an earlier PMIx_Init gives an error.
- id: init.unsupported-directive
  source: "manual PMIx_Init: RETURN VALUE; Standard 5.0, Data Structures and Types: Info Type Directives"
  level: must
  binds: library
  statement: A required directive that the library does not support gives NOT_SUPPORTED.
- id: init.models
  source: "manual PMIx_Init: DIRECTIVES; Standard 5.0, Client Initialization and Finalization: PMIx_Init"
  level: may
  binds: library
  statement: Libraries in one process may each declare their programming model to PMIx_Init.
- id: init.model-event
  source: "manual PMIx_Init: INITIALIZATION EVENTS"
  level: may
  binds: library
  statement: Declaring a programming model raises PMIX_MODEL_DECLARED in the process.
- id: init.connection-directives
  source: "manual PMIx_Init: DIRECTIVES; Standard 5.0, Client Initialization and Finalization: PMIx_Init"
  level: may
  binds: library
  statement: The connection attributes choose how the client reaches its server.
- id: init.runtime-directives
  source: "manual PMIx_Init: DIRECTIVES; Standard 5.0, Client Initialization and Finalization: PMIx_Init"
  level: may
  binds: library
  statement: The runtime attributes choose the data store, and how and where progress is made.
- id: init.finalize-counted
  source: "manual PMIx_Finalize: DESCRIPTION; Standard 5.0, Client Initialization and Finalization: PMIx_Finalize"
  level: must
  binds: library
  statement: A PMIx_Finalize that does not balance the first PMIx_Init gives SUCCESS and leaves the library usable.
- id: init.finalize-last
  source: "manual PMIx_Finalize: DESCRIPTION; Standard 5.0, Client Initialization and Finalization: PMIx_Finalize"
  level: must
  binds: library
  statement: The PMIx_Finalize that balances the first PMIx_Init ends the use of the library.
- id: init.finalize-uninitialized
  source: "manual PMIx_Finalize: RETURN VALUE"
  level: must
  binds: library
  statement: PMIx_Finalize gives INIT when the library is not initialised.
- id: init.finalize-no-barrier
  source: "manual PMIx_Finalize: DESCRIPTION; Standard 5.0, Client Initialization and Finalization: PMIx_Finalize"
  level: must
  binds: library
  statement: By default PMIx_Finalize does not wait for other processes.
- id: init.finalize-barrier
  source: "manual PMIx_Finalize: DIRECTIVES; Standard 5.0, Client Initialization and Finalization: PMIx_Finalize"
  level: may
  binds: library
  statement: With PMIX_EMBED_BARRIER, PMIx_Finalize first waits for the caller's namespace.
- id: init.initialized
  source: "manual PMIx_Initialized: RETURN VALUE; Standard 5.0, Client Initialization and Finalization: PMIx_Initialized"
  level: must
  binds: library
  statement: PMIx_Initialized may be called at any time, and gives 1 while the library is initialised and 0 otherwise.
- id: init.initialized-local
  source: "manual PMIx_Initialized: DESCRIPTION"
  level: must
  binds: library
  statement: PMIx_Initialized does not depend on the connection to the server.
- id: init.version
  source: "manual PMIx_Get_version: DESCRIPTION; Standard 5.0, Client Initialization and Finalization: PMIx_Get_version"
  level: must
  binds: library
  statement: PMIx_Get_version may be called at any time, and gives a static string.
- id: init.stop
  source: "manual PMIx_Progress_thread_stop: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: PMIx_Progress_thread_stop halts the progress engine, so calls that need it are no longer served.
- id: init.stop-flush
  source: "manual PMIx_Progress_thread_stop: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: By default, events that are already queued are handled before the engine halts.
- id: init.stop-inactive
  source: "manual PMIx_Progress_thread_stop: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: Stopping a progress thread that is not active has no effect.
- id: init.finalize-in-callback
  source: "manual PMIx_Finalize: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: Inside a callback, PMIx_Finalize gives WOULD_BLOCK and does nothing.
