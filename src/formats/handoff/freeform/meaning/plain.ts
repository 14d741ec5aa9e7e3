const FENCE = /(^[ \t]*(?:```|~~~)[^]*?(?:^[ \t]*(?:```|~~~).*|(?![^])))/m;
/** Code comes first, so that marks inside it are left alone. */
const CODE_OR_BOLD = /`[^`\n]+`|(?<![\w/*])\*\*(?=[^\s*/])((?:`[^`\n]+`|[^*`]){1,400})\*\*/g;
/** A line break inside a sentence, and not one before a bullet or indented code. */
const WRAP = /(?<=[^\s\\]) ?\n {0,3}(?=[^\s\d*+$-])/g;
const MAX_LENGTH = 8000;

const plainProse = (prose: string): string =>
  prose.replace(CODE_OR_BOLD, (whole, bold: string | undefined) => bold ?? whole).replace(WRAP, ' ');

/** Markdown without bold marks and wrapped lines. Code stays exactly as it is written. */
export const plain = (markdown: string): string =>
  markdown
    .slice(0, MAX_LENGTH)
    .split(FENCE)
    .map((piece, index) => (index % 2 === 0 ? plainProse(piece) : piece))
    .join('')
    .trim();
