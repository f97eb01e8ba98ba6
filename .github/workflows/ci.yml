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
        node: [20, 22, 24]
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
      - run: npm ci
      # Without a base, `nx affected` on main compares main with itself and runs nothing.
      - uses: nrwl/nx-set-shas@v4
      - run: npx nx affected -t lint typecheck build test --base="$NX_BASE" --head="$NX_HEAD"
      - run: npx prettier --check .
