name: Publish to GitHub Pages
on:
  push:
    branches: [main]
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm run build
        env:
          TOOLWRIGHT_SITE: ${{ steps.pages.outputs.origin }}
          TOOLWRIGHT_BASE: ${{ steps.pages.outputs.base_path }}
          TOOLWRIGHT_ISSUES_URL: ${{ github.server_url }}/${{ github.repository }}/issues/new
      - uses: actions/upload-pages-artifact@v3
        with: { path: dist }
      - id: deploy
        uses: actions/deploy-pages@v4
