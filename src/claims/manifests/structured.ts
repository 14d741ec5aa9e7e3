// The manifests that are JSON, TOML or YAML.
import { loadYaml } from '../../parse/on-demand.js';
import { baseName } from '../../text/paths.js';
import { isRecord, tryParseJson } from '../../text/values.js';
import { dependenciesMatching, dependenciesOn, type Dependency, type Manifest, type Reader } from './manifest.js';

const at = (value: unknown, path: string): unknown =>
  path.split('.').reduce((each, key) => (isRecord(each) ? each[key] : undefined), value);

const entriesAt = (value: unknown, ...paths: string[]): [string, unknown][] =>
  paths
    .map((path) => at(value, path))
    .filter(isRecord)
    .flatMap((each) => Object.entries(each));

function stringAt(value: unknown, ...paths: string[]): string | undefined {
  return paths.map((path) => at(value, path)).find((each): each is string => typeof each === 'string');
}

/** A task may be a command, a list of them, or an object that has them. */
const commandOf = (body: unknown): string =>
  [body, at(body, 'command'), at(body, 'cmds')]
    .flat()
    .filter((each) => typeof each === 'string')
    .join('\n');

const scriptsAt = (value: unknown, ...paths: string[]): Map<string, string> =>
  new Map(entriesAt(value, ...paths).map(([name, body]) => [name, commandOf(body)]));

const dependenciesAt = (value: unknown, ...paths: string[]): Dependency[] =>
  entriesAt(value, ...paths).flatMap(([name, range]) => dependenciesOn(name, at(range, 'version') ?? range));

const pinned = (name: string, range: unknown): Dependency[] => (range === undefined ? [] : dependenciesOn(name, range));

/** An audit reads thousands of old versions, and nearly all are standard JSON, which Node parses ten times faster. */
async function parseJson(text: string): Promise<unknown> {
  const standard = tryParseJson(text);
  if (standard !== undefined) return standard;
  const { parseJson: parseLeniently, valueOf } = await import('../../parse/json.js');
  const parsed = parseLeniently(text);
  return 'root' in parsed ? valueOf(parsed.root) : undefined;
}

async function parseToml(text: string): Promise<unknown> {
  const { parse } = await import('smol-toml');
  try {
    return parse(text);
  } catch {
    return undefined; // The caller tells the user.
  }
}

async function parseYaml(text: string): Promise<unknown> {
  const parsed = (await loadYaml()).parseYaml(text);
  return 'value' in parsed ? parsed.value : undefined;
}

const readerOf =
  (parse: (text: string) => Promise<unknown>, read: (data: unknown) => Manifest): Reader =>
  async (text) => {
    const data = await parse(text);
    return isRecord(data) ? read(data) : undefined;
  };

export const packageJson = readerOf(parseJson, (json) => ({
  name: stringAt(json, 'name'),
  version: stringAt(json, 'version'),
  scripts: scriptsAt(json, 'scripts'),
  programs:
    stringAt(json, 'bin') === undefined
      ? entriesAt(json, 'bin').map(([name]) => name)
      : [baseName(stringAt(json, 'name') ?? '')],
  dependencies: [
    ...dependenciesAt(
      json,
      'dependencies',
      'devDependencies',
      'peerDependencies',
      'optionalDependencies',
      'workspaces.catalog',
      'volta',
      'engines',
    ),
    ...dependenciesMatching(stringAt(json, 'packageManager') ?? '', /^(?<name>\w+)@(?<range>[\d.]+)/g),
  ],
}));

export const denoJson = readerOf(parseJson, (json) => ({
  name: stringAt(json, 'name'),
  scripts: scriptsAt(json, 'tasks'),
  dependencies: [{ name: 'deno' }],
}));

export const composerJson = readerOf(parseJson, (json) => ({
  name: stringAt(json, 'name'),
  version: stringAt(json, 'version'),
  scripts: scriptsAt(json, 'scripts'),
  dependencies: dependenciesAt(json, 'require', 'require-dev'),
}));

export const globalJson = readerOf(parseJson, (json) => ({ dependencies: pinned('dotnet', at(json, 'sdk.version')) }));

export const REQUIREMENT = /^(?<name>[A-Za-z][\w.-]*)(?:\[[^\]\n]*\])?[ \t]*(?<range>[=>~]=?[ \t]*[\d.]+)?/gm;

export const pyproject = readerOf(parseToml, (toml) => {
  const groups = entriesAt(toml, 'project.optional-dependencies', 'dependency-groups').map(([, list]) => list);
  const lists = [
    at(toml, 'project.dependencies'),
    at(toml, 'tool.uv.dev-dependencies'),
    at(toml, 'build-system.requires'),
    ...groups,
  ];
  const scripts = scriptsAt(toml, 'project.scripts', 'tool.poetry.scripts');
  return {
    name: stringAt(toml, 'project.name', 'tool.poetry.name'),
    version: stringAt(toml, 'project.version', 'tool.poetry.version'),
    scripts,
    programs: [...scripts.keys()],
    dependencies: [
      ...pinned('python', at(toml, 'project.requires-python')),
      ...dependenciesMatching(
        lists
          .flat()
          .filter((each) => typeof each === 'string')
          .join('\n'),
        REQUIREMENT,
      ),
      ...dependenciesAt(toml, 'tool.poetry.dependencies', 'tool.poetry.dev-dependencies'),
      ...entriesAt(toml, 'tool.poetry.group').flatMap(([, group]) => dependenciesAt(group, 'dependencies')),
      ...entriesAt(toml, 'tool').map(([name]) => ({ name })),
    ],
  };
});

const CARGO_TABLES = ['dependencies', 'dev-dependencies', 'build-dependencies'];

export const cargoToml = readerOf(parseToml, (toml) => ({
  name: stringAt(toml, 'package.name'),
  version: stringAt(toml, 'package.version', 'workspace.package.version'),
  programs: [at(toml, 'bin')].flat().flatMap((bin) => stringAt(bin, 'name') ?? []),
  dependencies: [
    ...pinned('rust', stringAt(toml, 'package.rust-version', 'workspace.package.rust-version')),
    ...[toml, at(toml, 'workspace'), ...entriesAt(toml, 'target').map(([, target]) => target)].flatMap((each) =>
      dependenciesAt(each, ...CARGO_TABLES),
    ),
  ],
}));

export const cargoConfig = readerOf(parseToml, (toml) => ({ scripts: scriptsAt(toml, 'alias') }));

export const rustToolchain = readerOf(parseToml, (toml) => ({
  dependencies: pinned('rust', at(toml, 'toolchain.channel')),
}));

export const miseToml = readerOf(parseToml, (toml) => ({ dependencies: dependenciesAt(toml, 'tools') }));

export const versionCatalog = readerOf(parseToml, (toml) => ({
  dependencies: [
    ...dependenciesAt(toml, 'versions'),
    ...entriesAt(toml, 'libraries').flatMap(([name, library]) =>
      dependenciesOn(stringAt(library, 'module', 'name') ?? name, at(library, 'version')),
    ),
  ],
}));

export const taskfile = readerOf(parseYaml, (yaml) => {
  const tasks = entriesAt(yaml, 'tasks');
  const aliases = tasks.flatMap(([, task]) => [at(task, 'aliases')].flat());
  const includes = entriesAt(yaml, 'includes').map(([namespace]) => namespace);
  return {
    scripts: scriptsAt(yaml, 'tasks'),
    hasIncludes: includes.length > 0,
    mayRun: (name) =>
      aliases.includes(name) ||
      (includes.length > 0 && name.includes(':')) ||
      tasks.some(([task]) => task.includes('*') && name.startsWith(task.slice(0, task.indexOf('*')))),
  };
});
