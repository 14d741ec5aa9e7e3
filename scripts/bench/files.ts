// What the benchmark's repositories hold.
import { packetText } from '../../src/model/examples.js';
import type { Files } from '../scratch.js';

export const range = (count: number): number[] => [...Array(count).keys()];

/** A task of 49 actions, about 11 kB, laid out as a device writes it. */
function taskElement(id: number): string {
  const actions = range(49).map((index) => {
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

export const freshPacket = (fields: object): string => packetText({ updated_at: new Date().toISOString(), ...fields });

export function packetsAndTasks(count: number): Files {
  return Object.fromEntries(
    range(count).flatMap((index) => [
      [`work/${index}.handoff.json`, freshPacket({ resume_token: `bench-token-${index}` })],
      [`work/${index}.tsk.xml`, taskerData(taskElement(index))],
    ]),
  );
}

export const sourcePath = (index: number): string => `packages/p${index % 100}/src/m${index % 2300}/file${index}.ts`;

export const sources = (count: number): Files =>
  Object.fromEntries(range(count).map((index) => [sourcePath(index), `export const value = ${index};\n`]));

export const MANIFEST: Files = { 'package.json': '{ "scripts": { "test": "jest" } }\n' };

/** Every fourth line names a source file, and each guide starts with the first one. */
export function guides(count: number, lines: number, sourceCount: number): Files {
  const line = (guide: number, index: number): string => {
    if (index % 20 === 18) return `\n## Part ${index}\n`;
    if (index % 20 === 9) return '- Run `npm run test` before you commit.';
    if (index % 4 !== 0) return `- Keep rule ${index} of guide ${guide} in mind, and **ask** before you change it.`;
    return `- The code for step ${index} is in \`${sourcePath((index * (guide + 1)) % sourceCount)}\`.`;
  };
  const guide = (index: number): string[] =>
    range(lines)
      .map((each) => line(index, each))
      .join('\n')
      .split('\n')
      .slice(0, lines);
  return Object.fromEntries(
    range(count).map((index) => [
      index === 0 ? 'AGENTS.md' : `packages/p${index}/AGENTS.md`,
      `${guide(index).join('\n')}\n`,
    ]),
  );
}

/** A free-form handoff with a log of earlier work. */
export function handoff(kilobytes: number): Files {
  const entry = (index: number): string =>
    `\n## Part ${index}\n\n- Moved the parser of step ${index} into \`${sourcePath(index % 1000)}\`, and **tested** it.\n`;
  const top = `# Handoff\n\n## Goal\n\nMove invoice export to the v2 API.\n\n## Status\n\nThe mapper in \`${sourcePath(0)}\` is done.\n\n## Next steps\n\n1. Request a sandbox account from the billing team.\n`;
  return {
    'HANDOFF.md':
      top +
      range(Math.floor((kilobytes * 1000) / entry(999).length))
        .map(entry)
        .join(''),
  };
}
