// A builder of Tasker exports, laid out as a device writes them.

export interface Action {
  code: number | string;
  parts: string[];
}

export const action = (code: number | string, ...parts: string[]): Action => ({ code, parts });
export const text = (index: number, value: string) => `<Str sr="arg${index}" ve="3">${value}</Str>`;
export const number = (index: number, value: number | string) => `<Int sr="arg${index}" val="${value}"/>`;

export const flash = (message: string) => action(548, text(0, message), number(1, 0));
export const assign = (name: string, value: string) => action(547, text(0, name), text(1, value), number(2, 0));
export const IF = action(
  37,
  '<ConditionList sr="if"><Condition sr="c0" ve="3"><lhs>%count</lhs><op>7</op><rhs>3</rhs></Condition></ConditionList>',
);
export const FOR = action(39, text(0, '%item'), text(1, '1:3'));
export const ELSE = action(43);
export const END_IF = action(38);
export const END_FOR = action(40);

export function taskElement(actions: readonly Action[], id = 7, name = 'Sample') {
  const written = actions.map(({ code, parts }, index) =>
    [`<Action sr="act${index}" ve="7">`, ...[`<code>${code}</code>`, ...parts].map((part) => `\t${part}`), '</Action>']
      .map((line) => `\t\t${line}\n`)
      .join(''),
  );
  return `\t<Task sr="task${id}">\n\t\t<id>${id}</id>\n\t\t<nme>${name}</nme>\n${written.sort().join('')}\t</Task>\n`;
}

export const taskerData = (body: string, version = '6.4.15') =>
  `<TaskerData sr="" dvi="1" tv="${version}">\n${body}</TaskerData>\n`;

export const task = (...actions: Action[]) => taskerData(taskElement(actions));

export const GOOD_TASK = task(assign('%userName', 'Ada'), flash('Hello %userName'));
export const BAD_TASK = GOOD_TASK.replace('>%userName<', '>userName<');
