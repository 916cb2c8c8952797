name: Selftest

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  selftest:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Unpack the grader
        run: tar -xzf .github/maze-grader.tgz -C .github
      - uses: ./.github/package
        with:
          command: selftest
