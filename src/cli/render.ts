// A report in the format that was asked for, and its exit code.
import { allRules } from '../engine/formats.js';
import type { Settings } from '../model/config.js';
import type { Report } from '../model/report.js';
import { isFailure } from '../model/severity.js';
import { inertJson } from '../report/escape.js';
import type { Options } from './args.js';
import { deliver, wantsColour } from './output.js';

export const loadRenderers = (): Promise<typeof import('../report/renderers.js')> => import('../report/renderers.js');

type Renderer = (report: Report) => string;

/** A command's own way to show a report, in the formats where it has one. */
export type Views = Partial<Record<'text' | 'markdown', Renderer>>;

async function render(report: Report, options: Options, views: Views): Promise<string> {
  if (options.format === 'json') return inertJson(report);
  const { painter, renderGitlab, renderMarkdown, renderSarif, renderText } = await loadRenderers();
  switch (options.format) {
    case 'markdown':
      return (views.markdown ?? renderMarkdown)(report);
    case 'sarif':
      return renderSarif(report, await allRules());
    case 'gitlab':
      return renderGitlab(report);
    default:
      return views.text?.(report) ?? renderText(report, painter(wantsColour(options)));
  }
}

export const isText = ({ format = 'text' }: Options): boolean => format === 'text';

export async function deliverReport(report: Report, options: Options, views: Views = {}): Promise<void> {
  await deliver(await render(report, options, views), options);
}

export const exitCodeFor = (report: Report, { config }: Settings, options: Options): number =>
  Number(isFailure(report, options['fail-on'] ?? config.failOn));
