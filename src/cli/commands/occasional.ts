// The commands that write, or are seldom run. They are loaded together, on demand.
export { explain } from './explain.js';
export { init } from './init.js';
export { create } from './new.js';
export { resume } from './resume.js';
export { scenario } from './scenario.js';
export { show } from './show.js';
export { stamp } from './stamp.js';
