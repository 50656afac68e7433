id: unpublish.callback-once
title: An accepted non-blocking call calls back exactly once, with its cbdata
requirements: [unpublish.callback-once]
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}}
  - c: unpublish_calls_back_once
