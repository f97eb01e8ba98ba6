name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  actions: read

jobs:
  affected:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 22, 24, 26]
    env:
      # The runner's image has PostgreSQL's binaries.
      HARDWON_REQUIRE_POSTGRES: 1
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: sudo apt-get update -q && sudo apt-get install -qy pgbouncer
      - run: npm ci
      # Without a base, `nx affected` on main compares main with itself and runs nothing.
      - uses: nrwl/nx-set-shas@v4
      - run: npm run build
      - run: >-
          npx tsx tools/postgres/share.ts nx affected --base="$NX_BASE" --head="$NX_HEAD"
          -t test lint-all typecheck-all format knip cycles api publint attw

  integration:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: echo "HARDWON_OTHER_NODE=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm run test:integration
