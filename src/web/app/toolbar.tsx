import { Coins, Lightbulb, Menu, Redo2, SquarePlus } from 'lucide';
import type { JSX } from 'preact';
import { canRedo, canUndo, isWon } from '../../session/session.ts';
import * as common from '../../text/compiled/common.ts';
import * as words from '../../text/compiled/frame.ts';
import type { Services } from '../state/services.ts';
import { RestartTool, Tool, UndoTool } from '../ui/button.tsx';

export function Toolbar({ inPlay, switcher, hints, open }: Services): JSX.Element {
  const { session } = inPlay;
  const isStaked = inPlay.isStaked.value;
  return (
    <nav class="toolbar" aria-label={words.game}>
      <Tool icon={SquarePlus} name={common.newGameTool} act={() => open('new-game')} />
      {inPlay.current.value.mode === 'casino' ? (
        <Tool
          icon={Coins}
          name={isStaked ? words.cashOut : common.casino}
          act={() => open('casino')}
        />
      ) : (
        <RestartTool act={() => switcher.restart()} disabled={session.turns.length === 0} />
      )}
      <UndoTool act={() => inPlay.undo()} disabled={isStaked || !canUndo(session)} />
      <Tool
        icon={Redo2}
        name={words.redo}
        repeats
        act={() => inPlay.redo()}
        disabled={!canRedo(session)}
      />
      <Tool
        icon={Lightbulb}
        name={words.hint}
        act={() => hints.ask()}
        disabled={isStaked || isWon(session)}
      />
      <Tool icon={Menu} name={words.menu} act={() => open('menu')} />
    </nav>
  );
}
