name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 5 * * 1" # Mondays, on the newest dependencies.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  uv:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    # A Debian image, because Ubuntu packages Chromium only as a snap.
    container: python:${{ matrix.python }}
    steps:
      - uses: actions/checkout@v7
      - name: Take the newest dependencies
        if: github.event_name == 'schedule'
        run: pip install uv && uv lock --upgrade
      - run: bash .ci/run

  conda:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container: debian:stable
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates chromium ffmpeg fonts-dejavu-core git npm
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-file: environment.yml
      - run: pytest --slow
        shell: micromamba-shell {0}

  readme:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v7
      - run: pipx install uv
      - run: uv run mazelab course --copy-only
      # With CI set, a missing ffmpeg would fail the video tests. A learner's machine skips them.
      - run: env -u CI uv run pytest
        shell: bash
