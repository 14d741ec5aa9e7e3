import type { Example, RuleInfo } from '../model/rule.js';
import { inColumns, quote } from '../text/phrases.js';
import { maskCredentials } from '../text/credentials.js';
import { code, fence, prose } from './escape.js';

const shown = (example: () => Example): string => maskCredentials(example().shown);

type Style = (text: string) => string;

function adviceFor({ recovery, command }: RuleInfo, asProse: Style = String, asCode: Style = quote): string {
  const advice = asProse(recovery.replaceAll('{file}', 'the file'));
  return command ? `${advice} Then run ${asCode(`handoff-gate ${command} FILE`)}.` : advice;
}

export function explainRule(rule: RuleInfo): string {
  const example = (title: string, of: () => Example): string => `${title}\n${shown(of).replace(/^/gm, '  ')}`;
  const parts = [
    `${rule.id}  ${rule.severity}`,
    rule.reason,
    `To fix it: ${adviceFor(rule)}`,
    example('Bad', rule.bad),
    example('Good', rule.good),
  ];
  return `${parts.join('\n\n')}\n`;
}

export function listRules(rules: readonly RuleInfo[]): string {
  const rows = rules.map(({ id, severity, reason }) => [id, severity, reason.replace(/\. .*/, '.')]);
  return `${inColumns(rows)}\n\nhandoff-gate explain RULE shows one rule with its examples.\n`;
}

export function ruleMarkdown(rule: RuleInfo): string {
  const parts = [
    `### ${rule.id}`,
    `**${rule.severity}.** ${prose(rule.reason)}`,
    `To fix it: ${adviceFor(rule, prose, code)}`,
  ];
  const marked = (mark: string, of: () => Example): string => shown(of).replace(/^/gm, `${mark} `);
  return [...parts, fence(`${marked('-', rule.bad)}\n${marked('+', rule.good)}`, 'diff')].join('\n\n');
}

export function ruleData(rule: RuleInfo): Record<string, string> {
  const { id, severity, reason, bad, good } = rule;
  return { id, severity, reason, recovery: adviceFor(rule), bad: shown(bad), good: shown(good) };
}
