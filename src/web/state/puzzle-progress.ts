import {
  mergeProgress,
  PROGRESS_KEY,
  type PuzzleProgress,
  parseProgress,
} from '../../formats/puzzle-progress.ts';
import type { Archive } from '../storage/archive.ts';

/** Changes take turns, or one could undo another. */
let changing: Promise<void> = Promise.resolve();

export async function readProgress(archive: Archive): Promise<PuzzleProgress> {
  await changing;
  return parseProgress(await archive.state(PROGRESS_KEY));
}

/** Adds to what is stored, which another tab may have added to as well. */
export function changeProgress(archive: Archive, news: PuzzleProgress): Promise<void> {
  changing = changing.then(async () => {
    const stored = parseProgress(await archive.state(PROGRESS_KEY));
    archive.write({ state: { [PROGRESS_KEY]: mergeProgress(news, stored) } });
  });
  return changing;
}
