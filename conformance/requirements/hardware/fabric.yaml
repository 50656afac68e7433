- id: fabric.register
  source: "manual PMIx_Fabric_register: DESCRIPTION; Standard 5.0, Fabric Support Definitions: PMIx_Fabric_register"
  level: must
  binds: library
  statement: When a registration succeeds, the object holds the fabric's information.
- id: fabric.register-ends
  source: "manual PMIx_Fabric_register: RETURN VALUE; Standard 5.0, Fabric Support Definitions: PMIx_Fabric_register"
  level: must
  binds: library
  statement: A registration that cannot be served ends with an error.
- id: fabric.required-entries
  source: "Standard 5.0, Fabric Support Definitions: pmix_fabric_t"
  level: must
  binds: library
  statement: A registered object has the fabric's vendor, identifier and number of devices.
- id: fabric.optional-entries
  source: "Standard 5.0, Fabric Support Definitions: pmix_fabric_t"
  level: may
  binds: host
  statement: It may have the groups, plane, dimensions, shape and shape string too.
- id: fabric.cost-matrix
  source: "manual PMIx_Fabric_register: FABRIC INFORMATION ATTRIBUTES; Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: may
  binds: host
  statement: The cost matrix is square, of uint16, with a row for each device.
- id: fabric.default
  source: "manual PMIx_Fabric_register: DESCRIPTION; Standard 5.0, Fabric Support Definitions: PMIx_Fabric_register"
  level: must
  binds: library
  statement: Without directives, the object is for the default fabric.
- id: fabric.by-plane
  source: "manual PMIx_Fabric_register: DIRECTIVES; Standard 5.0, Fabric Support Definitions: PMIx_Fabric_register"
  level: must
  binds: library
  statement: FABRIC_PLANE selects the fabric to register for.
- id: fabric.by-identifier
  source: "manual PMIx_Fabric_register: DIRECTIVES; Standard 5.0, Fabric Support Definitions: PMIx_Fabric_register"
  level: must
  binds: library
  statement: FABRIC_IDENTIFIER selects the fabric to register for.
- id: fabric.by-vendor
  source: "manual PMIx_Fabric_register: DIRECTIVES; Standard 5.0, Fabric Support Definitions: PMIx_Fabric_register"
  level: must
  binds: library
  statement: FABRIC_VENDOR selects the fabric to register for.
- id: fabric.name
  source: "manual PMIx_Fabric_register: INPUT PARAMETERS; Standard 5.0, Fabric Support Definitions: PMIx_Fabric_register"
  level: must
  binds: library
  statement: The object's name is the caller's, and the library leaves it alone.
- id: fabric.index
  source: "manual pmix_fabric_t: DESCRIPTION; Standard 5.0, Fabric Support Definitions: pmix_fabric_t"
  level: must
  binds: library
  statement: The library gives the object an index, which tells it from one for another fabric.
- id: fabric.register-callback-once
  source: "manual PMIx_Fabric_register: RETURN VALUE; Standard 5.0, Fabric Support Definitions: PMIx_Fabric_register_nb"
  level: must
  binds: library
  statement: An accepted non-blocking registration calls back exactly once, when the object has been filled.
- id: fabric.register-uninitialized
  source: "manual PMIx_Fabric_register: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A registration before PMIx_Init gives INIT.
- id: fabric.register-unreachable
  source: "manual PMIx_Fabric_register: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A registration by a process that is cut off from its server gives UNREACH.
- id: fabric.register-progress-stopped
  source: "manual PMIx_Fabric_register: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A registration after the progress engine has stopped gives NOT_AVAILABLE.
- id: fabric.register-in-callback
  source: "manual PMIx_Fabric_register: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: A blocking registration gives WOULD_BLOCK inside a callback.
- id: fabric.update
  source: "manual PMIx_Fabric_update: DESCRIPTION; Standard 5.0, Fabric Support Definitions: PMIx_Fabric_update"
  level: must
  binds: library
  statement: After an update, the object holds the current information of the fabric that it was registered for.
- id: fabric.update-callback-once
  source: "manual PMIx_Fabric_update: RETURN VALUE; Standard 5.0, Fabric Support Definitions: PMIx_Fabric_update_nb"
  level: must
  binds: library
  statement: An accepted non-blocking update calls back exactly once, when the object has been updated.
- id: fabric.update-no-host
  source: "manual PMIx_Fabric_update: RETURN VALUE"
  level: must
  binds: library
  statement: An update by a server whose host has no fabric function gives NOT_SUPPORTED.
- id: fabric.update-uninitialized
  source: "manual PMIx_Fabric_update: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: An update before PMIx_Init gives INIT.
- id: fabric.update-unreachable
  source: "manual PMIx_Fabric_update: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: An update by a process that is cut off from its server gives UNREACH.
- id: fabric.update-progress-stopped
  source: "manual PMIx_Fabric_update: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: An update after the progress engine has stopped gives NOT_AVAILABLE.
- id: fabric.update-in-callback
  source: "manual PMIx_Fabric_update: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: A blocking update gives WOULD_BLOCK inside a callback.
- id: fabric.update-waits-for-handler
  source: "manual PMIx_Fabric_register: DESCRIPTION; Standard 5.0, Fabric Support Definitions: PMIx_Fabric_register"
  level: must
  binds: library
  statement: The library does not announce an update as done until the handler of FABRIC_UPDATE_PENDING has completed.
- id: fabric.updated-event
  source: "manual PMIx_Fabric_register: DESCRIPTION; Standard 5.0, Fabric Support Definitions: PMIx_Fabric_register"
  level: must
  binds: library
  statement: Once the handler of FABRIC_UPDATE_PENDING has completed, the library updates the objects and raises FABRIC_UPDATED.
- id: fabric.pending-event
  source: "Standard 5.0, Fabric Support Definitions: Fabric Support Events"
  level: may
  binds: host
  statement: A change in the fabric is announced with FABRIC_UPDATE_PENDING.
- id: fabric.endpoints-event
  source: "Standard 5.0, Fabric Support Definitions: Fabric Support Events"
  level: may
  binds: host
  statement: FABRIC_UPDATE_ENDPOINTS says that endpoints have been assigned anew, as after a migration.
- id: fabric.deregister
  source: "manual PMIx_Fabric_deregister: RETURN VALUE; Standard 5.0, Fabric Support Definitions: PMIx_Fabric_deregister"
  level: must
  binds: library
  statement: A registered object can be deregistered, and that leaves the others as they are.
- id: fabric.deregister-callback-once
  source: "manual PMIx_Fabric_deregister: RETURN VALUE; Standard 5.0, Fabric Support Definitions: PMIx_Fabric_deregister_nb"
  level: must
  binds: library
  statement: A non-blocking deregistration calls back once if it returns SUCCESS, and otherwise never.
- id: fabric.register-again
  source: "manual PMIx_Fabric_deregister: NOTES"
  level: must
  binds: library
  statement: An object that has been deregistered can be registered again.
- id: fabric.forwarded
  source: "manual PMIx_Fabric_register: NOTES; Standard 5.0, Fabric Support Definitions: Fabric Support Functions"
  level: should
  binds: library
  statement: A server that is not the scheduler's passes a registration to its host, with the caller's directives.
- id: fabric.update-names-index
  source: "manual pmix_fabric_operation_t: DESCRIPTION; Standard 5.0, Fabric Support Definitions: pmix_fabric_operation_t"
  level: must
  binds: library
  statement: An update that is passed to the host comes with the FABRIC_INDEX of the object.
- id: fabric.host-error
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_fabric_fn_t"
  level: must
  binds: library
  statement: When the host fails a request, so does the call.
- id: fabric.host-selects
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_fabric_fn_t"
  level: must
  binds: host
  statement: A host selects the fabric by FABRIC_VENDOR, FABRIC_IDENTIFIER and FABRIC_PLANE.
- id: fabric.host-device-index
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_fabric_fn_t"
  level: must
  binds: host
  statement: A host takes FABRIC_DEVICE_INDEX to name a device, and gives a device's index under that key.
- id: fabric.host-default
  source: "manual pmix_fabric_operation_t: DESCRIPTION; Standard 5.0, Fabric Support Definitions: pmix_fabric_operation_t"
  level: must
  binds: host
  statement: Asked for no particular fabric, a host describes the system's default one.
