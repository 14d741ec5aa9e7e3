import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { defineRule } from '../../../model/rule.js';
import { findFrontMatter } from '../../../parse/front-matter.js';
import { FIRST_LINE, isClaudeSubagent, isSkill } from '../read/skills.js';
import type { ContextSubject } from '../subject.js';
import { SKILL_TEXT } from './examples.js';

const SKILL_PATH = '.agents/skills/review/SKILL.md';

/** Sources: openai/codex#13918 for skills, and anthropics/claude-code#73158 for subagents. */
export const byteOrderMark = defineRule<ContextSubject>({
  id: 'context/byte-order-mark',
  group: 'health',
  severity: 'warning',
  reason:
    'Loaders look for --- in the first bytes of a skill or subagent, and skip one that starts with a byte-order mark. Some Windows editors add one unseen.',
  recovery: 'Save {file} as UTF-8 without a byte-order mark (BOM).',
  bad: () => ({ shown: 'a SKILL.md saved as UTF-8 with BOM', files: { [SKILL_PATH]: `\ufeff${SKILL_TEXT}` } }),
  good: () => ({ shown: 'a SKILL.md saved as UTF-8', files: { [SKILL_PATH]: SKILL_TEXT } }),
  *check({ file: { path, bytes }, text }) {
    const encoding = isSkill(path) || isClaudeSubagent(path) ? getBOMEncoding(bytes) : null;
    if (!encoding || !findFrontMatter(text)) return;
    const message = `a ${encoding.toUpperCase()} byte-order mark comes before the front matter, so loaders skip the file`;
    yield { message, at: FIRST_LINE };
  },
});
