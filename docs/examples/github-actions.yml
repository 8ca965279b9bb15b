# Four shards and their merge. It expects the app and Luthier's package in the checkout.
name: GUI tests
on: pull_request
jobs:
  replay:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y ./tools/luthier_*.deb
      # The runner is thrown away afterwards, and may deny the namespaces that the sandbox needs.
      - run: >
          luthier replay tests --no-sandbox --shard ${{ matrix.shard }}/4
          --results shard-${{ matrix.shard }}.jsonl || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.jsonl
  merge:
    needs: replay
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y ./tools/luthier_*.deb
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: luthier merge shard-*.jsonl --markdown summary.md
      - if: always()
        run: cat summary.md >> "$GITHUB_STEP_SUMMARY"
