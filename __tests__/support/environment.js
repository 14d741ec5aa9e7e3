import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const BUILT_INS =
  'Array, Boolean, Error, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set, String, Symbol, WeakMap';

/** In Jest's sandbox each read of a global goes through a slow hook. A declaration of the same name is read directly. */
export default class extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    if (this.context) runInContext(`const { ${BUILT_INS} } = globalThis;`, this.context);
  }
}
