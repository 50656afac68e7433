- id: unpublish.uninitialized
  source: "manual PMIx_Unpublish: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: unpublish.unreachable
  source: "manual PMIx_Unpublish: RETURN VALUE"
  level: must
  binds: library
  statement: A process cut off from its server gets UNREACH.
- id: unpublish.progress-stopped
  source: "manual PMIx_Unpublish: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: unpublish.no-datastore
  source: "manual PMIx_Unpublish: RETURN VALUE"
  level: must
  binds: library
  statement: Without a datastore the call fails.
- id: unpublish.in-callback
  source: "manual PMIx_Unpublish: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking form gives WOULD_BLOCK inside a callback.
- id: unpublish.callback-once
  source: "manual PMIx_Unpublish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Unpublish_nb"
  level: must
  binds: library
  statement: An accepted non-blocking call calls back exactly once, with its cbdata.
- id: unpublish.user-id
  source: "manual PMIx_Unpublish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Unpublish"
  level: must
  binds: library
  statement: The library adds the caller's user id for the host.
- id: unpublish.group-id
  source: "manual PMIx_Unpublish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Unpublish"
  level: must
  binds: library
  statement: The library adds the caller's group id for the host.
- id: unpublish.directives-passed
  source: "manual PMIx_Unpublish: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: PMIx_Unpublish"
  level: must
  binds: library
  statement: Every directive is passed to the host.
- id: unpublish.removes
  source: "manual PMIx_Unpublish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Unpublish"
  level: must
  binds: library
  statement: The named keys, and no others, are gone when the call completes.
- id: unpublish.all
  source: "manual PMIx_Unpublish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Unpublish"
  level: must
  binds: library
  statement: NULL keys remove all of the caller's data in the range.
- id: unpublish.republish
  source: "manual PMIx_Unpublish: DESCRIPTION; Standard 5.0, Publish/Lookup Operations: PMIx_Unpublish"
  level: must
  binds: host
  statement: A removed key can be published again.
- id: unpublish.own-data
  source: "manual PMIx_Unpublish: NOTES; Standard 5.0, Publish/Lookup Operations: PMIx_Unpublish"
  level: must
  binds: host
  statement: A process cannot remove another's data.
- id: unpublish.range
  source: "manual PMIx_Unpublish: DIRECTIVES; Standard 5.0, Publish/Lookup Operations: PMIx_Unpublish"
  level: must
  binds: host
  statement: Only data published in the given range, by default SESSION, is removed.
