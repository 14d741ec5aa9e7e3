// Rewrites what stands between <!-- generated:NAME --> and <!-- end --> in the README and under docs/.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { reference } from './docs/reference.js';
import { samples } from './docs/samples.js';

const blocks = new Map(Object.entries({ ...(await reference()), ...samples() }));
const unused = new Set(blocks.keys());

const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
for (const filepath of ['README.md', ...pages.map((name) => `docs/${name}`)]) {
  const filled = readFileSync(filepath, 'utf8').replace(
    /^<!-- generated:(\S+) -->$[^]*?^<!-- end -->$/gm,
    (_, name: string) => {
      const block = blocks.get(name);
      if (block === undefined) throw new Error(`${filepath} asks for the unknown block "${name}"`);
      unused.delete(name);
      return `<!-- generated:${name} -->\n\n${block}\n\n<!-- end -->`;
    },
  );
  writeFileSync(filepath, await format(filled, { ...(await resolveConfig(filepath)), filepath }));
}
if (unused.size > 0) throw new Error(`No page shows these blocks: ${[...unused].join(', ')}`);
