# The files of test_confinement.c.

# What comes before each step below. A step stands on one line, and each @ in it is a path.
#> name: start
jobs: [{namespace: a}]
steps:
---
# These write or delete the path.
#> name: writers
- job_control: {info: {register_cleanup: '@'}}
- job_control_nb: {info: {pmix.reg.cleanupdir: '@'}}
- register_event_handler: {name: h, steps: [job_control_nb: {info: {register_cleanup: '@'}}]}
- iof_pull: {procs: a, info: {iof_output_to_file: '@'}}
- spawn: {apps: [{cmd: x, info: {iof_output_to_directory: '@'}}]}
- spawn: {apps: [cmd: x], info: {output_to_file: '@'}}
- spawn: {apps: [{cmd: x, env: ['TMPDIR=@']}]}
- spawn: {apps: [cmd: x], info: {set_envar: {envar: PMIX_SERVER_TMPDIR, value: '@'}}}
- server_init: {info: {server_tmpdir: '@'}}
- server_init: {info: {system_tmpdir: '@'}}
- server_init: {info: {tcp_report_uri: '@'}}
- server_register_nspace: {nspace: b, info: {job_info_array: {nsdir: '@'}}}
- tool_init: {info: {launcher_rendezvous_file: '@'}}
- tool_init: {env: ['PMIX_LAUNCHER_RNDZ_FILE=@']}
- environment: "A=b\nPMIX_MCA_ptl_base_report_uri=@"
---
#> name: other breaches
- {repeat: 2, steps: [parallel: {x: [job_control: {info: {register_cleanup: f}}]}]}
- server_init: {info: {server_tmpdir: {byte_object: '0x2f00'}}}
- server_register_nspace: {nspace: ../up}
- tool_init: {info: {tool_nspace: a/../../up}}
- spawn: {apps: [cmd: x], info: {unset_envar: TMPDIR}}
- spawn: {apps: [cmd: x], info: {runtime_options: 'recoverable,output-proctable=@'}}
- tool_init: {info: {server_pidinfo: 1000}}
---
# These only read or store it.
#> name: harmless
- spawn: {apps: [{cmd: x, cwd: '@', env: ['DATA=@']}], info: {hostfile: '@'}}
- publish: {data: {PMIX_TMPDIR: '@'}}
- put: {key: k, value: {pid: 1000}}
- server_init: {info: {tcp_report_uri: '-'}}
---
#> name: two paths
- job_control: {info: {register_cleanup: '@,@'}}
---
#> name: one path
- job_control: {info: {register_cleanup: '@'}}
