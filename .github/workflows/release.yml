# Builds the packages for a tag such as v0.2.0, and attaches them to a draft of its release.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  packages:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Check the tag against the version
        run: grep --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Build
        run: |
          scripts/setup test
          scripts/package linux windows client
      - name: Draft the release
        working-directory: target/package
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          packages=(./*.tar.gz ./*.deb ./*.zip ./*.jar)
          sha256sum "${packages[@]}" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes "${packages[@]}" SHA256SUMS
