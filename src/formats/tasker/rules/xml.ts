import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { defineFaultRule, defineRule, type Example, fileExample } from '../../../model/rule.js';
import { isDecodedWhole } from '../../../parse/decode.js';
import { quote } from '../../../text/phrases.js';
import { NOT_AN_EXPORT } from '../read/export.js';
import type { ExportSubject } from '../subject.js';
import * as x from './examples.js';

export const notAnExport = defineFaultRule({
  id: NOT_AN_EXPORT,
  severity: 'critical',
  reason: 'Tasker imports only XML whose root is TaskerData. Anything else is most often a saved web page.',
  recovery: `Export {file} from Tasker again, or wrap its content in ${x.ROOT}.`,
  bad: () => fileExample('a.tsk.xml', '<html><body>a.tsk.xml</body></html>'),
  good: x.goodRoot,
});

const declaring = (encoding: string): Example => {
  const declaration = `<?xml version="1.0" encoding="${encoding}"?>`;
  return x.exportExample('a.tsk.xml', declaration, x.task(), declaration + x.ROOT);
};

function fitsBytes(declared: string, { file: { bytes }, text }: ExportSubject): boolean {
  const saysUtf16 = /^(?:utf-?16|ucs-?2|unicode$)/i.test(declared);
  if (isUtf16(bytes) || saysUtf16) return isUtf16(bytes) && saysUtf16;
  // ASCII is the same in the other encodings, and bytes that are not UTF-8 have a rule of their own.
  return /^utf-?8$/i.test(declared) || !/[\u0080-\uffff]/.test(text) || !isDecodedWhole(bytes, text);
}

const isUtf16 = (bytes: Uint8Array): boolean => getBOMEncoding(bytes)?.startsWith('utf-16') ?? false;

export const declaredEncoding = defineRule<ExportSubject>({
  id: 'tasker/declared-encoding',
  group: 'xml',
  severity: 'warning',
  reason: 'A reader that believes the XML declaration refuses the file or garbles its text.',
  recovery: 'Save {file} as UTF-8, and declare encoding="UTF-8" or delete the declaration.',
  bad: () => declaring('UTF-16'),
  good: () => declaring('UTF-8'),
  *check(subject) {
    const { declaredEncoding: declared, text, file } = subject;
    if (declared === undefined || fitsBytes(declared, subject)) return;
    yield {
      message: `the file is in ${isUtf16(file.bytes) ? 'UTF-16' : 'UTF-8'}, but declares ${quote(declared)}`,
      at: { start: 0, end: text.indexOf('>') + 1 },
    };
  },
});
