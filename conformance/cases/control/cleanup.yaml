id: control.cleanup-files
title: The files of PMIX_REGISTER_CLEANUP are removed when the process ends, and not before
requirements: [control.cleanup-files]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", write_file: f, save: {f: value}}
  - {by: "a:1", write_file: g, save: {g: value}}
  - {by: "a:1", write_file: h}
  - by: "a:1"
    job_control: {targets: "a:1", info: {register_cleanup: "${f},${g}"}}
  - sleep: 200ms
  - {by: "a:0", find_file: f}
  - {by: "a:1", finalize: {}}
  - {by: "a:1", exit: 0}
  - {by: "a:0", find_file: f, retry: {while: SUCCESS, every: 50ms, for: 2s}, expect: NOT_FOUND}
  - {by: "a:0", find_file: g, retry: {while: SUCCESS, every: 50ms, for: 2s}, expect: NOT_FOUND}
  - {by: "a:0", find_file: h}
---
id: control.cleanup-folders
title: The directories of PMIX_REGISTER_CLEANUP_DIR are removed when the process ends
requirements: [control.cleanup-folders]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", write_file: one/, save: {one: value}}
  - {by: "a:1", write_file: two/, save: {two: value}}
  - by: "a:1"
    job_control: {targets: "a:1", info: {register_cleanup_dir: "${one},${two}"}}
  - {by: "a:0", find_file: one}
  - {by: "a:1", finalize: {}}
  - {by: "a:1", exit: 0}
  - {by: "a:0", find_file: one, retry: {while: SUCCESS, every: 50ms, for: 2s}, expect: NOT_FOUND}
  - {by: "a:0", find_file: two, retry: {while: SUCCESS, every: 50ms, for: 2s}, expect: NOT_FOUND}
---
id: control.cleanup-recursive
title: Subdirectories are cleaned with PMIX_CLEANUP_RECURSIVE
requirements: [control.cleanup-recursive]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_signal: 28}}
    note: SIGWINCH does no harm. A host that takes this request supports job control.
  - {by: "a:1", write_file: top/, save: {top: value}}
  - {by: "a:1", write_file: top/f, save: {f: value}}
  - {by: "a:1", write_file: top/sub/g}
  - {by: "a:1", write_file: top/empty/}
  - by: "a:1"
    job_control: {targets: "a:1", info: {register_cleanup_dir: "${top}", cleanup_recursive: true}}
    expect: {unsupported: []}
  - {by: "a:1", finalize: {}}
  - {by: "a:1", exit: 0}
  - {by: "a:0", find_file: top, retry: {while: SUCCESS, every: 50ms, for: 2s}, expect: NOT_FOUND}
---
id: control.cleanup-empty
title: With PMIX_CLEANUP_EMPTY, only empty subdirectories are removed
requirements: [control.cleanup-empty]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_signal: 28}}
    note: SIGWINCH does no harm. A host that takes this request supports job control.
  - {by: "a:1", write_file: top/, save: {top: value}}
  - {by: "a:1", write_file: top/f, save: {f: value}}
  - {by: "a:1", write_file: top/sub/g}
  - {by: "a:1", write_file: top/empty/}
  - by: "a:1"
    job_control: {targets: "a:1", info: {register_cleanup_dir: "${top}", cleanup_recursive: true, cleanup_empty: true}}
    expect: {unsupported: []}
  - {by: "a:1", finalize: {}}
  - {by: "a:1", exit: 0}
  - {by: "a:0", find_file: top/empty, retry: {while: SUCCESS, every: 50ms, for: 2s}, expect: NOT_FOUND}
  - sleep: 200ms
  - {by: "a:0", find_file: top/sub}
---
id: control.cleanup-ignore
title: The files of PMIX_CLEANUP_IGNORE are not removed
requirements: [control.cleanup-ignore]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_signal: 28}}
    note: SIGWINCH does no harm. A host that takes this request supports job control.
  - {by: "a:1", write_file: top/, save: {top: value}}
  - {by: "a:1", write_file: top/f, save: {f: value}}
  - {by: "a:1", write_file: top/sub/g}
  - {by: "a:1", write_file: top/empty/}
  - by: "a:1"
    job_control: {targets: "a:1", info: {register_cleanup_dir: "${top}", cleanup_recursive: true, cleanup_ignore: "${f},f"}}
    expect: {unsupported: []}
    note: The documents do not say whether a name is a path, so both are given.
  - {by: "a:1", finalize: {}}
  - {by: "a:1", exit: 0}
  - {by: "a:0", find_file: top/sub/g, retry: {while: SUCCESS, every: 50ms, for: 2s}, expect: NOT_FOUND}
  - sleep: 200ms
  - {by: "a:0", find_file: top/f}
---
id: control.cleanup-leave-top
title: With PMIX_CLEANUP_LEAVE_TOPDIR the directory is emptied, but stays
requirements: [control.cleanup-leave-top]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    job_control: {targets: "a:1", info: {job_ctrl_signal: 28}}
    note: SIGWINCH does no harm. A host that takes this request supports job control.
  - {by: "a:1", write_file: top/, save: {top: value}}
  - {by: "a:1", write_file: top/f, save: {f: value}}
  - {by: "a:1", write_file: top/sub/g}
  - {by: "a:1", write_file: top/empty/}
  - by: "a:1"
    job_control: {targets: "a:1", info: {register_cleanup_dir: "${top}", cleanup_recursive: true, cleanup_leave_topdir: true}}
    expect: {unsupported: []}
  - {by: "a:1", finalize: {}}
  - {by: "a:1", exit: 0}
  - {by: "a:0", find_file: top/f, retry: {while: SUCCESS, every: 50ms, for: 2s}, expect: NOT_FOUND}
  - {by: "a:0", find_file: top/sub, retry: {while: SUCCESS, every: 50ms, for: 2s}, expect: NOT_FOUND}
  - sleep: 200ms
  - {by: "a:0", find_file: top}
---
id: control.cleanup-conflict
title: A file that is both to be removed and to be kept gives CONFLICTING_CLEANUP_DIRECTIVES
requirements: [control.cleanup-conflict]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", write_file: f, save: {f: value}}
  - by: "a:1"
    job_control: {targets: "a:1", info: {register_cleanup: "${f}", cleanup_ignore: "${f}"}}
    expect: CONFLICTING_CLEANUP_DIRECTIVES
