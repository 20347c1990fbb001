// Whether a game's guide is yet to be offered, under way or over. The setting holds the guided deal's number.

import type { Session } from '../../session/session.ts';
import type { Parts } from './services.ts';

type Guiding = Parts<'preferences' | 'inPlay'>;

export function guideKey(game: string): string {
  return `guide:${game}`;
}

/** Where a tab keeps how much of a guide has been read. */
export function readingKey({ opening, deal }: Session): string {
  return `canfield-guide:${opening.game}:${deal}`;
}

export function isGuided({ preferences, inPlay }: Guiding): boolean {
  const { opening, deal } = inPlay.session;
  return preferences.value[guideKey(opening.game)] === deal && !inPlay.isStaked.value;
}

export function endGuide({ preferences, inPlay }: Guiding): void {
  preferences.change({ [guideKey(inPlay.session.opening.game)]: 'off' });
}
