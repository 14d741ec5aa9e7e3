import { allRules } from '../engine/formats.js';
import type { Report } from '../model/report.js';
import type { Options } from './args.js';
import { deliver, wantsColour } from './output.js';

async function render(report: Report, options: Options): Promise<string> {
  switch (options.format) {
    case 'json':
      return (await import('../report/escape.js')).inertJson(report);
    case 'markdown':
      return (await import('../report/markdown.js')).renderMarkdown(report);
    case 'sarif':
      return (await import('../report/sarif.js')).renderSarif(report, await allRules());
    default: {
      const { renderText, painter } = await import('../report/text.js');
      return renderText(report, painter(wantsColour(options)));
    }
  }
}

export const isText = ({ format = 'text' }: Options): boolean => format === 'text';

export async function deliverReport(report: Report, options: Options): Promise<void> {
  await deliver(await render(report, options), options);
}
