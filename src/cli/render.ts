// A report in the format that was asked for, and its exit code.
import { allRules } from '../engine/formats.js';
import type { Settings } from '../model/config.js';
import type { Report } from '../model/report.js';
import { isFailure } from '../model/severity.js';
import { inertJson } from '../report/escape.js';
import type { Options } from './args.js';
import { deliver, wantsColour } from './output.js';

type Renderer = (report: Report) => string;

/** A command's own way to show a report, in the formats where it has one. */
export type Views = Partial<Record<'text' | 'markdown', Renderer>>;

async function render(report: Report, options: Options, views: Views): Promise<string> {
  switch (options.format) {
    case 'json':
      return inertJson(report);
    case 'markdown':
      return (views.markdown ?? (await import('../report/markdown.js')).renderMarkdown)(report);
    case 'sarif':
      return (await import('../report/sarif.js')).renderSarif(report, await allRules());
    case 'gitlab':
      return (await import('../report/gitlab.js')).renderGitlab(report);
    default: {
      const { painter, renderText } = await import('../report/text.js');
      return views.text?.(report) ?? renderText(report, painter(wantsColour(options)));
    }
  }
}

export const isText = ({ format = 'text' }: Options): boolean => format === 'text';

export async function deliverReport(report: Report, options: Options, views: Views = {}): Promise<void> {
  await deliver(await render(report, options, views), options);
}

export const exitCodeFor = (report: Report, { config }: Settings, options: Options): number =>
  Number(isFailure(report, options['fail-on'] ?? config.failOn));
