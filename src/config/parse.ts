import type { ErrorObject } from 'ajv';
import schema from '../../schemas/config.schema.json' with { type: 'json' };
import validate from '../generated/validate-config.cjs';
import { type Config, DEFAULT_CONFIG, type Settings } from '../model/config.js';
import { GateError } from '../model/errors.js';
import { parseJson, valueOf } from '../parse/json.js';
import { compileGlobs } from '../text/globs.js';
import { lineNumberAt } from '../text/lines.js';
import { didYouMean } from '../text/nearest.js';
import { quote } from '../text/phrases.js';
import { isRecord } from '../text/values.js';
import { createSelection } from './selection.js';

type Written = { [Key in keyof Config]?: Partial<Config[Key]> };

/** The keys that the schema allows beside the one at fault. */
function allowedKeys({ schemaPath }: ErrorObject): string[] {
  let node: unknown = schema;
  for (const step of [...schemaPath.split('/').slice(1, -1), 'properties']) node = isRecord(node) ? node[step] : {};
  return Object.keys(isRecord(node) ? node : {});
}

function describe(error: ErrorObject): string {
  const place = error.instancePath.slice(1).replaceAll('/', '.').replaceAll('~1', '/');
  const { additionalProperty, allowedValues } = error.params as {
    additionalProperty?: string;
    allowedValues?: string[];
  };
  if (additionalProperty !== undefined) {
    const hint = didYouMean(additionalProperty, allowedKeys(error));
    return `unknown key ${quote(additionalProperty)}${place && ` in ${place}`}; ${hint}`;
  }
  if (error.keyword === 'pattern') return `${place} must not be blank`;
  const fault = allowedValues ? `must be one of ${allowedValues.join(', ')}` : error.message;
  return `${place || 'the top level'} ${fault ?? 'is not valid'}`;
}

function readJson(text: string, name: string): unknown {
  if (text.trim() === '') throw new GateError(`${name} is empty; write {} in it, or delete it`);
  if (/^[\w./-]+\.json$/.test(text))
    throw new GateError(`${name} is a symbolic link, which is not followed; name its target with --config`);
  const parsed = parseJson(text);
  if (!('problem' in parsed)) return valueOf(parsed.root);
  const line = lineNumberAt(text, parsed.problem.at?.start);
  throw new GateError(`${name}:${line}: ${parsed.problem.message}`);
}

export async function parseConfig(
  text: string,
  name: string,
  ruleIds: () => Promise<string[]>,
): Promise<Pick<Settings, 'config' | 'selection'>> {
  const value = readJson(text, name);
  const [error] = validate(value) ? [] : (validate.errors ?? []);
  if (error) throw new GateError(`${name}: ${describe(error)}`);
  const written = value as Written;
  const config = {
    ...DEFAULT_CONFIG,
    ...written,
    handoff: {
      ...DEFAULT_CONFIG.handoff,
      ...written.handoff,
      freeform: { ...DEFAULT_CONFIG.handoff.freeform, ...written.handoff?.freeform },
    },
    tasker: { ...DEFAULT_CONFIG.tasker, ...written.tasker },
    context: { ...DEFAULT_CONFIG.context, ...written.context },
  } as Config;

  const used = [config, ...config.overrides].flatMap(({ rules }) => Object.keys(rules));
  const known = used.length > 0 ? await ruleIds() : [];
  const unknown = used.find((id) => !known.includes(id));
  if (unknown !== undefined) {
    throw new GateError(`${name}: unknown rule ${quote(unknown)}; ${didYouMean(unknown, known)}`);
  }
  return { config, selection: createSelection(config, compileGlobs) };
}
