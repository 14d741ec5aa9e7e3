import type { Scenario } from '../model/report.js';

const PREREQUISITES = [
  'Before you run the command, connect GitHub or GitLab to your Tessl workspace.',
  'If this repository has no Tessl project, create one (tessl project link uses an existing one):\ntessl project create',
];

/** One for each of the scenario's `nextSteps`. */
const PURPOSES = [
  'After the command, download the scenarios. Each commit gets an id of its own:',
  'Run the evaluation. Without --context, only the baseline runs:',
];

/** In the form of recovery steps: a command goes on a second line. */
export const tesslSteps = ({ nextSteps }: Scenario): string[] => [
  ...PREREQUISITES,
  ...nextSteps.map((command, index) => `${PURPOSES[index] ?? ''}\n${command}`),
];
