name: skillwax
description: Scans Agent Skills, gates what a pull request changed, or audits a project's installed skills.
branding:
  icon: search
  color: yellow

inputs:
  command:
    description: scan, gate or audit.
    default: scan
  path:
    description: Skills, plugins, archives or folders to search, one a line.
    default: .
  fail-on:
    description: For scan, the least finding that fails the step, warn or block. A gap always does.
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
  known:
    description: Indexes of known packets, one a line.
    default: ''
  trust:
    description: For gate and audit, identity or trust files, one a line. Their revocations and withdrawals apply.
    default: ''
  since:
    description: For gate, the commit to compare with. The checkout must hold it. When it is empty, every packet is gated.
    default: ${{ github.event.pull_request.base.sha }}
  lock:
    description: For audit, the project's lock.
    default: skillwax.lock

outputs:
  sarif-file:
    description: The SARIF report of scan. It is set even when findings fail the step.
    value: ${{ steps.scan.outputs.sarif-file }}
  markdown-file:
    description: The report, as a comment for a pull request.
    value: ${{ steps.scan.outputs.markdown-file }}
  exit-code:
    description: The exit code of the command.
    value: ${{ steps.scan.outputs.exit-code }}

runs:
  using: composite
  steps:
    - id: scan
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/scan.sh"
      env:
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_PATH: ${{ inputs.path }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_POLICY: ${{ inputs.policy }}
        INPUT_ALLOWLIST: ${{ inputs.allowlist }}
        INPUT_RULES: ${{ inputs.rules }}
        INPUT_KNOWN: ${{ inputs.known }}
        INPUT_TRUST: ${{ inputs.trust }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_LOCK: ${{ inputs.lock }}
