id: iof.tag
title: Each line is marked with its source and channel
requirements: [iof.tag, support.directive-required]
note: A second tool watches what the first writes. These directives are optional, so they are marked as required.
jobs: &jobs [{namespace: app, ranks: 3}, {namespace: t, tool: true}, {namespace: watcher, tool: true}]
steps:
  - &watch {by: watcher, iof_pull: {procs: ["t:0"]}}
  - {by: t, iof_pull: {procs: ["app:2"], callback: false, info: {iof_tag_output: true}, required: [iof_tag_output]}}
  - &hello {by: "app:2", write_output: "hello\n"}
  - by: watcher
    await_output: {}
    expect: {value: {all_of: [{contains: "2"}, {contains: stdout}, {contains: "hello\n"}]}}
---
id: iof.rank
title: Each line is marked with its rank
requirements: [iof.rank, support.directive-required]
jobs: *jobs
steps:
  - *watch
  - {by: t, iof_pull: {procs: ["app:2"], callback: false, info: {iof_rank_output: true}, required: [iof_rank_output]}}
  - *hello
  - {by: watcher, await_output: {}, expect: {value: {all_of: [{contains: "2"}, {contains: "hello\n"}]}}}
---
id: iof.timestamp
title: Each line is marked with a time
requirements: [iof.timestamp, support.directive-required]
jobs: *jobs
steps:
  - *watch
  - {by: t, iof_pull: {procs: ["app:2"], callback: false, info: {iof_timestamp_output: true}, required: [iof_timestamp_output]}}
  - *hello
  - {by: watcher, await_output: {}, expect: {value: {all_of: [{not: "hello\n"}, {contains: "hello\n"}]}}}
---
id: iof.xml
title: Output becomes an XML element, with its text escaped
requirements: [iof.xml, support.directive-required]
jobs: *jobs
steps:
  - *watch
  - {by: t, iof_pull: {procs: ["app:2"], callback: false, info: {iof_xml_output: true}, required: [iof_xml_output]}}
  - {by: "app:2", write_output: "x<y\n"}
  - {by: watcher, await_output: {}, expect: {value: {all_of: [{contains: "</"}, {contains: "x&"}]}}}
---
id: iof.merge
title: Errors are written to standard output
requirements: [iof.merge, support.directive-required]
jobs: *jobs
steps:
  - *watch
  - by: t
    iof_pull: {procs: ["app:2"], channel: stderr_channel, callback: false, info: {iof_merge_stderr_stdout: true}, required: [iof_merge_stderr_stdout]}
  - {by: "app:2", write_output: {text: "oops\n", channel: stderr_channel}}
  - {by: watcher, await_output: {timeout: 1s}, expect: {value: "oops\n"}}
---
id: iof.raw
title: Half a line is passed on
requirements: [iof.raw, support.directive-required]
jobs: *jobs
steps:
  - *watch
  - {by: t, iof_pull: {procs: ["app:2"], callback: false, info: {iof_output_raw: true}, required: [iof_output_raw]}}
  - {by: "app:2", write_output: half}
  - sleep: 500ms
  - {by: watcher, await_output: {lines: 0}, expect: {value: half}}
---
id: iof.to-files
title: Output goes to a file that is named after its source
requirements: [iof.to-files, support.directive-required]
jobs: *jobs
rows:
  - {name: file, where: iof_output_to_file, path: out, pattern: false, file: "out.%n.2.stdout"}
  - {name: pattern, where: iof_output_to_file, path: "%n-%r", pattern: true, file: "%n-2.stdout"}
  - {name: directory, where: iof_output_to_directory, path: out, pattern: false, file: "out/%n/rank.2/stdout"}
steps:
  - {by: t, contact: {}, save: {folder: values.folder}}
  - by: t
    iof_pull:
      procs: ["app:2"]
      callback: false
      info: {"${where}": "${folder}/${path}", iof_file_pattern: "${pattern}", iof_file_only: true}
      required: ["${where}"]
  - *hello
  - sleep: 500ms
  - {by: t, c: {name: read_own_file, with: "${file}", proc: "app:2"}, expect: {value: "hello\n"}}
