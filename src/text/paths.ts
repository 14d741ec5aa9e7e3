export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The last name, without its extension. */
export function stemOf(path: string): string {
  const name = baseName(path);
  const dot = name.lastIndexOf('.');
  return dot > 0 ? name.slice(0, dot) : name;
}

/** With its dot. */
export const extensionOf = (path: string): string => baseName(path).slice(stemOf(path).length);

export const hasExtension = (path: string): boolean => /\.[a-z]\w*$/i.test(path);

export const withoutExtension = (path: string): string => siblingOf(path, stemOf(path));

/** Whether `path` is `tail`, or ends in it after a slash. */
export const endsIn = (path: string, tail: string): boolean => path === tail || path.endsWith(`/${tail}`);

/** Whether `path` is `directory` or lies below it. The root is the empty string. */
export const isWithin = (directory: string, path: string): boolean =>
  directory === '' || path === directory || path.startsWith(`${directory}/`);

/** The empty string for a file at the root. */
export const directoryOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

/** The directories above a path, outermost first, without the root. */
export function ancestorsOf(path: string): string[] {
  const found: string[] = [];
  for (let at = path.indexOf('/'); at !== -1; at = path.indexOf('/', at + 1)) found.push(path.slice(0, at));
  return found;
}

/** Where `relative` leads from `directory`, or undefined if that is outside the root. */
export function resolveWithin(directory: string, relative: string): string | undefined {
  if (relative.startsWith('/')) return undefined;
  const parts: string[] = [];
  for (const part of `${directory}/${relative}`.split('/')) {
    if (part === '..') {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

export const siblingOf = (path: string, name: string): string => path.slice(0, path.lastIndexOf('/') + 1) + name;

const FOREIGN_DIRECTORY =
  /(?:^|\/)(node_modules|vendor|third[_-]party|\.tessl|__tests__|fixtures|__fixtures__|testdata)\//;

/** The directory on this path that holds other people's files or test data. */
export const foreignDirectory = (path: string): string | undefined => FOREIGN_DIRECTORY.exec(path)?.[1];

const SIDE_DIRECTORY =
  /(?:^|\/)(?:_*(?:tests?|specs?|mocks?|fixtures?|snapshots)_*|testdata|e2e|examples?|samples?|demos?|templates?|archived?|node_modules|vendor|third[_-]party)\//i;

/** Tests, examples and other people's code often mirror the names of the project's own. */
export const isSidePath = (path: string): boolean => SIDE_DIRECTORY.test(path);

/** The way from `base` to `path`. */
export function relativeTo(base: string, path: string): string {
  let [shared, up] = [base, ''];
  while (shared !== '' && !path.startsWith(`${shared}/`)) [shared, up] = [directoryOf(shared), `${up}../`];
  return up + path.slice(shared === '' ? 0 : shared.length + 1);
}
