import manifest from '../../package.json' with { type: 'json' };
import type { Report } from '../model/report.js';
import type { RuleInfo } from '../model/rule.js';
import { type Severity, worstFirst } from '../model/severity.js';
import { maskCredentials } from '../text/credentials.js';
import { grouped } from '../text/phrases.js';
import { inertJson } from './escape.js';

const LEVELS: Record<Severity, string> = { critical: 'error', error: 'error', warning: 'warning', notice: 'note' };

/** Code scanning refuses a run with more. */
const MAX_RESULTS = 25_000;

export const uriOf = (path: string): string =>
  maskCredentials(path)
    .split('/')
    .map((name) =>
      encodeURIComponent(name).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`),
    )
    .join('/');

export function renderSarif({ files, skipped, classification }: Report, rules: readonly RuleInfo[]): string {
  const indexOf = new Map(rules.map(({ id }, index) => [id, index]));
  const located = (path: string, region?: object): object[] => [
    { physicalLocation: { artifactLocation: { uri: uriOf(path) }, region } },
  ];
  const driver = {
    name: 'handoff-gate',
    version: manifest.version,
    rules: rules.map(({ id, severity, reason, recovery }) => ({
      id,
      shortDescription: { text: id.replace(/[/-]/g, (mark) => (mark === '/' ? ': ' : ' ')) },
      fullDescription: { text: reason },
      help: { text: recovery.replaceAll('{file}', 'the file') },
      defaultConfiguration: { level: LEVELS[severity] },
    })),
  };
  const results = files.flatMap(({ path, findings }) =>
    findings.map(({ rule, severity, message, recovery, line, column, endLine, endColumn }) => ({
      ruleId: rule,
      ruleIndex: indexOf.get(rule),
      level: LEVELS[severity],
      // In a SARIF message, brackets make a link and braces a placeholder.
      message: { text: `${message}. ${recovery}`.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') },
      locations: located(path, { startLine: line, startColumn: column, endLine, endColumn }),
      properties: { severity },
    })),
  );
  const isCut = results.length > MAX_RESULTS;
  const cut = `Only the worst ${grouped(MAX_RESULTS)} of ${grouped(results.length)} findings are here; the JSON report has them all.`;
  const toolExecutionNotifications = [
    ...(isCut ? [{ level: 'warning', message: { text: cut } }] : []),
    ...skipped.map(({ path, reason }) => ({
      level: 'note',
      message: { text: `Skipped: ${reason}` },
      locations: located(path),
    })),
  ];
  return inertJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver },
        columnKind: 'utf16CodeUnits',
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        results: isCut ? results.sort((a, b) => worstFirst(a.properties, b.properties)).slice(0, MAX_RESULTS) : results,
        properties: { classification },
      },
    ],
  });
}
