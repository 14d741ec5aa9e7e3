import picomatch from 'picomatch';

export type Matcher = (path: string) => boolean;

/** A directory's name matches all that is in it, and a leading `!` takes paths out again. */
export function compileGlobs(globs: readonly string[]): Matcher {
  const compile = (list: readonly string[]): Matcher => {
    const bare = list.map((glob) => glob.replace(/^!?\.?\/?(?<!\.)|\/$/g, '') || '**');
    return picomatch(
      bare.flatMap((glob) => (/[*?]/.test(glob.slice(glob.lastIndexOf('/') + 1)) ? glob : [glob, `${glob}/**`])),
      { dot: true, windows: false },
    );
  };
  const wanted = compile(globs.filter((glob) => !glob.startsWith('!')));
  const unwanted = compile(globs.filter((glob) => glob.startsWith('!')));
  return (path) => wanted(path) && !unwanted(path);
}
