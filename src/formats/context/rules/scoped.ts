import { linesOf } from '../../../text/lines.js';
import { findFrontMatter } from '../../../parse/line-scanner.js';
import type { Span } from '../../../model/legacy.js';
import { quote } from '../../../text/phrases.js';
import { CONTEXT_RULES } from './examples.js';
import type { HealthRule } from '../../../context/health/tree.js';

interface Setting {
  /** With the items of a list below it joined by commas. */
  value: string;
  readonly at: Span;
}

/** Read by lines and never as YAML: Cursor's documented unquoted globs are not valid YAML. */
function settingsOf(text: string): Map<string, Setting> {
  const settings = new Map<string, Setting>();
  const block = findFrontMatter(text);
  if (block?.bodyStart === undefined) return settings;
  let last: Setting | undefined;
  for (const line of linesOf(text.slice(0, block.end), block.start)) {
    const content = line.text.replace(/\s#.*/, '').trim();
    const [, key, value = ''] = /^(\w[\w.-]*):(.*)/.exec(content) ?? [];
    if (key && line.text.startsWith(key)) settings.set(key, (last = { value: value.trim(), at: line }));
    else if (last && content !== '' && !content.startsWith('#')) last.value += `,${content.replace(/^- /, '')}`;
  }
  return settings;
}

export const ruleFrontMatter: HealthRule = ({ path, kind, text }) => {
  if (kind !== 'file') return [];
  const settings = settingsOf(text);
  const globs = settings.get('globs');
  if (/(?:^|\/)\.claude\/rules\//.test(path) && globs && !settings.has('paths')) {
    return [
      {
        rule: CONTEXT_RULES.wrongScopeKey,
        message: "globs is Cursor's key; Claude Code scopes a rule with paths",
        at: globs.at,
      },
    ];
  }
  if (!path.endsWith('.mdc')) return [];
  const rule = CONTEXT_RULES.mdcFrontMatter;
  const block = findFrontMatter(text);
  if (block && block.bodyStart === undefined)
    return [{ rule, message: 'the front matter is never closed with ---', at: { start: 0, end: 3 } }];
  const always = settings.get('alwaysApply');
  if (!always || /^(?:true|false|)$/i.test(always.value)) return [];
  return [
    { rule, message: `alwaysApply is ${quote(always.value)}; expected true or false, with no quotes`, at: always.at },
  ];
};

function splitGlobs(list: string): string[] {
  const parts = list.replace(/^\[|\]$/g, '').match(/(?:\{[^{}]*\}|[^,])+/g) ?? [];
  return parts
    .map((part) =>
      part
        .trim()
        .replace(/^["']|["']$/g, '')
        .trim(),
    )
    .filter((glob) => !/^(?:|null|~|[[\]>|-]+|!.*)$/.test(glob));
}

const MAX_LIST_LENGTH = 2000;
/** Matching time grows with the power of the stars in one name. */
const isCheap = (glob: string): boolean => !/(?:\*[^*/]+){5}|(?:\*\*.*){5}|[+*@?!]\(|\.\.\d/.test(glob);

export const unmatchedGlobs: HealthRule = async ({ path, kind, text }, tree) => {
  const isRule = /(?:^|\/)\.[\w-]+\/(?:rules|instructions|steering)\/|^\.clinerules\//.test(path);
  if (kind !== 'file' || !isRule) return [];
  const settings = settingsOf(text);
  const scope = ['paths', 'applyTo', 'globs', 'fileMatchPattern'].map((key) => settings.get(key)).find(Boolean);
  const isAlwaysOn =
    /^true$/i.test(settings.get('alwaysApply')?.value ?? '') || settings.get('trigger')?.value === 'always_on';
  const globs = scope && !isAlwaysOn && scope.value.length <= MAX_LIST_LENGTH ? splitGlobs(scope.value) : [];
  if (!scope || globs.length === 0 || !globs.every(isCheap)) return [];

  // Tools differ on what a glob is relative to, so a match at any depth counts.
  const matches = (await import('../../../text/globs.js')).compileGlobs(
    globs.map((glob) => `**/${glob.replace(/^\.?\//, '').replace(/\\?([()])/g, '[$1]')}`),
  );
  if (tree.paths.some((each) => matches(each))) return [];
  return [
    {
      rule: CONTEXT_RULES.unmatchedGlobs,
      message: `no file matches ${quote(globs.join(', '))}, so this rule never loads`,
      at: scope.at,
    },
  ];
};
