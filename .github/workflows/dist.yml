name: dist

on:
  push:
    tags: ["v*"]
  pull_request:
    paths: ["embed/**", "xtask/**", ".github/workflows/dist.yml"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  dist:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo xtask dist
      - run: target/dist/bin/varispv examples/load_time/sum.hlsl -T cs_6_0 -fspv-target-env=vulkan1.1 -fspv-extension=SPV_INTEL_function_variants -Fo sum.spv
      # An archive keeps the program's permission to run, which an artifact does not.
      - run: tar -czf "varispv-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C target dist
      - uses: actions/upload-artifact@v4
        with:
          name: varispv-${{ runner.os }}-${{ runner.arch }}
          path: varispv-*.tar.gz
          if-no-files-found: error
