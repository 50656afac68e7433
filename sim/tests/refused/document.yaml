#> test: A mistake in the YAML or among the top-level fields is placed and explained
#> refused: "title"
#> at: titel
jobs: [{namespace: app, ranks: 2}]
titel: x
---
#> refused: repeated
#> at: jobs
jobs: [{namespace: app, ranks: 2}]
jobs: [{namespace: app, ranks: 2}]
---
#> refused: repeated
#> at: Title
jobs: [{namespace: app, ranks: 2}]
title: a
Title: b
---
#> refused: jobs
#> at: title
title: x
---
#> refused: anchor
#> at: *x
jobs: [{namespace: app, ranks: 2}]
title: *x
---
#> refused: Markdown
#> at: ```yaml
```yaml
jobs: [{namespace: app, ranks: 2}]
```
---
#> refused: map
#> at: <<
jobs: [{namespace: app, ranks: 2}]
<<: x
---
#> refused: quotes
#> line: nodes
jobs: [{namespace: app, ranks: 2}]
nodes: [{name: n[1-2]}]
