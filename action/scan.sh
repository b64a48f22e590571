#!/usr/bin/env bash
# The GitHub Action's one step. Inputs come as variables, so that none is ever read as shell.
set -euo pipefail

cli="$GITHUB_ACTION_PATH/dist/cli.js"
if [ ! -f "$cli" ]; then
  # In the Action's own folder, so that the scanned repository's .npmrc and scripts have no say.
  (cd "$GITHUB_ACTION_PATH" && npm ci --include=dev --ignore-scripts --no-audit --no-fund && npm run build -- --quick)
fi

command=${INPUT_COMMAND:-scan}
case "$command" in
  scan) arguments=("--fail-on=${INPUT_FAIL_ON:-warn}") ;;
  gate) arguments=(--format=markdown ${INPUT_SINCE:+"--since=$INPUT_SINCE"}) ;;
  audit) arguments=("--lock=${INPUT_LOCK:-skillwax.lock}") ;;
  *) echo 'skillwax: the input "command" must be scan, gate or audit' >&2 && exit 2 ;;
esac
add_lines() {
  local line
  while read -r line; do
    if [ -n "$line" ]; then arguments+=("$1$line"); fi
  done <<<"${2//$'\r'/}"
}
add_lines --policy= "${INPUT_POLICY:-}"
add_lines --allowlist= "${INPUT_ALLOWLIST:-}"
add_lines --rules= "${INPUT_RULES:-}"
add_lines --known= "${INPUT_KNOWN:-}"
add_lines --trust= "${INPUT_TRUST:-}"
# The lock's folder is the project, and audit with no folder searches all of it.
if [ "$command" != audit ] || [ "${INPUT_PATH:-.}" != . ]; then
  arguments+=(--)
  add_lines '' "${INPUT_PATH:-.}"
fi

reports=$(mktemp -d "$RUNNER_TEMP/skillwax.XXXXXX")
# A self-hosted runner's own allowlist must not change the result.
export SKILLWAX_HOME="$reports/home"

# The runner obeys commands that it finds in the log, and the log quotes the packet.
pause=$(node -p 'crypto.randomUUID()')
echo "::stop-commands::$pause"
trap 'echo "::$pause::"' EXIT

status=0
case "$command" in
  scan) node "$cli" scan --format=sarif --output="$reports/skillwax.sarif" "${arguments[@]}" 2>&1 || status=$? ;;
  gate) node "$cli" gate "${arguments[@]}" 2>&1 >"$reports/skillwax.md" || status=$? ;;
  # Indented, the packet's text is a code block, and cannot be taken for Markdown.
  audit) node "$cli" audit "${arguments[@]}" 2>&1 | sed 's/^/    /' >"$reports/skillwax.md" || status=$? ;;
esac
echo "exit-code=$status" >>"$GITHUB_OUTPUT"

if [ "$command" = scan ]; then
  if [ ! -s "$reports/skillwax.sarif" ]; then exit 2; fi
  echo "sarif-file=$reports/skillwax.sarif" >>"$GITHUB_OUTPUT"
  node "$cli" scan --format=markdown "${arguments[@]}" >"$reports/skillwax.md" 2>/dev/null || true
fi
if [ -s "$reports/skillwax.md" ]; then
  echo "markdown-file=$reports/skillwax.md" >>"$GITHUB_OUTPUT"
  tee -a "$GITHUB_STEP_SUMMARY" <"$reports/skillwax.md"
fi
exit "$status"
