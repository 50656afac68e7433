- id: put.reserved-key
  source: "manual PMIx_Put: RETURN VALUE"
  level: must
  binds: library
  statement: A key that begins with "pmix" is refused with BAD_PARAM.
- id: put.copies-value
  source: "manual PMIx_Put: DESCRIPTION"
  level: must
  binds: library
  statement: The value is copied before the call returns, so the caller may change it at once.
