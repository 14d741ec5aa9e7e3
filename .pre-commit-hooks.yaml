- id: handoff-gate
  name: handoff-gate
  description: Checks handoffs, context files and Tasker exports.
  entry: handoff-gate check
  language: node
  # The gate asks git for the commit. pre-commit's own list lacks deleted files, and a long one is split over several runs.
  pass_filenames: false
  always_run: true
  # pre-commit hides what a passing hook prints, and so every warning.
  verbose: true
  # Without these it would also run for each hook about the commit's message.
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: 3.2.0
