import type { Args, OptionName } from '../args.js';
import { check } from './check.js';

export interface Command {
  readonly summary: string;
  readonly operands: string;
  /** The least and the most operands that it takes. */
  readonly arity: readonly [number, number];
  readonly options: readonly OptionName[];
  /** It lists no findings, which is all that SARIF and GitLab's report hold. */
  readonly hasNoFindings?: true;
  readonly details: string;
  readonly examples: readonly string[];
  /** Resolves to the exit code. */
  run(args: Args): Promise<number>;
}

const onDemand =
  <Name extends string>(load: () => Promise<Record<Name, Command['run']>>) =>
  (name: Name): Command['run'] =>
  async (args) =>
    (await load())[name](args);

const reading = onDemand(() => import('./reading.js'));
const occasional = onDemand(() => import('./occasional.js'));

export const COMMANDS = {
  check: {
    summary: 'Check handoffs, context files and Tasker exports (the default)',
    operands: '[PATH…]',
    arity: [0, Infinity],
    options: [
      'staged',
      'base',
      'head',
      'all',
      'discover',
      'fix',
      'verbose',
      'format',
      'output',
      'fail-on',
      'now',
      'config',
      'consumed',
      'repo',
      'workspace',
    ],
    details:
      'With no path it checks what is staged. A directory is searched. A named file must exist, and is checked as what\nit is: a handoff, a context file, a Tasker export, or a page whose claims are checked.',
    examples: [
      'check --all',
      'check handoff.json',
      'check --base origin/main --format markdown',
      'check --fix tasks/greet.tsk.xml',
    ],
    run: check,
  },
  status: {
    summary: 'List the handoffs, newest first, and mark the current one',
    operands: '',
    arity: [0, 0],
    options: ['by', 'format', 'output', 'now', 'config', 'consumed'],
    details:
      'The current handoff is the newest that is not for another branch, not archived, and not resumed by someone else.',
    examples: ['status', 'status --format json'],
    hasNoFindings: true,
    run: reading('status'),
  },
  brief: {
    summary: 'Print what someone taking over needs to know',
    operands: '[FILE]',
    arity: [0, 1],
    options: ['by', 'format', 'output', 'now', 'config', 'consumed'],
    details:
      'FILE is the current handoff by default. It writes nothing and uses no token, so it can run at the start of every\nsession.',
    examples: ['brief', 'brief docs/HANDOFF.md'],
    hasNoFindings: true,
    run: reading('brief'),
  },
  resume: {
    summary: 'Check a packet, consume its token, and print the briefing',
    operands: '[FILE]',
    arity: [0, 1],
    options: ['by', 'idempotency-key', 'format', 'output', 'fail-on', 'now', 'config', 'consumed'],
    details:
      'FILE is by default the newest packet that is not resumed, archived or for another branch. Only a CLEAN packet is\nresumed, whatever --fail-on says, and only once. Commit the receipt that it writes.',
    examples: ['resume', 'resume handoff.json --by night-agent'],
    run: occasional('resume'),
  },
  new: {
    summary: 'Write a packet with the present time and a fresh token',
    operands: '[FILE or DIR/]',
    arity: [0, 1],
    options: ['objective', 'completed', 'unresolved', 'assumption', 'next-action', 'risk', 'from', 'now'],
    details:
      'FILE is handoff.json by default; .json, .yaml or .md picks the form. In DIR/ it is named after the branch.\nA field that is left out gets a placeholder, which fails the gate until it is filled in. It never overwrites a file.',
    examples: [
      'new --objective "Port the CSV writer" --risk none',
      'new docs/handoffs/',
      'new handoff.yaml --from HANDOFF.md',
    ],
    run: occasional('create'),
  },
  stamp: {
    summary: "Set a packet's time to now, and replace its token if that is consumed",
    operands: 'FILE…',
    arity: [1, Infinity],
    options: ['new-token', 'now', 'config', 'consumed'],
    details: 'Every other byte stays as it is. Stamp a packet only when you have confirmed that it still holds.',
    examples: ['stamp handoff.json'],
    run: occasional('stamp'),
  },
  show: {
    summary: 'Print a Tasker export as a person reads it',
    operands: 'FILE…',
    arity: [1, Infinity],
    options: ['output'],
    details: 'Actions are in run order, with named arguments, and credentials are masked. It works as a git textconv.',
    examples: ['show tasks/greet.tsk.xml'],
    run: occasional('show'),
  },
  context: {
    summary: "List the repository's context files, and check that agents can load them",
    operands: '',
    arity: [0, 0],
    options: ['format', 'output', 'fail-on', 'now', 'config'],
    details: 'Context files are the guidance that coding agents load, such as AGENTS.md and Cursor rules.',
    examples: ['context --format json'],
    run: reading('context'),
  },
  scenario: {
    summary: 'Print a ready "tessl scenario generate" command',
    operands: '',
    arity: [0, 0],
    options: ['repo', 'commits', 'prs', 'suggest', 'workspace', 'format', 'output', 'config'],
    details:
      'The command goes to stdout, and reasons and next steps to stderr. With no commits given, it suggests some.',
    examples: ['scenario', 'scenario --commits a1b2c3d,e4f5a6b --workspace main-ws'],
    run: occasional('scenario'),
  },
  explain: {
    summary: 'List the rules, or explain a rule or a Tasker action',
    operands: '[RULE or ACTION]',
    arity: [0, Infinity],
    options: ['format', 'output'],
    details:
      'Every finding ends with the id of its rule. For a Tasker action, event or state, give its name or code; it prints the\narguments, and XML to paste.',
    examples: ['explain handoff/stale', 'explain Flash', 'explain 548', 'explain event 461'],
    hasNoFindings: true,
    run: occasional('explain'),
  },
  hook: {
    summary: "Answer a coding agent's hook",
    operands: 'AGENT MOMENT',
    arity: [0, 2],
    options: [],
    details:
      "AGENT is claude, codex, gemini, cursor or copilot, and MOMENT is start, write or stop. It reads the agent's JSON\nfrom stdin. init --agent sets it up.",
    examples: ['hook claude start'],
    run: async (args) => (await import('./hook.js')).hook(args),
  },
  init: {
    summary: "Add the pre-commit hook, the GitHub workflow and, if asked, agents' hooks",
    operands: '',
    arity: [0, 0],
    options: ['action', 'agent', 'no-guidance', 'dry-run'],
    details:
      'It keeps what an existing hook does, overwrites nothing, and changes nothing on a second run. A later --action fills in the workflow.',
    examples: ['init --action acme/handoff-gate@v1', 'init --agent claude,codex', 'init --agent all --dry-run'],
    run: occasional('init'),
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

export const isCommand = (name: string): name is CommandName => Object.hasOwn(COMMANDS, name);
