# Builds a PMIx library, holds it to its known verdicts, and keeps the report.
# Copy this file to .github/workflows/. It expects pmixsim as a submodule in pmixsim/, and an
# expectation file, which may be empty at first.
name: PMIx conformance

on: [push, pull_request]

permissions:
  contents: read

env:
  KNOWN: .github/pmix-known.yaml

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: recursive

      # This is how OpenPMIx is built. For another library, change just this step.
      - name: Build the library
        run: |
          sudo apt-get update
          sudo apt-get install -y autoconf automake libtool flex libevent-dev libhwloc-dev zlib1g-dev
          ./autogen.pl
          ./configure --prefix="$RUNNER_TEMP/pmix" --disable-sphinx CFLAGS='-O2 -g'
          make -j"$(nproc)" install
          echo "LIBPMIX=$RUNNER_TEMP/pmix/lib/libpmix.so" >>"$GITHUB_ENV"

      - name: Build pmixsim
        run: |
          make -C pmixsim deps all
          echo "$PWD/pmixsim/build/bin" >>"$GITHUB_PATH"

      # This fails if a verdict is not the known one. To accept the new verdicts, commit the
      # artifact's pmix-known.yaml.
      - name: Judge the library
        id: judge
        run: |
          mkdir pmix-report
          pmixsim check --library "$LIBPMIX" --jobs "$(nproc)" --name "$GITHUB_REPOSITORY" \
            --expect "$KNOWN" --write-expect pmix-report/pmix-known.yaml \
            --format json --output pmix-report/results.json

      # Status 1 only repeats what the last step has said.
      - name: Write the page
        if: ${{ !cancelled() && steps.judge.conclusion != 'skipped' }}
        run: |
          pmixsim report pmix-report/results.json || [ $? = 1 ]
          pmixsim report pmix-report/results.json --format html --output pmix-report/index.html || [ $? = 1 ]

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.judge.conclusion != 'skipped' }}
        with:
          name: pmix-report
          path: pmix-report/
