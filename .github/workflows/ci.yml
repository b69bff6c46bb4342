name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.11" }
          - { os: ubuntu-latest, python: "3.x" }
          - { os: macos-latest, python: "3.x" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: .ci/run
      - name: Keep the disc and tape images
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: disc_images-${{ strategy.job-index }}
          path: disc_images/
      - name: Keep the screens of failed tests
        if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: test_failures-${{ strategy.job-index }}
          path: test_failures/
          if-no-files-found: ignore
