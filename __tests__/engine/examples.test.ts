import { testExamples } from '../support/examples.js';

await testExamples(/^(?!tasker|handoff|freeform|context|reference)/);
