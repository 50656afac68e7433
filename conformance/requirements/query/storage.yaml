- id: storage.identity
  source: "Standard 5.0, Storage Support Definitions: Storage support attributes"
  level: may
  binds: host
  statement: As keys, STORAGE_ID and STORAGE_TYPE give a storage system's identifier and type.
- id: storage.limits
  source: "Standard 5.0, Storage Support Definitions: Storage support attributes"
  level: may
  binds: host
  statement: Under the Standard's keys, the capacity limit is a double that counts bytes, and the object limit a uint64.
- id: storage.masks
  source: "Standard 5.0, Storage Support Definitions: Storage support constants"
  level: may
  binds: host
  statement: A system with several media, or that is accessible in several ways, has the bits of them all.
- id: storage.by-get
  source: "Standard 5.0, Storage Support Definitions: Storage support attributes"
  level: may
  binds: host
  statement: The storage attributes can be asked for with PMIx_Get, as with a query.
