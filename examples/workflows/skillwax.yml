# Copy to .github/workflows/, and replace OWNER and COMMIT by a copy of skillwax that you trust.
name: Scan skills

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  scan:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - id: skillwax
        uses: OWNER/skillwax@COMMIT
        with:
          path: skills
          fail-on: warn
      - if: ${{ !cancelled() && steps.skillwax.outputs.sarif-file != '' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ steps.skillwax.outputs.sarif-file }}
          category: skillwax
