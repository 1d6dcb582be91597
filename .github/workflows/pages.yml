# Publishes the static edition on GitHub Pages. docs/publishing.md has the steps.
name: Publish Pore

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.published.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - id: pages
        uses: actions/configure-pages@v5
      # The runner already has Node.js.
      - run: pip install . && pore build site --address "$ADDRESS" --server "$SERVER"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          SERVER: ${{ vars.PORE_SERVER }}
          PORE_CONTENT: ${{ hashFiles('my-lessons/**') && 'my-lessons' || '' }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: published
        uses: actions/deploy-pages@v4
