name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  affected:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    env:
      NX_BASE: ${{ github.event.pull_request.base.sha }}
    steps:
      - uses: actions/checkout@v6
        with:
          # nx compares with the base commit, which a shallow clone lacks.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - run: bash .ci/install_system_packages
      - run: npm run format:check
      - run: npm run test:affected
      - run: npm run test:cluster:affected
      - run: npm run test:browser:affected

  everything:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - run: bash .ci/run
