// Files that do the same job for different agents, and are often kept as copies.
import type { Run } from '../../../model/run.js';
import { findFrontMatter } from '../../../parse/front-matter.js';
import { groupBy } from '../../../text/collections.js';
import { oncePer } from '../../../text/lazy.js';
import { baseName, directoryOf } from '../../../text/paths.js';
import { contextPathsOf } from './listing.js';

const MAIN_NAME =
  /^(?:AGENTS?|CLAUDE|GEMINI|QWEN|WARP|CRUSH)\.md$|^\.(?:(?:cursor|windsurf|cline|roo)?rules|goosehints)$/;
const MAIN_ELSEWHERE = ['.github/copilot-instructions.md', '.claude/CLAUDE.md', '.junie/guidelines.md'];
const UNDER_TOOL = /^\.[\w-]+\/(?<inner>(?:skills|rules|agents|commands)\/.*)\.mdc?$/;

function jobOf(path: string): string | undefined {
  if (MAIN_ELSEWHERE.includes(path)) return 'main:';
  return (
    UNDER_TOOL.exec(path)?.groups?.inner ?? (MAIN_NAME.test(baseName(path)) ? `main:${directoryOf(path)}` : undefined)
  );
}

const pathsByJob = oncePer(async (run: Run) => groupBy([...(await contextPathsOf(run))], jobOf));

/** The files that other agents load in place of this one. */
export async function counterpartsOf(path: string, run: Run): Promise<string[]> {
  const job = jobOf(path);
  return job === undefined ? [] : ((await pathsByJob(run)).get(job) ?? []).filter((other) => other !== path);
}

function withoutComments(text: string): string {
  const [first = '', ...rest] = text.split('<!--');
  return first + rest.map((part) => (part.includes('-->') ? part.slice(part.indexOf('-->') + 3) : part)).join('');
}

/** Each agent's set-up command writes its own name into this line. */
const GREETING = /^This file provides guidance to /;

/** What a file says, less what differs between faithful copies: front matter, comments, the title and spacing. */
export function substanceOf(text: string): string {
  return withoutComments(text.slice(findFrontMatter(text)?.bodyStart))
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !GREETING.test(line))
    .filter((line, index) => index > 0 || !line.startsWith('# '))
    .join('\n');
}
