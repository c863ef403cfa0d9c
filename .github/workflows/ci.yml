name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 25
    strategy:
      fail-fast: false
      matrix:
        node: [20, 26]
    env:
      CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Install the servers that the tests start
        run: |
          sudo apt-get update -qq
          sudo SYSTEMD_OFFLINE=1 apt-get install -yqq --no-install-recommends redis-server caddy nginx-light
      - run: .ci/run

  compose:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - run: docker compose up --detach --wait
      - run: curl --fail http://localhost:3000/readyz
      - if: failure()
        run: docker compose logs
