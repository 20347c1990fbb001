import { type CanfieldListing, joinFamily, type Spec } from './spec.ts';
import * as words from './text/compiled/listing.ts';

const CLASSIC: Spec = {
  draw: 3,
  passes: 'any',
  build: 'colours',
  move: 'runs',
  gaps: 'wait',
  back: 'yes',
  base: 'open',
  reserve: 'down',
};
const ANY_SUIT: Spec = { ...CLASSIC, build: 'any', gaps: 'fill', back: 'no' };
const TRADITIONAL: Spec = { ...CLASSIC, gaps: 'fill', back: 'no', base: 'closed' };
const STRICT: Spec = { ...TRADITIONAL, move: 'columns' };
const SUPERIOR: Spec = { ...CLASSIC, gaps: 'free', back: 'no', reserve: 'up' };
const RAINBOW: Spec = { ...ANY_SUIT, draw: 1, passes: 1 };
const SARATOGA: Spec = { ...STRICT, draw: 1, passes: 1 };

export const listing: CanfieldListing = joinFamily({
  id: 'canfield',
  name: words.name,
  summary: words.summary,
  ruleSets: [
    { id: 'classic', name: words.classic, summary: words.classicSummary, ...CLASSIC },
    { id: 'any-suit', name: words.anySuit, summary: words.anySuitSummary, ...ANY_SUIT },
    {
      id: 'traditional',
      name: words.traditional,
      summary: words.traditionalSummary,
      ...TRADITIONAL,
    },
    { id: 'strict', name: words.strict, summary: words.strictSummary, ...STRICT },
    { id: 'superior', name: words.superior, summary: words.superiorSummary, ...SUPERIOR },
    { id: 'rainbow', name: words.rainbow, summary: words.rainbowSummary, ...RAINBOW },
    {
      id: 'saratoga',
      name: words.saratoga,
      summary: words.saratogaSummary,
      hasNoLevels: true,
      ...SARATOGA,
    },
  ],
});
