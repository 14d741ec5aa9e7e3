// The commands that no hook runs. They are loaded together, on demand.
export { brief } from './brief.js';
export { context } from './context.js';
export { explain } from './explain.js';
export { init } from './init.js';
export { create } from './new.js';
export { resume } from './resume.js';
export { scenario } from './scenario.js';
export { show } from './show.js';
export { stamp } from './stamp.js';
export { status } from './status.js';
