// The files that define scripts, or name dependencies and versions. A new ecosystem is a row.
import { baseName } from '../../text/paths.js';
import { dependenciesMatching, type Reader, type Runner } from './manifest.js';
import { justfile, makefile } from './recipes.js';
import * as structured from './structured.js';

export interface Row {
  /** Matches the file's last name, with its directory if that is a tool's own. */
  readonly name: RegExp;
  readonly runner?: Runner;
  /** Without one, the file only shows that its tool is in use. */
  readonly read?: Reader;
  readonly tool?: string;
}

/** Each pattern finds dependencies by its groups `name` and `range`. One with no `name` is given beside its name. */
const listing =
  (...patterns: readonly (RegExp | readonly [string, RegExp])[]): Reader =>
  (text) => ({
    dependencies: patterns.flatMap((each) =>
      each instanceof RegExp ? dependenciesMatching(text, each) : dependenciesMatching(text, each[1], each[0]),
    ),
  });

const pinOf = (name: string): Reader => listing([name, /^(?:[a-z]+-)?(?<range>v?\d[\d.]*)/g]);

const TOOLS: Record<string, RegExp> = {
  npm: /^package-lock\.json$/,
  yarn: /^yarn\.lock$/,
  pnpm: /^pnpm-lock\.yaml$/,
  bun: /^bun\.lockb?$/,
  uv: /^uv\.lock$/,
  poetry: /^poetry\.lock$/,
  pdm: /^pdm\.lock$/,
  pipenv: /^Pipfile(?:\.lock)?$/,
  prettier: /^\.prettierrc|^prettier\.config\./,
  eslint: /^\.eslintrc|^eslint\.config\./,
  biome: /^biome\.jsonc?$/,
  ruff: /^\.?ruff\.toml$/,
  flake8: /^\.flake8$/,
  mypy: /^\.?mypy\.ini$/,
  tox: /^tox\.ini$/,
  rubocop: /^\.rubocop\.yml$/,
  lefthook: /^\.?lefthook\.ya?ml$/,
  'golangci-lint': /^\.golangci\.\w+$/,
};

const ROWS: readonly Row[] = [
  { name: /^package\.json$/, runner: 'npm', read: structured.packageJson },
  { name: /^deno\.jsonc?$/, runner: 'deno', read: structured.denoJson },
  {
    name: /^pnpm-workspace\.yaml$/,
    read: listing(/^ +["']?(?<name>[@\w][\w./-]*)["']?: +["']?(?<range>[\^~]?\d\S*)/gm),
  },
  { name: /^(?:GNU)?[Mm]akefile(?:\.\w+)?$|\.ma?k$/, runner: 'make', read: makefile },
  { name: /^\.?[Jj]ustfile$|\.just$/, runner: 'just', read: justfile },
  { name: /^[Tt]askfile(?:\.dist)?\.ya?ml$/, runner: 'task', read: structured.taskfile },
  { name: /^pyproject\.toml$/, runner: 'python', read: structured.pyproject },
  { name: /^(?:[\w.-]*[-_])?requirements[\w.-]*\.(?:txt|in)$/, read: listing(structured.REQUIREMENT) },
  { name: /^composer\.json$/, runner: 'composer', read: structured.composerJson },
  { name: /^Cargo\.toml$/, read: structured.cargoToml },
  { name: /^\.cargo\/config(?:\.toml)?$/, runner: 'cargo', read: structured.cargoConfig },
  { name: /^rust-toolchain\.toml$/, read: structured.rustToolchain },
  {
    name: /^go\.mod$/,
    read: listing(
      ['go', /^(?:go |toolchain go)(?<range>[\d.]+)/gm],
      /^(?:require |\t)(?<name>\S+) (?<range>v\S+)[ \t\r]*$/gm,
    ),
  },
  {
    name: /^Gemfile$|\.gemspec$/,
    read: listing(
      ['ruby', /(?:^ruby |required_ruby_version\W+)["'](?<range>[^"']+)/gm],
      /(?:^[ \t]*gem|_dependency)[ (]+["'](?<name>[\w-]+)["'](?:, *["'](?<range>[^"']+))?/gm,
    ),
  },
  {
    name: /^mix\.exs$/,
    read: listing(['elixir', /elixir: "(?<range>[^"]+)/g], /\{:(?<name>\w+),(?: "(?<range>[^"]+))?/g),
  },
  {
    name: /^pom\.xml$/,
    read: listing(
      ['java', /<(?:java\.version|maven\.compiler\.(?:release|source))>(?<range>[\d.]+)/g],
      /<artifactId>(?<name>[^<]+)<\/artifactId>(?:\s*<version>(?<range>[^<]+))?/g,
    ),
  },
  {
    name: /^build\.gradle(?:\.kts)?$/,
    read: listing(
      ['java', /(?:jvmToolchain\(|JavaLanguageVersion\.of\(|JavaVersion\.VERSION_(?:1_)?)(?<range>\d+)/g],
      /["'](?<name>[a-z]\w*\.[\w.-]+:[\w.-]+)(?::(?<range>[^"']+))?["']/g,
    ),
  },
  { name: /\.versions\.toml$/, read: structured.versionCatalog },
  { name: /^gradle-wrapper\.properties$/, read: listing(['gradle', /gradle-(?<range>[\d.]+)-/g]) },
  {
    name: /\.(?:cs|fs)proj$|^Directory\.\w+\.props$/,
    read: listing(
      ['dotnet', /(?<=<TargetFrameworks?>[^<]{0,100})net(?<range>\d+\.\d+)/g],
      /<Package(?:Reference|Version) Include="(?<name>[^"]+)"(?: Version="(?<range>[^"]+))?/g,
    ),
  },
  { name: /^global\.json$/, read: structured.globalJson },
  { name: /^\.nvmrc$|^\.node-version$/, read: pinOf('node') },
  ...['python', 'ruby', 'go', 'java', 'bun', 'swift'].map((name) => ({
    name: new RegExp(`^\\.${name}-version$`),
    read: pinOf(name),
  })),
  { name: /^\.tool-versions$/, read: listing(/^(?<name>[\w-]+)[ \t]+(?:[a-z]+-)?(?<range>\S+)/gm) },
  { name: /^\.?mise\.toml$/, read: structured.miseToml },
  {
    name: /^(?:Docker|Container)file(?:\.[\w.-]+)?$/,
    read: listing(/^FROM (?:--\S+ )?(?:\S+\/)?(?<name>[\w-]+):(?<range>[^\s@]+)/gim),
  },
  {
    name: /^(?:docker-)?compose(?:\.[\w.-]+)?\.ya?ml$/,
    read: listing(/^[ \t]*image: ["']?(?:\S+\/)?(?<name>[\w-]+):(?<range>[^\s@"']+)/gm),
  },
  { name: /^\.pre-commit-config\.yaml$/, read: listing(/- id: (?<name>[\w-]+)/g) },
  ...Object.entries(TOOLS).map(([tool, name]) => ({ name, tool })),
];

/** One test for the many paths that are no manifest. */
const ANY = new RegExp(ROWS.map(({ name }) => name.source).join('|'));

export function rowFor(path: string): Row | undefined {
  const name = /(?:^|\/)(\.cargo\/[^/]+)$/.exec(path)?.[1] ?? baseName(path);
  return ANY.test(name) && !/(?:^|\/)(?:node_modules|vendor|third_party)\//.test(path)
    ? ROWS.find((row) => row.name.test(name))
    : undefined;
}

/** Of each ecosystem's package managers, a project uses one. */
export const PACKAGE_MANAGERS: readonly (readonly string[])[] = [
  ['npm', 'yarn', 'pnpm', 'bun'],
  ['uv', 'poetry', 'pdm', 'pipenv'],
];

/** It names images, which give a version but may be a stage or a service that came and went. */
export const isImageList = (path: string): boolean =>
  /^(?:Docker|Container)file|compose/.test(baseName(path)) && !path.endsWith('.json');
