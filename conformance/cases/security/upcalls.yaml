id: security.get-upcall
title: The host gets the caller's directives, and its true ids
requirements: ["security.get-${about}"]
jobs: &jobs [{namespace: a, ranks: 1}]
rows:
  - {name: directives, about: directives-passed, form: "", info: &info {cred_type: pmixsim, timeout: 30, vendor.key: x}, want: *info}
  - {name: directives-nb, about: directives-passed, form: _nb, info: *info, want: *info}
  - {name: ids, about: user-id, form: "", info: {}, want: &ids {userid: "${uid}", grpid: "${gid}"}}
  - {name: ids-nb, about: user-id, form: _nb, info: {}, want: *ids}
  - {name: other-ids-claimed, about: user-id, form: "", info: {userid: 54321, grpid: 54321}, want: *ids}
steps:
  - "get_credential${form}": {info: "${info}"}
    expect: {status: ANY, upcall: "${want}"}
---
id: security.validate-upcall
title: The host gets the caller's directives, and its ids
requirements: ["security.validate-${about}"]
jobs: *jobs
rows:
  - {name: directives, about: directives-passed, form: "", info: &passed {timeout: 30, vendor.key: x}, want: *passed}
  - {name: directives-nb, about: directives-passed, form: _nb, info: *passed, want: *passed}
  - {name: ids, about: user-id, form: "", info: {}, want: *ids}
  - {name: ids-nb, about: user-id, form: _nb, info: {}, want: *ids}
steps:
  - get_credential: {}
    save: {credential: value}
  - "validate_credential${form}": {cred: "${credential}", info: "${info}"}
    expect: {status: ANY, upcall: "${want}"}
---
id: security.host-refuses
title: What the host refuses is not reported as a success
requirements: ["security.${about}"]
jobs: *jobs
rows:
  - {name: get, about: get-host-error, with: {}}
  - {name: validate, about: validate-rejects, with: "${credential}"}
steps:
  - get_credential: {}
    save: {credential: value}
  - fault: {fail: {operation: "${name}_credential", status: NO_PERMISSIONS}}
  - "${name}_credential": "${with}"
    expect: ANY_ERROR
