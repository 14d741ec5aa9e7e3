import { testExamples } from '../../../support/examples.js';

// A staged file has no age, so freeform/old is tested in checks.test.ts.
await testExamples(/^freeform\/(?!old$)/);
