# Copy to .github/workflows/, and replace OWNER and COMMIT by a copy of skillwax that you trust.
name: Gate changed plugins

on:
  pull_request:

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          path: proposed
          fetch-depth: 0
          persist-credentials: false
      # The allowlist comes from the base branch, so that a pull request cannot accept its own findings.
      - uses: actions/checkout@v5
        with:
          path: base
          ref: ${{ github.base_ref }}
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - uses: OWNER/skillwax@COMMIT
        with:
          command: gate
          path: proposed
          allowlist: base/reviewed.yaml
