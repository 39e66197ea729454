# Run by hand. With changesets waiting, it opens a pull request that versions the packages.
# Run again once that is merged, it publishes them.
name: Release
on: workflow_dispatch
concurrency: release
permissions:
  contents: read
jobs:
  check:
    uses: ./.github/workflows/ci.yml
  release:
    needs: check
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm run setup && npm run typecheck
      - uses: changesets/action@v1
        with:
          version: npm run changeset -- version
          publish: npm run pnpm -- changeset publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
