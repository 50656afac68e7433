- id: server.nspace-blocking
  source: "manual PMIx_server_register_nspace: RETURN VALUE"
  level: must
  binds: library
  statement: Without a callback, PMIx_server_register_nspace blocks and gives OPERATION_SUCCEEDED.
- id: server.nspace-callback
  source: "manual PMIx_server_register_nspace: CALLBACK FUNCTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: library
  statement: With a callback, PMIx_server_register_nspace calls it once if it returned SUCCESS, and otherwise never.
- id: server.nspace-uninitialized
  source: "manual PMIx_server_register_nspace: RETURN VALUE"
  level: must
  binds: library
  statement: Before PMIx_server_init, PMIx_server_register_nspace gives INIT.
- id: server.nspace-progress-stopped
  source: "manual PMIx_server_register_nspace: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: After the progress engine has stopped, PMIx_server_register_nspace gives NOT_AVAILABLE.
- id: server.client-blocking
  source: "manual PMIx_server_register_client: RETURN VALUE"
  level: must
  binds: library
  statement: Without a callback, PMIx_server_register_client blocks and gives OPERATION_SUCCEEDED.
- id: server.client-callback
  source: "manual PMIx_server_register_client: CALLBACK FUNCTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_client"
  level: must
  binds: library
  statement: With a callback, PMIx_server_register_client calls it once if it returned SUCCESS, and otherwise never.
- id: server.client-uninitialized
  source: "manual PMIx_server_register_client: RETURN VALUE"
  level: must
  binds: library
  statement: Before PMIx_server_init, PMIx_server_register_client gives INIT.
- id: server.client-progress-stopped
  source: "manual PMIx_server_register_client: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: After the progress engine has stopped, PMIx_server_register_client gives NOT_AVAILABLE.
- id: server.fork-uninitialized
  source: "manual PMIx_server_setup_fork: RETURN VALUE"
  level: must
  binds: library
  statement: Before PMIx_server_init, PMIx_server_setup_fork gives INIT.
- id: server.fork-progress-stopped
  source: "manual PMIx_server_setup_fork: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: After the progress engine has stopped, PMIx_server_setup_fork gives NOT_AVAILABLE.
- id: server.dmodex-uninitialized
  source: "manual PMIx_server_dmodex_request: RETURN VALUE"
  level: must
  binds: library
  statement: Before PMIx_server_init, PMIx_server_dmodex_request gives INIT.
- id: server.dmodex-progress-stopped
  source: "manual PMIx_server_dmodex_request: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: After the progress engine has stopped, PMIx_server_dmodex_request gives NOT_AVAILABLE.
- id: server.setup-uninitialized
  source: "manual PMIx_server_setup_application: RETURN VALUE"
  level: must
  binds: library
  statement: Before PMIx_server_init, PMIx_server_setup_application gives INIT.
- id: server.setup-progress-stopped
  source: "manual PMIx_server_setup_application: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: After the progress engine has stopped, PMIx_server_setup_application gives NOT_AVAILABLE.
- id: server.support-blocking
  source: "manual PMIx_server_setup_local_support: RETURN VALUE"
  level: must
  binds: library
  statement: Without a callback, PMIx_server_setup_local_support blocks and gives OPERATION_SUCCEEDED.
- id: server.support-callback
  source: "manual PMIx_server_setup_local_support: CALLBACK FUNCTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_setup_local_support"
  level: must
  binds: library
  statement: With a callback, PMIx_server_setup_local_support calls it once if it returned SUCCESS, and otherwise never.
- id: server.support-uninitialized
  source: "manual PMIx_server_setup_local_support: RETURN VALUE"
  level: must
  binds: library
  statement: Before PMIx_server_init, PMIx_server_setup_local_support gives INIT.
- id: server.support-progress-stopped
  source: "manual PMIx_server_setup_local_support: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: After the progress engine has stopped, PMIx_server_setup_local_support gives NOT_AVAILABLE.
- id: server.resources-blocking
  source: "manual PMIx_server_register_resources: RETURN VALUE"
  level: must
  binds: library
  statement: Without a callback, PMIx_server_register_resources blocks and gives OPERATION_SUCCEEDED.
- id: server.resources-callback
  source: "manual PMIx_server_register_resources: CALLBACK FUNCTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_resources"
  level: must
  binds: library
  statement: With a callback, PMIx_server_register_resources calls it once if it returned SUCCESS, and otherwise never.
- id: server.resources-uninitialized
  source: "manual PMIx_server_register_resources: RETURN VALUE"
  level: must
  binds: library
  statement: Before PMIx_server_init, PMIx_server_register_resources gives INIT.
- id: server.resources-progress-stopped
  source: "manual PMIx_server_register_resources: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: After the progress engine has stopped, PMIx_server_register_resources gives NOT_AVAILABLE.
- id: server.removal-blocking
  source: "manual PMIx_server_deregister_resources: RETURN VALUE"
  level: must
  binds: library
  statement: Without a callback, PMIx_server_deregister_resources blocks and gives OPERATION_SUCCEEDED.
- id: server.removal-callback
  source: "manual PMIx_server_deregister_resources: CALLBACK FUNCTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_deregister_resources"
  level: must
  binds: library
  statement: With a callback, PMIx_server_deregister_resources calls it once if it returned SUCCESS, and otherwise never.
- id: server.removal-uninitialized
  source: "manual PMIx_server_deregister_resources: RETURN VALUE"
  level: must
  binds: library
  statement: Before PMIx_server_init, PMIx_server_deregister_resources gives INIT.
- id: server.removal-progress-stopped
  source: "manual PMIx_server_deregister_resources: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: After the progress engine has stopped, PMIx_server_deregister_resources gives NOT_AVAILABLE.
- id: server.collect-uninitialized
  source: "manual PMIx_server_collect_inventory: RETURN VALUE"
  level: must
  binds: library
  statement: Before PMIx_server_init, PMIx_server_collect_inventory gives INIT.
- id: server.collect-progress-stopped
  source: "manual PMIx_server_collect_inventory: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: After the progress engine has stopped, PMIx_server_collect_inventory gives NOT_AVAILABLE.
- id: server.deliver-blocking
  source: "manual PMIx_server_deliver_inventory: RETURN VALUE"
  level: must
  binds: library
  statement: Without a callback, PMIx_server_deliver_inventory blocks and gives OPERATION_SUCCEEDED.
- id: server.deliver-callback
  source: "manual PMIx_server_deliver_inventory: CALLBACK FUNCTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_deliver_inventory"
  level: must
  binds: library
  statement: With a callback, PMIx_server_deliver_inventory calls it once if it returned SUCCESS, and otherwise never.
- id: server.deliver-uninitialized
  source: "manual PMIx_server_deliver_inventory: RETURN VALUE"
  level: must
  binds: library
  statement: Before PMIx_server_init, PMIx_server_deliver_inventory gives INIT.
- id: server.deliver-progress-stopped
  source: "manual PMIx_server_deliver_inventory: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: After the progress engine has stopped, PMIx_server_deliver_inventory gives NOT_AVAILABLE.
- id: server.job-info-uninitialized
  source: "manual PMIx_server_collect_job_info: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Before PMIx_server_init, PMIx_server_collect_job_info gives INIT.
- id: server.job-info-progress-stopped
  source: "manual PMIx_server_collect_job_info: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: After the progress engine has stopped, PMIx_server_collect_job_info gives NOT_AVAILABLE.
- id: server.attributes-uninitialized
  source: "manual PMIx_Register_attributes: RETURN VALUE"
  level: must
  binds: library
  statement: Before PMIx_server_init, PMIx_Register_attributes gives INIT.
- id: server.attributes-progress-stopped
  source: "manual PMIx_Register_attributes: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: After the progress engine has stopped, PMIx_Register_attributes gives NOT_AVAILABLE.
- id: server.nspace-gone-callback
  source: "manual PMIx_server_deregister_nspace: CALLBACK FUNCTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_deregister_nspace"
  level: must
  binds: library
  statement: PMIx_server_deregister_nspace calls back once, after it has returned.
- id: server.nspace-gone-uninitialized
  source: "manual PMIx_server_deregister_nspace: CALLBACK FUNCTION"
  level: must
  binds: library
  statement: Before PMIx_server_init, PMIx_server_deregister_nspace calls back with INIT.
- id: server.nspace-gone-progress-stopped
  source: "manual PMIx_server_deregister_nspace: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: After the progress engine has stopped, PMIx_server_deregister_nspace returns and does not call back.
- id: server.client-gone-callback
  source: "manual PMIx_server_deregister_client: CALLBACK FUNCTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_deregister_client"
  level: must
  binds: library
  statement: PMIx_server_deregister_client calls back once, after it has returned.
- id: server.client-gone-uninitialized
  source: "manual PMIx_server_deregister_client: CALLBACK FUNCTION"
  level: must
  binds: library
  statement: Before PMIx_server_init, PMIx_server_deregister_client calls back with INIT.
- id: server.client-gone-progress-stopped
  source: "manual PMIx_server_deregister_client: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: After the progress engine has stopped, PMIx_server_deregister_client returns and does not call back.
