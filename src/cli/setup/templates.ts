export const WORKFLOW_PATH = '.github/workflows/handoff-gate.yml';
export const ACTION_PLACEHOLDER = 'OWNER/handoff-gate@main';

export const workflowFor = (action: string): string => `name: handoff-gate

on:
  pull_request:
  merge_group:
  workflow_dispatch:
    inputs:
      commits:
        description: Commits for the tessl command (empty to have some suggested)
      workspace:
        description: Tessl workspace

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: handoff-gate-\${{ github.event.pull_request.number || github.run_id }}

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: ${action}
        with:
          commits: \${{ inputs.commits }}
          workspace: \${{ inputs.workspace }}
`;
