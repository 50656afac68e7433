- id: progress.returns
  source: "manual PMIx_Progress: DESCRIPTION"
  level: must
  binds: library
  statement: The call makes one pass and returns; it never waits for something to happen.
- id: progress.external
  source: "manual PMIx_Progress: DESCRIPTION; Standard 5.0, Client Initialization and Finalization: PMIx_Init"
  level: may
  binds: library
  statement: With PMIX_EXTERNAL_PROGRESS the library has no thread of its own, and repeated calls complete its operations.
