name: Release
on:
  release:
    types: [published]
permissions:
  contents: write
jobs:
  archive:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/platforms/conda
      - id: bundle
        run: |
          archive=$(scripts/bundle)
          echo "archive=$archive" >> "$GITHUB_OUTPUT"
      - name: Install the archive as users will
        uses: ./
        with:
          archive: ${{ steps.bundle.outputs.archive }}
      - run: cardrender examples/monsters/monsters.goblin -o "$RUNNER_TEMP/monsters.pdf"
      - run: scripts/release "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
