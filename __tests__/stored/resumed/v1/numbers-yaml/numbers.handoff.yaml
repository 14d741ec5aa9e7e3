objective: Move the order search to the new index
completed:
  - 1.10
  - Rounding: differs
unresolved: none
assumptions: none
next_action:
  - { task: Build the index, status: done }
  - { task: Copy the index to staging, status: todo }
risks: none
updated_at: 2026-03-10T10:00:00Z
resume_token: order-search-01
