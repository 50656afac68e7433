id: reserved.directories
title: The folders of the session, the job and the process lie each inside the one before
note: The Standard requires these of every host. The manual leaves a host free to choose which keys it gives.
requirements: [reserved.directories]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {c: reserved_folders_nest, expect: {status: SUCCESS, unsupported: [NOT_FOUND], profiles: {standard: {unsupported: []}}}}
---
id: reserved.wdir
title: An application has a working directory
note: The Standard requires it of every host. The manual leaves a host free to choose which keys it gives.
requirements: [reserved.wdir]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {c: reserved_has_working_folder, expect: {status: SUCCESS, unsupported: [NOT_FOUND], profiles: {standard: {unsupported: []}}}}
