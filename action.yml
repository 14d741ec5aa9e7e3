name: handoff-gate
description: Checks the handoffs, context files and Tasker exports in a change, and posts one comment with a ready tessl command.
branding:
  icon: check-square
  color: green

inputs:
  github-token:
    description: Reads the pull request and writes the comment.
    default: ${{ github.token }}
  fail-on:
    description: When the step fails, `warning`, `operational`, `critical` or `never`. By default, the config's `failOn`.
  config:
    description: The config file, if it is not `.handoff-gate.json`.
  workspace:
    description: The workspace in the tessl command.
  commits:
    description: Commits for the tessl command, separated by commas or spaces.
  prs:
    description: Pull request numbers for the tessl command, in place of commits.
  scope:
    description: With `auto` the event decides what is checked. With `all`, every file is.
    default: auto
  comment:
    description: Either `always`, `never`, or `on-findings`, with which a passing CLEAN run with no untrue line only updates an existing comment.
    default: always
  comment-key:
    description: Keeps the comments of several jobs apart.
    default: default
  idempotency-key:
    description: Runs with the same key and report write once. By default, the pull request and its head.
  sarif-file:
    description: Writes the findings there as SARIF 2.1.0.

outputs:
  classification:
    description: CLEAN, OPERATIONAL or CRITICAL. Empty if the gate could not check.
  files-checked:
    description: The number of files in the report.
  tessl-command:
    description: The `tessl scenario generate` command, or empty if there is none.
  context-files:
    description: The context files' paths, as a JSON array.
  report-file:
    description: The path of the JSON report.
  comment-url:
    description: The comment's address, if there is a current one.
  comment-status:
    description: One of `201`, `200`, `409`, `superseded`, `skipped` and `failed`.
  comment-replayed:
    description: Is `true` if the comment already had this report, so that nothing was written.

runs:
  using: node24
  main: dist/index.js
