import type { Searchable } from '../best-first/model.ts';
import { searchable as crescent } from './crescent.ts';
import { searchable as fortyThieves } from './forty-thieves.ts';
import { searchable as freecell } from './freecell.ts';
import { searchable as klondike } from './klondike.ts';
import { searchable as yukon } from './yukon.ts';

/** For the library and the tools. The page's coach loads one at a time. */
export const SEARCHABLES: readonly Searchable[] = [
  klondike,
  freecell,
  yukon,
  fortyThieves,
  crescent,
];
