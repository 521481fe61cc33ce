# This has passed actionlint, but has never run on GitHub. docs/download.md says what it does.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # From 3.12, NumPy comes without libquadmath, whose licence is not permissive.
  PYTHON_VERSION: "3.13"

jobs:
  wheel:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON_VERSION }}
      - run: python -m pip wheel --no-deps --wheel-dir dist .
      - name: Check that the tag names the version in pyproject.toml
        if: github.ref_type == 'tag'
        run: ls "dist/gamenight-${GITHUB_REF_NAME#v}-py3-none-any.whl"
      - uses: actions/upload-artifact@v6
        with:
          name: wheel
          path: dist/*.whl
          if-no-files-found: error

  program:
    needs: wheel
    strategy:
      fail-fast: false
      matrix:
        # A Linux program needs the glibc that it was built with or a newer one, so these are the oldest.
        runner: [windows-2022, macos-15, macos-15-intel, ubuntu-22.04, ubuntu-22.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON_VERSION }}
      - uses: actions/download-artifact@v7
        with:
          name: wheel
          path: wheel
      - name: Build the program
        run: python -m tools.app --release --wheel wheel/*.whl
      - name: Install the wheel
        run: python -m pip install "$(echo wheel/*.whl)[push]"
      - name: Play the wheel
        run: python -m tools.app.smoke gamenight
      - name: Play the program, from its archive
        run: python -m tools.app.smoke dist/gamenight-*
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/gamenight-*
          if-no-files-found: error

  release:
    needs: program
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum gamenight-* > SHA256SUMS.txt
      - name: Attach the files to the release
        run: |
          files=(gamenight-* SHA256SUMS.txt)
          guide="$GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/docs/download.md"
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" "${files[@]}" --clobber
          else
            gh release create "$GITHUB_REF_NAME" "${files[@]}" --verify-tag \
              --notes "[Which file to take, and how to start it]($guide)"
          fi
