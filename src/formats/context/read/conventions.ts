export interface Convention {
  readonly tool: string;
  /** `**` is any directories and `*` is part of a name. A glob that starts with `**` also matches nested copies. */
  readonly globs: readonly string[];
  readonly reason: string;
  /** It counts only in a repository that has this directory. */
  readonly needs?: string;
}

const row = (tool: string, reason: string, ...globs: string[]): Convention => ({ tool, reason, globs });

/** A skill's directory counts as a whole, if it has this file. */
export const SKILL_FILE = 'SKILL.md';
const skills = (directory: string): string => `**/${directory}/skills/**/${SKILL_FILE}`;

const INSTRUCTIONS = 'instructions that the agent always loads';
const RULES = 'rules that the agent loads';
const ON_DEMAND = 'a skill, subagent or command, loaded on demand';
const SOURCE = 'the source from which agent files are generated';

/** Whether a file that counts for this reason is loaded unasked, unless its front matter limits it. */
export const isLoadedUnasked = (reason: string): boolean => reason === INSTRUCTIONS || reason === RULES;

/** The first row that matches names the tool. The scan and the table in docs/context.md are both made from this. */
export const CONVENTIONS: readonly Convention[] = [
  row('Ruler', SOURCE, '.ruler/**/*.md'),
  row('Rulesync', SOURCE, '.rulesync/{rules,commands,subagents,skills}/**'),
  row('APM', SOURCE, '.apm/**'),
  row('Claude Code', INSTRUCTIONS, '**/CLAUDE.md', '**/CLAUDE.local.md'),
  row('Claude Code', RULES, '**/.claude/rules/**/*.md'),
  row('Claude Code', ON_DEMAND, skills('.claude'), '**/.claude/{agents,commands}/**'),
  row(
    'Cursor',
    RULES,
    '**/.cursor/rules/**/*.mdc',
    '**/.cursor/rules/*/RULE.md',
    '.cursorrules',
    '**/.cursor/BUGBOT.md',
  ),
  row('Cursor', ON_DEMAND, skills('.cursor'), '**/.cursor/{agents,commands}/**'),
  row(
    'GitHub Copilot',
    INSTRUCTIONS,
    '**/.github/copilot-instructions.md',
    '**/.github/instructions/**/*.instructions.md',
  ),
  row(
    'GitHub Copilot',
    ON_DEMAND,
    skills('.github'),
    '**/.github/{agents,chatmodes}/**',
    '.github/prompts/*.prompt.md',
  ),
  row('Codex', INSTRUCTIONS, '**/AGENTS.override.md'),
  row('Codex', ON_DEMAND, skills('.codex'), '**/.codex/agents/**'),
  row('Gemini', INSTRUCTIONS, '**/GEMINI.md', '.gemini/styleguide.md'),
  row('Gemini', ON_DEMAND, skills('.gemini'), '**/.gemini/agents/*.md', '.gemini/commands/**/*.toml'),
  row('Antigravity', RULES, '.agents/rules/*.md', '.agent/rules/*.md'),
  row('Antigravity', ON_DEMAND, skills('.agent')),
  row('Windsurf', RULES, '**/.windsurf/rules/*.md', '**/.windsurfrules'),
  row('Windsurf', ON_DEMAND, skills('.windsurf'), '.windsurf/workflows/**'),
  row('Devin', RULES, '**/.devin/rules/*.md'),
  row('Devin', ON_DEMAND, skills('.devin'), '.devin/agents/**'),
  row('Cline', RULES, '.clinerules', '.clinerules/**'),
  row('Cline', ON_DEMAND, skills('.cline'), '.cline/agents/**'),
  row('Roo Code', RULES, '.roo/{rules,rules-*}/**', '.roomodes', '.roorules', '.roorules-*'),
  row('Roo Code', ON_DEMAND, skills('.roo'), '.roo/commands/**'),
  row('Kilo Code', RULES, '.kilo/rules/*.md', '.kilocode/rules/**'),
  row('Kilo Code', ON_DEMAND, skills('.kilo'), '.kilo/{agents,commands}/**'),
  row('Kiro', RULES, '.kiro/steering/*.md'),
  row('Kiro', ON_DEMAND, skills('.kiro'), '.kiro/{agents,prompts}/**'),
  row('Amazon Q', RULES, '.amazonq/rules/*.md', 'AmazonQ.md'),
  row('Junie', INSTRUCTIONS, '.junie/{AGENTS,guidelines}.md', '.junie/guidelines/**'),
  row('Junie', ON_DEMAND, skills('.junie'), '.junie/{agents,commands}/**'),
  row('JetBrains AI', RULES, '.aiassistant/rules/*.md'),
  row('Continue', RULES, '.continue/rules/*.md', '.continuerules'),
  row('Augment', RULES, '.augment/rules/*.md', '.augment-guidelines'),
  row('Augment', ON_DEMAND, skills('.augment'), '.augment/{agents,commands}/**'),
  row('Zed', RULES, '.rules'),
  row('Warp', INSTRUCTIONS, '**/WARP.md'),
  row('Warp', ON_DEMAND, skills('.warp')),
  row('Goose', INSTRUCTIONS, '**/.goosehints'),
  row('Goose', ON_DEMAND, skills('.goose')),
  row('OpenHands', ON_DEMAND, '.openhands/{microagents,skills}/**'),
  row('opencode', ON_DEMAND, skills('.opencode'), '**/.opencode/{skill,agent,agents,command,commands}/**'),
  row('Qwen Code', INSTRUCTIONS, '**/QWEN.md', '**/.qwen/QWEN.local.md', '**/.qwen/rules/**'),
  row('Qwen Code', ON_DEMAND, skills('.qwen'), '.qwen/{agents,commands}/**'),
  row('Factory', ON_DEMAND, skills('.factory'), '.factory/{droids,commands}/**'),
  row('Crush', INSTRUCTIONS, 'CRUSH.md'),
  row('Firebase Studio', RULES, '.idx/airules.md'),
  row('Trae', RULES, '.trae/rules/*.md'),
  row('Firebender', RULES, 'firebender.json'),
  row('Replit', INSTRUCTIONS, 'replit.md'),
  row('Reasonix', INSTRUCTIONS, 'REASONIX.md'),
  row('Grok', RULES, '.grok/rules/*.md'),
  row('Grok', ON_DEMAND, skills('.grok')),
  row('Pi', INSTRUCTIONS, '.pi/APPEND_SYSTEM.md'),
  row('Pi', ON_DEMAND, skills('.pi')),
  row('Vibe', ON_DEMAND, skills('.vibe')),
  row('Kimi Code', INSTRUCTIONS, '.kimi-code/AGENTS.md'),
  row('Deep Agents', INSTRUCTIONS, '.deepagents/AGENTS.md'),
  row('Rovo Dev', INSTRUCTIONS, '.rovodev/AGENTS.md'),
  row('Rovo Dev', ON_DEMAND, skills('.rovodev')),
  row('Tessl', 'project or tile configuration', '**/tessl.json', '**/tile.json', '**/.tessl-plugin/plugin.json'),
  row('AGENTS.md standard', INSTRUCTIONS, '**/AGENTS.md', 'AGENT.md', 'AGENTS.local.md'),
  row('AGENTS.md standard', ON_DEMAND, '**/.agents/skills/**', '.agents/{agents,commands,workflows}/**'),
  { ...row('Continue', RULES, '**/rules.md'), needs: '.continue' },
];
