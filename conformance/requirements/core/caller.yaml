# What the documents ask of programs. The simulator diagnoses a breach; no case judges a target by these.
- id: caller.keep-arguments
  source: "manual PMIx_Fence: DESCRIPTION"
  level: must
  binds: caller
  statement: The arrays given to a non-blocking call are neither changed nor freed until its callback has run.
- id: caller.no-blocking-in-callback
  source: "manual PMIx_Fence: the note on the progress thread"
  level: must
  binds: caller
  statement: A callback makes no blocking call, and does not wait for another callback.
- id: caller.finalize
  source: "manual PMIx_Finalize: DESCRIPTION; Standard 5.0, Client Initialization and Finalization: PMIx_Init"
  level: must
  binds: caller
  statement: Each PMIx_Init is matched by a PMIx_Finalize before the process exits.
- id: caller.commit
  source: "manual PMIx_Put: DESCRIPTION; Standard 5.0, Data Access and Sharing: PMIx_Commit"
  level: must
  binds: caller
  statement: A value that another process is to get is committed after it has been put.
- id: caller.callback-due
  source: "manual PMIx_Fence: RETURN VALUE; Standard 5.0, Synchronization: PMIx_Fence_nb"
  level: must
  binds: caller
  statement: A program waits for a callback only if the call returned SUCCESS; after OPERATION_SUCCEEDED or an error none comes.
- id: caller.reserved-key
  source: "manual PMIx_Put: RETURN VALUE; Standard 5.0, Data Access and Sharing: PMIx_Put"
  level: must
  binds: caller
  statement: A program puts no key that begins with "pmix".
- id: caller.duplicates
  source: "Standard 5.0, Publish/Lookup Operations: Retrieval rules for published data"
  level: should
  binds: caller
  statement: A program does not rely on which value a lookup gives when it sees the key in several ranges.
- id: caller.profile
  source: "manual PMIx_Query_info: DESCRIPTION; manual PMIx_Lookup: RETURN VALUE"
  level: should
  binds: caller
  statement: A program does not rely on flat query results, on a release function for them, or on a successful blocking lookup having found every key.
