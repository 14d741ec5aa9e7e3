/** Does what init's advice says, as a user would: puts the printed lines at the place that it names. */
export function pasted(config: string, advice: string) {
  const [, where = '', lines = ''] = /paste this into \S+, (.*):\n\n([^]*?)\n\n/.exec(advice) ?? [];
  const [line, column] = (where.match(/\d+/g) ?? []).map(Number);
  if (line === undefined) return `${config}${lines}\n`;
  const rows = config.split('\n');
  const row = rows[line - 1] ?? '';
  rows[line - 1] = `${row.slice(0, column)}\n${lines}${column ? `\n${row.slice(column)}` : ''}`;
  return rows.join('\n');
}
