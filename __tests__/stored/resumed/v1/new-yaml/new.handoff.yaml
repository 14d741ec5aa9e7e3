objective: Move the order search to the new index
completed:
  - Built the order index
unresolved:
  - none
assumptions:
  - none
next_action: Copy the index to staging
risks:
  - none
updated_at: 2026-03-10T10:00:00Z
resume_token: handoff-20260310-aac9ede0e97b
