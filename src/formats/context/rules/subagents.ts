import { defineRule, fileExample } from '../../../model/rule.js';
import { directoryOf } from '../../../text/paths.js';
import { fieldsOf } from '../read/front-matter.js';
import { FIRST_LINE, frontMatterFault, isClaudeSubagent, isSidePage } from '../read/skills.js';
import type { ContextSubject } from '../subject.js';

const REQUIRED_KEYS = ['name', 'description'];
const SUBAGENT_KEYS = [...REQUIRED_KEYS, 'model', 'tools'];

/** Sources: Yeachan-Heo/oh-my-claudecode#33 and anthropics/claude-code#50522. Other agents default to the file's name. */
export const subagentMetadata = defineRule<ContextSubject>({
  id: 'context/subagent-metadata',
  group: 'health',
  severity: 'warning',
  reason: 'Claude Code lists a subagent only if its front matter has a name and a description.',
  recovery: 'Start {file} with a name and a description between two --- lines.',
  bad: () => fileExample('.claude/agents/checker.md', '---\ndescription: Checks totals\n---\n'),
  good: () => fileExample('.claude/agents/checker.md', '---\nname: checker\ndescription: Checks totals\n---\n'),
  *check({ file: { path, kind }, text }) {
    if (kind !== 'file' || !isClaudeSubagent(path) || isSidePage(path)) return;
    // Not read as YAML: Claude Code recovers from some that is invalid.
    const settings = fieldsOf(text);
    // A subdirectory may hold pages that the subagents read.
    if (directoryOf(path) !== '.claude/agents' && !SUBAGENT_KEYS.some((key) => settings.has(key))) return;
    const missing = REQUIRED_KEYS.filter((key) => /^(?:|""|'')$/.test(settings.get(key)?.value ?? ''));
    if (missing.length === 0) return;
    const fault = frontMatterFault(text) ?? `the front matter has no ${missing.join(' and no ')}`;
    yield { message: `${fault}, so Claude Code does not list this subagent`, at: FIRST_LINE };
  },
});
