import { effect } from '@preact/signals';
import { MANIFEST } from '../../../games/manifest.ts';
import { isFinished } from '../../../stats/statistics.ts';
import * as words from '../../../text/compiled/keeping.ts';
import type { Services } from '../../state/services.ts';
import { forgetsInAWeek } from '../../storage/safari.ts';

/** Enough finished games that their loss would be felt. */
const WORTH_KEEPING = 5;
const TOLD = 'warned:deletion';

/** Warns once, at the start of a game, where the browser will delete a history worth keeping. */
export function adviseOnKeeping({ notices, inPlay, archive, open }: Services): void {
  if (!forgetsInAWeek()) return;
  const advise = async (): Promise<void> => {
    if (await archive.state(TOLD)) return;
    const results = await Promise.all(MANIFEST.map(({ id }) => archive.results(id)));
    if (results.flat().filter(isFinished).length < WORTH_KEEPING || notices.message.value) return;
    notices.tell(words.deletesInAWeek, { name: words.keepThem, act: () => open('data') });
    archive.write({ state: { [TOLD]: true } });
  };
  effect(() => {
    if (inPlay.session.turns.length === 0) advise().catch(() => {});
  });
}
