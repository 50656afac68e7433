id: publish.callback-once
title: An accepted non-blocking call calls back exactly once, with its cbdata
requirements: [publish.callback-once]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: publish_calls_back_once
