import { loadCatalogue } from '../../src/coach/catalogue/load.ts';
import { RULES } from './helpers.ts';

/** Canfield's catalogues, by rule set. */
export const GRADED = Object.fromEntries(
  await Promise.all(RULES.map(async (rules) => [rules, await loadCatalogue('canfield', rules)])),
);
