import type { Browser } from '@playwright/test';
import type { Host } from '../../test/browser/host.ts';
import type { Figure } from './figure.ts';
import { Visitor } from './visitor.ts';

/** In deal 1: to a foundation, to a column, and to where the card cannot go. */
const DRAGS = [
  ['JH', 'fH'],
  ['2C', 't2'],
  ['KH', 't4'],
  ['9H', 'fS'],
] as const;

/** From the press until just before the drop. No move is made, so the clock's ticks do not count. */
export async function measureDragging(browser: Browser, host: Host): Promise<Figure[]> {
  const visitor = await Visitor.arrive(browser);
  await visitor.open(`${host.address}?deal=1`);
  let layouts = 0;
  for (const [card, pile] of DRAGS) {
    await visitor.settle();
    await visitor.find(`[data-card="${card}"]`);
    const before = await visitor.metric('LayoutCount');
    await visitor.carry(`[data-card="${card}"]`, pile);
    await visitor.find(`.held[data-card="${card}"]`);
    layouts += (await visitor.metric('LayoutCount')) - before;
    await visitor.letGo('touchCancel');
  }
  await visitor.page.close();
  return [{ name: `Layouts in ${DRAGS.length} drags`, value: layouts, unit: '', most: 0 }];
}
