name: skillwax
description: Scans Agent Skills, and writes SARIF for code scanning and a summary for the run.
branding:
  icon: search
  color: yellow

inputs:
  path:
    description: Skills, plugins, archives or folders to search, one a line.
    default: .
  fail-on:
    description: The least finding that fails the step, warn or block. A gap always does.
    default: warn
  policy:
    description: A policy file.
    default: ''
  allowlist:
    description: Allowlist files, one a line.
    default: ''
  rules:
    description: Folders of further rules, one a line.
    default: ''

outputs:
  sarif-file:
    description: The SARIF report. It is set even when findings fail the step.
    value: ${{ steps.scan.outputs.sarif-file }}
  markdown-file:
    description: The report as a comment for a pull request.
    value: ${{ steps.scan.outputs.markdown-file }}
  exit-code:
    description: The exit code of skillwax scan.
    value: ${{ steps.scan.outputs.exit-code }}

runs:
  using: composite
  steps:
    - id: scan
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/scan.sh"
      env:
        INPUT_PATH: ${{ inputs.path }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_POLICY: ${{ inputs.policy }}
        INPUT_ALLOWLIST: ${{ inputs.allowlist }}
        INPUT_RULES: ${{ inputs.rules }}
