import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { packetText } from '../../src/model/examples.js';
import { type Files, run, writeFiles } from '../scratch.js';

const range = (count: number): number[] => [...Array(count).keys()];

/** About 7 kB, laid out as a device writes it. */
function taskElement(id: number): string {
  const actions = range(32).map((index) => {
    const parts =
      index % 4 === 3
        ? [
            '<code>548</code>',
            `<Str sr="arg0" ve="3">Step ${index} of task ${id}: %stepCount</Str>`,
            '<Int sr="arg1" val="0"/>',
          ]
        : [
            '<code>547</code>',
            '<Str sr="arg0" ve="3">%stepCount</Str>',
            `<Str sr="arg1" ve="3">${id + index}</Str>`,
            ...[2, 3, 4].map((arg) => `<Int sr="arg${arg}" val="0"/>`),
          ];
    return `\t\t<Action sr="act${index}" ve="7">\n${parts.map((part) => `\t\t\t${part}\n`).join('')}\t\t</Action>\n`;
  });
  return `\t<Task sr="task${id}">\n\t\t<id>${id}</id>\n\t\t<nme>Task ${id}</nme>\n${actions.sort().join('')}\t</Task>\n`;
}

const taskerData = (body: string): string => `<TaskerData sr="" dvi="1" tv="6.3.13">\n${body}</TaskerData>\n`;

export function backup(megabytes: number): string {
  const tasks = range(Math.round((megabytes * 1e6) / taskElement(100).length)).map(taskElement);
  return taskerData(`\t<Project sr="proj0" ve="2"><name>Base</name></Project>\n${tasks.join('')}`);
}

export function packetsAndTasks(count: number): Files {
  const updated_at = new Date().toISOString();
  return Object.fromEntries(
    range(count).flatMap((index) => [
      [`work/${index}.handoff.json`, packetText({ updated_at, resume_token: `bench-token-${index}` })],
      [`work/${index}.tsk.xml`, taskerData(taskElement(index))],
    ]),
  );
}

/** A repository with `staged` staged, on top of a commit of a context file and `others` files that the hook never opens. */
export function stagedRepository(parent: string, staged: Files, others = 0): string {
  const cwd = mkdtempSync(join(parent, 'repository-'));
  const git = (...args: string[]): string => run({ cwd, argv: ['git', ...args] }).stdout.trim();
  const add = (files: Files): void => {
    writeFiles(cwd, files);
    git('add', '--all');
  };
  git('init', '--quiet');
  for (const [name, value] of Object.entries({
    'user.name': 'bench',
    'user.email': 'bench@example.com',
    'gc.auto': '0',
  }))
    git('config', name, value);
  const sources = range(others).map((index): [string, string] => [
    `packages/p${index % 100}/src/m${index % 2300}/file${index}.ts`,
    '',
  ]);
  add({ 'AGENTS.md': '# Rules\n', ...Object.fromEntries(sources) });
  git('commit', '--quiet', '--no-verify', '--message=Start');
  add(staged);
  return cwd;
}
