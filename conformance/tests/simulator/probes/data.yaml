# These run the probes of data.c, which only the unit tests have.

title: A mismatch has the profile's status and consumes nothing
profile: "${name}"
jobs: [{namespace: a}]
rows: [{name: manual}, {name: standard}]
steps:
  - c: a_mismatch_has_the_profiles_status_and_consumes_nothing
---
title: Zero counts are runs and negative ones are refused
profile: "${name}"
jobs: [{namespace: a}]
rows: [{name: manual}, {name: standard}]
steps:
  - c: zero_counts_are_runs_and_negative_ones_are_refused
---
title: A buffer can be its own source
profile: "${name}"
jobs: [{namespace: a}]
rows: [{name: manual}, {name: standard}]
steps:
  - c: a_buffer_can_be_its_own_source
---
title: Strings, maps and pointers are given as themselves
profile: "${name}"
jobs: [{namespace: a}]
rows: [{name: manual}, {name: standard}]
steps:
  - c: strings_maps_and_pointers_are_given_as_themselves
---
title: Every other type is copied, printed and unloaded
profile: "${name}"
jobs: [{namespace: a}]
rows: [{name: manual}, {name: standard}]
steps:
  - c: every_other_type_is_copied_printed_and_unloaded
---
title: Only the Standard has a number unloaded into new memory
profile: "${name}"
jobs: [{namespace: a}]
rows: [{name: manual}, {name: standard}]
steps:
  - c: only_the_standard_has_a_number_unloaded_into_new_memory
---
title: Compression starts at 4096 bytes
profile: "${name}"
jobs: [{namespace: a}]
rows: [{name: manual}, {name: standard}]
steps:
  - c: compression_starts_at_4096_bytes
