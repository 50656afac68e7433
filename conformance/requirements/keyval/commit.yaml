- id: commit.all-staged
  source: "manual PMIx_Commit: DESCRIPTION; Standard 5.0, Data Access and Sharing: PMIx_Commit"
  level: must
  binds: library
  statement: A commit makes available everything that the caller has put, in any number of calls.
- id: commit.accumulates
  source: "manual PMIx_Commit: DESCRIPTION; Standard 5.0, Data Access and Sharing: introduction; Standard 5.0, Data Access and Sharing: PMIx_Commit"
  level: must
  binds: library
  statement: A later commit adds to the earlier ones and removes nothing.
- id: commit.last-value
  source: "manual PMIx_Commit: DESCRIPTION; Standard 5.0, Data Access and Sharing: introduction"
  level: must
  binds: library
  statement: A key put several times is committed with the value it had at the commit.
- id: commit.nothing
  source: "manual PMIx_Commit: DESCRIPTION"
  level: must
  binds: library
  statement: With nothing to commit, the call gives SUCCESS.
- id: commit.not-collective
  source: "manual PMIx_Commit: DESCRIPTION; Standard 5.0, Data Access and Sharing: PMIx_Commit"
  level: must
  binds: library
  statement: A commit returns without waiting for any other process.
- id: commit.unreachable
  source: "manual PMIx_Commit: RETURN VALUE"
  level: must
  binds: library
  statement: A process that cannot reach its server gets UNREACH.
- id: commit.in-callback
  source: "manual PMIx_Commit: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: Inside a callback the call does not hang. It finishes, or gives WOULD_BLOCK.
- id: commit.uninitialized
  source: "manual PMIx_Commit: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call while the library is not initialised gives INIT.
- id: commit.progress-stopped
  source: "manual PMIx_Commit: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
