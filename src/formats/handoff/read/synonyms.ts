import { type Field, FIELDS, squash } from './fields.js';

/** What other tools call each field, best match first. */
const SYNONYMS: Record<Field, string> = {
  objective:
    'goal goals current_objective current_goal purpose mission aim task current_task feature summary session_summary quick_context phase_name',
  completed:
    'done completed_tasks completed_work work_completed completed_this_session work_done whats_done what_was_done what_we_did accomplished accomplishments achievements finished progress current_progress completed_items',
  unresolved:
    'blockers blocker blocked blocked_by unresolved_issues unresolved_items open_issues open_items open_questions known_issues issues questions human_actions_pending pending remaining remaining_tasks remaining_work in_progress',
  assumptions: 'assumption assumed constraints decisions decisions_made key_decisions',
  next_action:
    'next_actions next_step next_steps immediate_next_steps next next_task next_tasks next_up whats_next todo',
  risks: 'risk known_risks concerns warnings gotchas pitfalls caveats',
  updated_at:
    'last_updated updated timestamp generated_at handoff_date handoff_time date ts time created_at created last_modified',
  resume_token: 'token handoff_id continuity_id resume_id',
};

const MEANINGS = new Map(
  FIELDS.flatMap((field) =>
    [field, ...SYNONYMS[field].split(' ')].map((name, rank) => [squash(name), { field, rank }] as const),
  ),
);

/** The field that a key stands for. Rank 0 is the field's own name. */
export const meaningOf = (key: string): { readonly field: Field; readonly rank: number } | undefined =>
  MEANINGS.get(squash(key.replace(/['’]|\(.{0,60}\)$/g, '')));

/** Also from a longer heading, such as "Open questions / blockers" or "Risks & gotchas". */
export function looseMeaningOf(key: string): ReturnType<typeof meaningOf> {
  const parts = key.split(/ ?[/&,] ?| and /i);
  const firstWord =
    /^(?:objective|goals?|completed|unresolved|blockers|assumptions|risks|next steps?|next actions?)\b/i.exec(key);
  const part = [...parts, ...(firstWord ?? [])].map(meaningOf).find(Boolean);
  return meaningOf(key) ?? (part && { ...part, rank: part.rank + 50 });
}
