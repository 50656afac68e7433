# The files of test_spawn.c.

# The test puts its own folder in place of FOLDER.
#> name: spawns
nodes: ['node[1-2]']
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {name: h, codes: EVENT_JOB_END}
  - spawn: [{cmd: FOLDER/absent}]
    expect: JOB_EXE_NOT_FOUND
  - spawn: [{cmd: FOLDER/s.yaml}]
    expect: JOB_APP_NOT_EXECUTABLE
  - spawn:
      apps: [{cmd: say, argv: [say, one], env: [WORD=two], cwd: /usr, maxprocs: 2}]
      info: {prefix: FOLDER, notify_completion: true}
  - await_event: {timeout: 3s}
    expect: {values: {exit_code: 5}}
