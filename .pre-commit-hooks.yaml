- id: handoff-gate
  name: handoff-gate
  description: Checks handoff packets, Tasker exports and context files.
  entry: handoff-gate check --discover
  # A file's name may start with a dash.
  args: ['--']
  language: node
  # Symbolic links too, since a context file may be one.
  types: []
  # Two packets with one token are only seen if one process gets both.
  require_serial: true
