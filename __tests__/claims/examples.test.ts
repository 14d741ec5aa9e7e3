import { testExamples } from '../support/examples.js';

await testExamples(/^reference\//);
