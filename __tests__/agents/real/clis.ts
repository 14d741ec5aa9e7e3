// The makers' own CLIs, and how to point each at a model on loopback. Every key is made up.
import type { ToolCall } from './scripted-model.js';

interface Launch {
  args: string[];
  /** Added to those, for the first prompt and for a later one in the same conversation. */
  first?: string[];
  again: string[];
  env: Record<string, string>;
  /** Files in its home directory. */
  home?: Record<string, string>;
}

interface Cli {
  spec: string;
  /** Below node_modules. It works without the package's install script. */
  script: string;
  write: (path: string, content: string) => ToolCall;
  launch: (url: string, project: string) => Launch;
}

const PROMPT = 'Write the handoff.';
const KEY = 'made-up';

export const CLIS = {
  claude: {
    spec: '@anthropic-ai/claude-code@2.1.358',
    script: '@anthropic-ai/claude-code/cli-wrapper.cjs',
    write: (path, content) => ({ name: 'Write', input: { file_path: path, content } }),
    launch: (url) => ({
      args: ['-p', PROMPT, '--permission-mode', 'acceptEdits'],
      again: ['--continue'],
      env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_AUTH_TOKEN: KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
    }),
  },
  codex: {
    spec: '@openai/codex@0.177.3',
    script: '@openai/codex/bin/codex.js',
    write: (path, content) => ({
      name: 'apply_patch',
      input: `*** Begin Patch\n*** Add File: ${path}\n${content.replace(/^/gm, '+')}\n*** End Patch\n`,
    }),
    launch: (url, project) => ({
      args: ['exec', '--sandbox', 'workspace-write', '--dangerously-bypass-hook-trust'],
      first: [PROMPT],
      again: ['resume', '--last', PROMPT],
      env: {},
      home: {
        '.codex/config.toml': [
          'model = "gpt-5.5"',
          'model_provider = "scripted"',
          `model_providers.scripted = { name = "scripted", base_url = "${url}/v1" }`,
          `projects."${project}".trust_level = "trusted"`,
        ].join('\n'),
      },
    }),
  },
  gemini: {
    spec: '@google/gemini-cli@0.72.0',
    script: '@google/gemini-cli/bundle/gemini.js',
    write: (path, content) => ({ name: 'write_file', input: { file_path: path, content } }),
    launch: (url) => ({
      args: ['-p', PROMPT, '--approval-mode', 'auto_edit', '--model', 'gemini-2.5-pro'],
      again: ['--resume', 'latest'],
      env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY, GEMINI_CLI_TRUST_WORKSPACE: 'true' },
      home: {
        '.gemini/settings.json': JSON.stringify({
          security: { auth: { selectedType: 'gemini-api-key' } },
          privacy: { usageStatisticsEnabled: false },
        }),
      },
    }),
  },
  copilot: {
    spec: '@github/copilot@1.0.102',
    script: '@github/copilot/npm-loader.js',
    write: (path, content) => ({ name: 'create', input: { path, file_text: content } }),
    launch: (url) => ({
      args: ['-p', PROMPT, '--allow-tool', 'write'],
      again: ['--continue'],
      env: {
        COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
        COPILOT_MODEL: 'scripted',
        COPILOT_OFFLINE: 'true',
        GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS: 'true',
      },
    }),
  },
} satisfies Record<string, Cli>;

export type CliName = keyof typeof CLIS;

export const cliOf = (name: CliName): Cli => CLIS[name];
