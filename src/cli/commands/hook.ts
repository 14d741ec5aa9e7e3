import { GateError } from '../../model/errors.js';

export function hook(): Promise<number> {
  throw new GateError('hook is not built yet');
}
