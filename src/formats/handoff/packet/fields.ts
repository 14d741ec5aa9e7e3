// A packet's eight fields, and what other tools call them.

export const TEXT_FIELDS = ['objective', 'completed', 'unresolved', 'assumptions', 'next_action', 'risks'] as const;
export const FIELDS = [...TEXT_FIELDS, 'updated_at', 'resume_token'] as const;

export type TextField = (typeof TEXT_FIELDS)[number];
export type Field = (typeof FIELDS)[number];

export const TOKEN_PATTERN = /^[A-Za-z0-9_-]{8,128}$/;

/** The fields for which "none" is an answer. */
export const isListField = (field: Field): boolean =>
  field === 'completed' || field === 'unresolved' || field === 'assumptions' || field === 'risks';

export type SingleField = Exclude<Field, TextField>;

export const isSingleValue = (field: Field | undefined): field is SingleField =>
  field === 'updated_at' || field === 'resume_token';

/** A key without its case and separators. */
export const squash = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');

const BY_SQUASHED = new Map(FIELDS.map((field) => [squash(field), field]));

export const fieldOf = (key: string): Field | undefined => BY_SQUASHED.get(squash(key));

const FIELD_KEY = new RegExp(
  String.raw`(?<![\w-])(${FIELDS.join('|').replaceAll('_', '[ _-]?')}) {0,4}["'”’]?\s{0,8}:`,
  'gi',
);

/** How many of the fields show as keys, at any depth. It needs no parser, so it also works on a broken file. */
export function countFieldKeys(text: string): number {
  const seen = new Set<string>();
  for (const [, name = ''] of text.matchAll(FIELD_KEY)) seen.add(squash(name));
  return seen.size;
}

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
