id: reserved.directories
title: The folders of the session, the job and the process lie each inside the one before
requirements: [reserved.directories]
jobs: [{namespace: a, ranks: 2}]
steps:
  - c: reserved_folders_nest
---
id: reserved.wdir
title: An application has a working directory
requirements: [reserved.wdir]
jobs: [{namespace: a, ranks: 2}]
steps:
  - c: reserved_has_working_folder
