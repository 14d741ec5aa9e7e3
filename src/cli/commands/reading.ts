// The commands that an agent may run in every session. They are loaded together, on demand.
export { brief } from './brief.js';
export { context } from './context.js';
export { status } from './status.js';
