# Once, in the repository's Settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main, master]
  workflow_dispatch:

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
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "PAGE_PYTHON" # The one that the page runs.
      - run: pip install kit/lanterne-*.whl TEST_TOOLS
      - run: pytest
      - id: pages
        uses: actions/configure-pages@v5
      - run: lanterne build
        env:
          LANTERNE_ADDRESS: ${{ steps.pages.outputs.base_url }} # For the previews of shared links.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5
