// Words and sounds for what happens on the table. None of it is needed before the first move.
import { cardsUp, isWon, lastTurn, type Session } from '../../../session/session.ts';
import { sayAloud } from '../../../text/say.ts';
import type { Change } from '../../table/scene.ts';
import { announce } from '../../ui/announcer.tsx';
import { narrate, readTable } from './narration.ts';
import { playSound, type Sound } from './sounds.ts';

export interface Happening {
  readonly before: Session;
  readonly after: Session;
  readonly change: Change;
  readonly isStaked: boolean;
  readonly isAudible: boolean;
  /** A dialog was open, and nothing behind one is heard until it has gone. */
  readonly wasCovered: boolean;
}

const DIALOG_GONE_MS = 250;

export function tell(happening: Happening): void {
  const { before, after, change, isStaked, isAudible, wasCovered } = happening;
  const text = sayAloud(narrate(before, after, change, isStaked));
  if (text && wasCovered) setTimeout(() => announce(text), DIALOG_GONE_MS);
  else if (text) announce(text);
  if (isAudible && change.kind !== 'resume') playSound(soundOf(happening));
}

export function tellTable(session: Session): void {
  announce(sayAloud(readTable(session)));
}

export { playSound };

function soundOf({ before, after, change }: Happening): Sound {
  if (change.kind === 'deal') return 'deal';
  if (change.kind === 'undo') return 'undo';
  if (isWon(after)) return 'win';

  if (cardsUp(after) > cardsUp(before)) return 'up';
  return lastTurn(after).moves[0]?.kind === 'pile' ? 'draw' : 'place';
}
