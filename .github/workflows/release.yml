name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      # The archive holds the built site, the encoder and the CLI, and installs with no network.
      - run: npm pack
        env:
          TOOLWRIGHT_ISSUES_URL: ${{ github.server_url }}/${{ github.repository }}/issues/new
      - run: gh release create "$GITHUB_REF_NAME" toolwright-*.tgz --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
