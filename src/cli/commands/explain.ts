import { allRules } from '../../engine/formats.js';
import { GateError } from '../../model/errors.js';
import { inertJson } from '../../report/escape.js';
import { explainRule, listRules, ruleData, ruleMarkdown } from '../../report/rule-text.js';
import { didYouMean } from '../../text/nearest.js';
import { quote } from '../../text/phrases.js';
import type { Args } from '../args.js';
import { deliver } from '../output.js';

export async function explain({ options, operands: [id] }: Args): Promise<number> {
  const all = await allRules();
  const rule = all.find((each) => each.id === id);
  if (id !== undefined && !rule)
    throw new GateError(
      `unknown rule ${quote(id)}; ${didYouMean(
        id,
        all.map((each) => each.id),
      )}`,
    );
  if (options.format === 'sarif') throw new GateError('explain has no SARIF form; use text, json or markdown');

  const chosen = rule ? [rule] : all;
  if (options.format === 'json') await deliver(inertJson(chosen.map(ruleData)), options);
  else if (options.format === 'markdown') await deliver(`${chosen.map(ruleMarkdown).join('\n\n')}\n`, options);
  else await deliver(rule ? explainRule(rule) : listRules(all), options);
  return 0;
}
