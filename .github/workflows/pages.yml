name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# Runs that deploy wait for one another, so an older build never lands after a newer one. Each pull
# request has a group of its own.
concurrency:
  group: ${{ github.ref == 'refs/heads/main' && github.event_name != 'pull_request' && 'pages' || github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    # Pinned, because package names change from one Ubuntu to the next.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      # With it, scripts/test takes a pinned Rust and Trunk, so a new lint cannot stop a deployment.
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/sur-cent
            ~/.cache/trunk
            ~/.cargo/registry
            target
          key: ubuntu-24.04-${{ hashFiles('Cargo.lock', 'scripts/lib/*.sh') }}
      - name: Let the browsers start their sandboxes
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: scripts/test
        env:
          # For the picture in a link's preview. Set the variable SITE_URL for a domain of your own.
          SUR_CENT_URL: ${{ vars.SITE_URL || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
      # The bundle that is deployed is the one that was tested.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
