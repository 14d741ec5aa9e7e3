// The targets of a Makefile and the recipes of a justfile.
import type { Manifest } from './manifest.js';

/** A rule's targets, with a colon that is not part of an assignment, and then its recipe. */
const MAKE_RULE = /^([^\s#:=][^\r\n#:=]{0,500})::?(?![:=])(.*(?:\r?\n\t.*)*)/gm;
const VARIABLE = /\$[({][^)}]*[)}]/g;

export function makefile(text: string): Manifest {
  const joined = text.replace(/\\\r?\n/g, ' ');
  const targets = [...joined.matchAll(MAKE_RULE)].flatMap(([, names = '', body = '']) =>
    names
      .replace(VARIABLE, '%')
      .trim()
      .split(/\s+/)
      .map((name) => [name, body] as const),
  );
  const patterns = targets.map(([name]) => name.split('%')).filter(({ length }) => length > 1);
  // A target that is all variable may be any word that a variable or a function is given.
  const isComputed = patterns.some((parts) => parts.join('') === '') || joined.includes('$(eval');
  const given = isComputed ? (joined.match(/^[^\t#\r\n]*(?:=|\$\().*/gm) ?? []).join(' ').split(/[^\w./-]+/) : [];
  return {
    scripts: new Map(targets.filter(([name]) => /^\w[\w./-]*$/.test(name))),
    hasIncludes: isComputed || /^(?:-|s)?include\s/m.test(joined),
    mayRun: (name) =>
      given.includes(name) ||
      patterns.some(
        (parts) => parts.join('') !== '' && name.startsWith(parts[0] ?? '') && name.endsWith(parts.at(-1) ?? ''),
      ),
  };
}

const JUST_RECIPE =
  /^(?:alias[ \t]+([\w-]+)[ \t]*:=|mod\??[ \t]+([\w-]+)|@?([A-Za-z_][\w-]*)(?:[ \t][^\r\n]{0,300}?)?:(?!=))(.*(?:\r?\n[ \t].*)*)/gm;

export function justfile(text: string): Manifest {
  const recipes = [...text.replace(/^(?!alias).*:=.*/gm, '').matchAll(JUST_RECIPE)];
  return {
    scripts: new Map(recipes.map(([, alias, module, recipe, body = '']) => [alias ?? module ?? recipe ?? '', body])),
    hasIncludes: /^(?:import|set fallback)\b/m.test(text),
  };
}
