- id: topology.distances
  source: "manual PMIx_Compute_distances: OUTPUT PARAMETERS; Standard 5.0, Process Management: PMIx_Compute_distances"
  level: must
  binds: library
  statement: Each device comes with its uuid, name and type, and a least distance that is no more than its greatest.
- id: topology.distances-all-types
  source: "manual PMIx_Compute_distances: DESCRIPTION; Standard 5.0, Process Management: PMIx_Compute_distances"
  level: must
  binds: library
  statement: Without directives, the devices of every supported type come back.
- id: topology.distances-by-type
  source: "manual PMIx_Compute_distances: DIRECTIVES; Standard 5.0, Process Management: PMIx_Compute_distances"
  level: must
  binds: library
  statement: A library that takes DEVICE_TYPE gives the devices of the types in that mask, and no others.
- id: topology.distances-by-id
  source: "manual PMIx_Compute_distances: DIRECTIVES; Standard 5.0, Process Management: PMIx_Compute_distances"
  level: must
  binds: library
  statement: A library that takes DEVICE_ID gives only the device with that uuid or name.
- id: topology.distances-order
  source: "manual pmix_device_distance_t: DESCRIPTION; Standard 5.0, Process Management: pmix_device_distance_t"
  level: must
  binds: library
  statement: Of two devices of one type, the one with the smaller distance is the closer.
- id: topology.distances-span
  source: "manual pmix_device_distance_t: DESCRIPTION; Standard 5.0, Process Management: pmix_device_distance_t"
  level: must
  binds: library
  statement: For a binding to several places, the two distances are those of the nearest and the farthest.
- id: topology.distances-uuid
  source: "manual pmix_device_distance_t: DESCRIPTION; Standard 5.0, Process Management: pmix_device_distance_t"
  level: must
  binds: library
  statement: No two devices have the same uuid.
- id: topology.distances-known-types
  source: "Standard 5.0, Process Management: pmix_device_type_t"
  level: must
  binds: library
  statement: No device is given with the type UNKNOWN.
- id: topology.distances-local-topology
  source: "manual PMIx_Compute_distances: INPUT PARAMETERS; Standard 5.0, Process Management: PMIx_Compute_distances"
  level: must
  binds: library
  statement: A NULL topology stands for the local node's.
- id: topology.distances-given-topology
  source: "manual PMIx_Compute_distances: INPUT PARAMETERS; Standard 5.0, Process Management: PMIx_Compute_distances"
  level: must
  binds: library
  statement: The devices are those of the topology that is given.
- id: topology.distances-own-location
  source: "manual PMIx_Compute_distances: INPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL cpuset stands for the caller's own binding.
- id: topology.distances-outputs-cleared
  source: "manual PMIx_Compute_distances: OUTPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking form first sets its array to NULL and its count to zero.
- id: topology.distances-callback-once
  source: "manual PMIx_Compute_distances: DESCRIPTION; Standard 5.0, Process Management: PMIx_Compute_distances_nb"
  level: must
  binds: library
  statement: An accepted non-blocking computation calls back exactly once, with the distances.
- id: topology.distances-release
  source: "manual PMIx_Compute_distances: OUTPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: The callback gets a release function, and the array is good until that is called.
- id: topology.distances-uninitialized
  source: "manual PMIx_Compute_distances: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Compute_distances before PMIx_Init gives INIT.
- id: topology.distances-progress-stopped
  source: "manual PMIx_Compute_distances: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Compute_distances after the progress engine has stopped gives NOT_AVAILABLE.
- id: topology.distances-unreachable
  source: "manual PMIx_Compute_distances: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A process without a server computes the distances itself, or gets UNREACH.
- id: topology.distances-in-callback
  source: "manual PMIx_Compute_distances: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: Inside a callback the blocking form does not wait, but succeeds or gives WOULD_BLOCK.
- id: topology.distances-key
  source: "Standard 5.0, Process Management: Device distance attributes; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: may
  binds: host
  statement: DEVICE_DISTANCES gives the distances from a process's binding at launch, and DEVICE_TYPE narrows them.
