# For test_schema.py: unusual spellings that both the loader and the schema accept.

JOBS: [{Namespace: a, bind: Core}]
---
jobs: {namespace: a}
steps: {PMIx_Commit: }
---
jobs: {namespace: a}
log_channels:
---
jobs: {namespace: a}
rows: [{name: r, verb: commit}]
steps: [{'${verb}': {}}]
---
rows: [{name: r, to: pu}]
jobs: {namespace: a, bind: '${to}'}
