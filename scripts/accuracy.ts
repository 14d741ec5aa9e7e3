// Measures the bundle against what happened in real repositories.
// Usage: npm run accuracy -- MEASUREMENT [ARGUMENTS]     Without one, it lists them.
import { corrections } from './accuracy/corrections.js';
import { handoffs } from './accuracy/handoffs.js';

const MEASUREMENTS: [name: string, usage: string, measure: (args: string[]) => void | Promise<void>][] = [
  ['corrections', '[development|held-out] --clones DIR [--show] [--only OWNER/NAME]', corrections],
  ['handoffs', '[development|held-out] --clones DIR [--show]', handoffs],
];

const [wanted, ...args] = process.argv.slice(2);
try {
  const measure = MEASUREMENTS.find(([name]) => name === wanted)?.[2];
  const usages = MEASUREMENTS.map(([name, usage]) => `  npm run accuracy -- ${name} ${usage}`);
  if (!measure) throw new Error(['Usage:', ...usages].join('\n'));
  await measure(args);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
