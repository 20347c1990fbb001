import type { JSX } from 'preact';
import type { SavedGame } from '../../../../formats/saved-game.ts';
import * as common from '../../../../text/compiled/common.ts';
import * as words from '../../../../text/compiled/data.ts';
import { LANGUAGES } from '../../../../text/languages.ts';
import { say, sentences } from '../../../../text/say.ts';
import type { Services } from '../../../state/services.ts';
import { changesAnything, type ImportPreview } from '../../../storage/backup/preview.ts';
import { Button, Done } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { formatDate } from '../../../ui/dates.ts';
import { ScrollingBody } from '../../../ui/dialog.tsx';
import { formatCount, formatDollars } from '../../../ui/format.ts';
import { Tiles } from '../../../ui/tiles.tsx';
import { Announced, Reasons } from './parts.tsx';
import type { Import, Proposal, Transfer } from './transfer.ts';

export function Working({ transfer, job }: { transfer: Transfer; job: string }): JSX.Element {
  return (
    <>
      <ScrollingBody name={job}>
        <Announced class="lead">{say(words.working({ job }))}</Announced>
        <progress aria-label={job} value={transfer.progress} />
      </ScrollingBody>
      <footer>
        <Button onClick={() => transfer.stop()}>{common.cancel}</Button>
      </footer>
    </>
  );
}

interface AskingProps {
  readonly transfer: Transfer;
  readonly proposal: Proposal;
}

export function Asking({ transfer, proposal }: AskingProps): JSX.Element {
  const { backup, preview, table } = proposal;
  const hasNews = changesAnything(preview);
  const date = formatDate(backup.exportedAt);
  const news = hasNews ? 'some' : table;
  const warnings = [
    preview.lossesReplaced > 0 && words.replacesLosses(preview),
    preview.damaged.length > 0 && words.someDamaged(preview.damaged),
  ].filter(Boolean);
  return (
    <>
      <ScrollingBody name={words.whatTheBackupHolds}>
        <Announced class="lead">{say(words.backupHolds({ date, news }))}</Announced>
        <Changes preview={preview} />
        {table !== 'same' && (
          <Choice
            name={words.updateTheGameInPlay}
            detail={words.updateDetail}
            checked={table === 'updated'}
            onChange={(isOn) => transfer.chooseTable(proposal, isOn ? 'updated' : 'spared')}
          />
        )}
        {hasNews && <p class="subtitle">{say(words.whatIsKept(preview))}</p>}
      </ScrollingBody>
      <footer>
        {warnings.length > 0 && <p id="import-warning">{say(sentences(...warnings))}</p>}
        <Button onClick={() => transfer.stop()}>{hasNews ? common.cancel : common.back}</Button>
        {hasNews && (
          <Button
            primary
            aria-describedby={warnings.length > 0 ? 'import-warning' : undefined}
            onClick={() => transfer.confirm(proposal)}
          >
            {words.importAction}
          </Button>
        )}
      </footer>
    </>
  );
}

export function Imported({ backup, preview, ...services }: Services & Import): JSX.Element {
  const { inPlay, switcher, archive, open } = services;
  const onTable = inPlay.session.table.game.id;
  const theirs = backup.state.get(`current:${onTable}`);
  const unfinished = [...preview.added, ...preview.advanced].find(
    ({ id, game, outcome }) =>
      id === theirs && game === onTable && id !== inPlay.attempt.id && outcome === 'open',
  );
  const goOn = async (): Promise<void> => {
    const attempt = await archive.attempt(unfinished?.id).catch(() => undefined);
    open();
    if (attempt) switcher.resume(attempt);
  };
  return (
    <>
      <ScrollingBody name={words.whatWasImported}>
        <Announced class="lead">{words.imported}</Announced>
        {unfinished && <p class="subtitle">{say(words.inTheMiddle(unfinished))}</p>}
        <Changes preview={preview} />
      </ScrollingBody>
      <footer>
        {unfinished && <Button onClick={goOn}>{words.continueThatGame}</Button>}
        <Done onClick={() => open()} />
      </footer>
    </>
  );
}

function Changes({ preview }: { preview: ImportPreview }): JSX.Element {
  const { added, advanced, takings, puzzles, drafts, settings, damaged } = preview;
  const counting = added.filter(({ mode }) => mode !== 'practice');
  const ending = (outcome: SavedGame['outcome']): number =>
    counting.filter((saved) => saved.outcome === outcome).length;
  const rows: [count: number, name: string][] = [
    [ending('won'), words.gamesWon],
    [ending('lost') + ending('shown'), words.otherFinishedGames],
    [ending('open'), words.gamesStillOpen],
    [added.length - counting.length, words.practiceGames],
    [advanced.length, words.gamesPlayedFurther],
    [drafts, words.drafts],
    [puzzles, words.puzzles],
    [settings.size, words.settings],
  ];
  const shown = rows.flatMap(([count, name]) => (count ? [[name, formatCount(count)]] : []));
  const language = LANGUAGES.find(({ id }) => id === preview.language);
  if (language) shown.push([words.language, language.name]);
  if (takings !== 0) shown.push([words.casinoBankroll, formatDollars(takings)]);
  return (
    <>
      {shown.length > 0 && <Tiles class="changes" figures={Object.fromEntries(shown)} />}
      {damaged.length > 0 && (
        <div class="set-aside">
          <p>{say(words.keptApart(damaged))}</p>
          <Reasons records={damaged} />
        </div>
      )}
    </>
  );
}
