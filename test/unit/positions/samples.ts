import { parseRecords } from '../../../src/index.ts';
import { fixture } from '../wins.ts';

export const sample = (name) => fixture(`positions/${name}`);
export const fieldsOf = (name) => JSON.parse(sample(name));
export const recordOf = (name, defaults = {}) => parseRecords(sample(name), defaults)[0];
