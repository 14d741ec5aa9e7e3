// People write "Next.js", "Tailwind" and "chi" for next, tailwindcss and github.com/go-chi/chi/v5.

const SAME: Partial<Record<string, string>> = {
  golang: 'go',
  jdk: 'java',
  openjdk: 'java',
  net: 'dotnet',
  msrv: 'rust',
  postgresql: 'postgres',
};

/** What a name has in common with its other spellings. */
export function keyOf(name: string): string {
  const plain = name
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
    .replace(/(?<=\w{3})js$|(?<=\w{6})css$/, '');
  return (Object.hasOwn(SAME, plain) ? SAME[plain] : undefined) ?? plain;
}

/** Such a package goes by the name of its maker. */
const MAIN_PACKAGE = /^(?:core|framework|cli|test|client|kit)$/;

/** As in go-sqlite3 and chromadb-rs. */
const LANGUAGE_AFFIX = /^(?:go|node|python)-(?=\w{5})|(?<=\w{5})(?:\d|-(?:go|rs|py))$/g;

/** The keys of what a package may be called. */
export function keysOf(dependency: string): string[] {
  const parts = dependency.replace(/\/v\d+$/, '').split(/[/:]/);
  const [last = '', maker] = parts.toReversed();
  const isMain = maker !== undefined && MAIN_PACKAGE.test(last);
  // @types/node is not Node, and @sentry/react is not React.
  const isOwnName = !dependency.startsWith('@') || maker === undefined || keyOf(maker).includes(keyOf(last));
  return [
    ...new Set(
      [dependency, ...(isMain ? [maker] : isOwnName ? [last, last.replace(LANGUAGE_AFFIX, '')] : [])].map(keyOf),
    ),
  ];
}

/** Each word of its name, since a project that has `@tailwindcss/vite` still uses Tailwind. */
export const familiesOf = (dependency: string): string[] => [
  ...keysOf(dependency),
  ...dependency.split(/[^a-z]+/i).map(keyOf),
];

/** A pattern for every spelling of a key. Its first letters are enough. */
export function spellingsOf(key: string): string {
  const names = [key, ...Object.keys(SAME).filter((each) => SAME[each] === key)];
  return `(?:${names.map((name) => name.slice(0, 8).replace(/(?<=.)(?=.)/g, '[\\W_]{0,2}')).join('|')})`;
}
