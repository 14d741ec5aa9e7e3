import { afterAll } from '@jest/globals';
import fc from 'fast-check';
import { cleanUp } from './scratch.js';

fc.configureGlobal({ seed: 20_260_310 });
afterAll(cleanUp);
