name: Archives and wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  dist:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup update stable
      - run: cargo xtask dist
      - name: Test the wheel
        shell: bash
        run: |
          pip install target/dist/*.whl --requirement .ci/python-test-requirements.txt
          pytest python/tests
      - uses: actions/upload-artifact@v4
        with:
          name: ihroteka-${{ matrix.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.whl
