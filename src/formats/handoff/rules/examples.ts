import { EXAMPLE_PACKET, packetExample } from '../../../model/examples.js';
import { type Example, fileExample } from '../../../model/rule.js';

/** The receipt for the example packet's token. */
export const RECEIPT_PATH = '.handoff/consumed/85bbe7f999a8fa3d9ce8e34da2310883d0b7fda4fb9031db46186dbcce2319ab.json';

/** Left by an earlier version of the example packet. */
export const receiptFor = (packet: string): Record<string, string> => ({
  [RECEIPT_PATH]: JSON.stringify({
    version: 1,
    packet,
    content_sha256: 'earlier',
    consumed_at: '2026-03-09T09:00:00Z',
    consumed_by: 'night-agent',
  }),
});

export const afterResume = (packet: string, changes: object, shown: string): Example => ({
  ...packetExample(changes, shown),
  before: receiptFor(packet),
});

export const goodTime = (): Example => packetExample({ updated_at: '2026-03-10T10:00:00Z' });
export const goodToken = (): Example => packetExample({ resume_token: 'order-search-01' });
export const goodAction = (): Example => packetExample({ next_action: 'Copy the index to staging' });
export const noRisks = (): Example => packetExample({ risks: ['none'] });

/** The example packet as YAML, with `line` in place of its key or after the others. */
function yamlWith(line: string): string {
  const others = Object.entries(EXAMPLE_PACKET).filter(([field]) => !line.startsWith(`${field}:`));
  return [...others.map(([field, value]) => `${field}: ${JSON.stringify(value)}`), line].join('\n');
}

export const yamlExample = (line: string): Example => fileExample('handoff.yaml', yamlWith(line), line);

export const frontMatterExample = (line: string): Example =>
  fileExample('HANDOFF.md', `---\n${yamlWith(line)}\n---\n`, line);
