// Whether a game's guide is yet to be offered, under way or over. The setting holds the guided deal's number.

import type { Parts } from './services.ts';

type Guiding = Parts<'preferences' | 'inPlay'>;

export function guideKey(game: string): string {
  return `guide:${game}`;
}

export function isGuided({ preferences, inPlay }: Guiding): boolean {
  const { opening, deal } = inPlay.session;
  return preferences.value[guideKey(opening.game)] === deal && !inPlay.isStaked.value;
}

export function endGuide({ preferences, inPlay }: Guiding): void {
  preferences.change({ [guideKey(inPlay.session.opening.game)]: 'off' });
}
