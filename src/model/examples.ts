import { type Example, fileExample } from './rule.js';

/** The time at which every rule's examples are checked. */
export const EXAMPLE_NOW = '2026-03-10T12:00:00Z';

export const EXAMPLE_PACKET = {
  objective: 'Move the order search to the new index',
  completed: ['Built the order index'],
  unresolved: ['Staging has no copy of the index'],
  assumptions: ['The old index stays until May'],
  next_action: 'Copy the index to staging',
  risks: ['Results may be ranked differently'],
  updated_at: '2026-03-10T10:00:00Z',
  resume_token: 'order-search-01',
};

export const packetText = (changes: object = {}): string =>
  `${JSON.stringify({ ...EXAMPLE_PACKET, ...changes }, null, 2)}\n`;

/** A good packet with some fields changed. Those fields are what is shown. */
export function packetExample(changes: object, shown?: string): Example {
  const fields = Object.entries(changes).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`);
  return fileExample('handoff.json', packetText(changes), shown ?? fields.join('\n'));
}

export const configExample = (config: object, shown: string): Example =>
  fileExample('.handoff-gate.json', JSON.stringify(config), shown);
