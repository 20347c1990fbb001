import { Download, ShieldAlert, ShieldCheck, Upload } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as words from '../../../../text/compiled/data.ts';
import * as keepingWords from '../../../../text/compiled/keeping.ts';
import type { Fixed } from '../../../../text/message.ts';
import { say, sentences } from '../../../../text/say.ts';
import type { Services } from '../../../state/services.ts';
import type { Trouble } from '../../../storage/archive.ts';
import { type Holdings, readHoldings } from '../../../storage/backup/holdings.ts';
import { Button, Icon, useFilePicker } from '../../../ui/button.tsx';
import { RowButton } from '../../../ui/choice.tsx';
import { formatCount } from '../../../ui/format.ts';
import { useLoaded } from '../../../ui/hooks.ts';
import { safariForgets } from '../../../ui/safari.ts';
import { Tiles } from '../../../ui/tiles.tsx';
import { Announced, Reasons } from './parts.tsx';
import { canSend } from './saving-files.ts';
import type { Outcome, Transfer } from './transfer.ts';

const TROUBLES: Record<Trouble, Fixed> = {
  blocked: words.blocked,
  full: words.full,
  newer: words.newer,
};

type OverviewProps = Services & Outcome & { readonly transfer: Transfer };

export function Overview({ archive, transfer, note, problem, file }: OverviewProps): JSX.Element {
  const [fileInput, askForFile] = useFilePicker((file) => transfer.check(file));
  const trouble = archive.trouble.value;
  const read = async (): Promise<Holdings> => readHoldings(await archive.connect());
  // If storage cannot be read, `trouble` says why.
  const holdings = useLoaded(() => archive.flushed().then(read), [archive.version.value]);

  return (
    <>
      {problem && <Announced class="outcome problem">{problem}</Announced>}
      {note && (
        <Announced key={note} class="outcome">
          {note}
        </Announced>
      )}
      {file && canSend(file) && (
        <Button primary onClick={() => transfer.send(file)}>
          {words.saveOrSendTheFile}
        </Button>
      )}
      {trouble ? <p class="outcome problem">{TROUBLES[trouble]}</p> : <Amounts {...holdings} />}
      <div class="ways">
        <RowButton
          icon={Download}
          name={words.exportAction}
          detail={words.exportDetail}
          act={() => transfer.exportAll()}
          disabled={trouble === 'newer'}
        />
        <RowButton
          icon={Upload}
          name={words.importAction}
          detail={words.importDetail}
          act={askForFile}
          disabled={trouble === 'newer' || trouble === 'blocked'}
        />
      </div>
      {fileInput}
      {holdings && holdings.damaged.length > 0 && (
        <div class="set-aside">
          <p>{say(words.setAside(holdings.damaged))}</p>
          <Reasons records={holdings.damaged} />
          <Button onClick={() => transfer.exportDamaged(holdings.damaged)}>
            {words.exportDamagedRecords}
          </Button>
        </div>
      )}
      {holdings && !trouble && <Keeping isPersistent={holdings.isPersistent} />}
    </>
  );
}

function Amounts({ finished, unfinished, bytes }: Partial<Holdings>): JSX.Element {
  const figures = {
    [say(words.played({ count: finished ?? 0 }))]:
      finished === undefined ? '–' : formatCount(finished),
    [words.stillOpen]: unfinished === undefined ? '–' : formatCount(unfinished),
    [words.spaceUsed]: bytes === undefined ? '–' : formatBytes(bytes),
  };
  return <Tiles figures={figures} />;
}

function formatBytes(bytes: number): string {
  if (bytes < 999_500) return say(words.kilobytes({ size: Math.ceil(bytes / 1000) }));
  return say(words.megabytes({ size: Number((bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)) }));
}

/** Whether the browser may clear the games to make room. */
function Keeping({ isPersistent }: { isPersistent: boolean }): JSX.Element {
  const [answer, setAnswer] = useState<boolean>();
  const ask = async (): Promise<void> => setAnswer(await navigator.storage.persist());
  const isKept = answer ?? isPersistent;
  const forgets = safariForgets();
  // Asking is of no use there: in a tab, Safari always says no.
  if (forgets === 'when-closed' || (forgets && !isKept))
    return <Forgetful isFramed={forgets === 'when-closed'} />;
  const icon = isKept ? ShieldCheck : ShieldAlert;
  return (
    <div class="keeping">
      <Icon of={icon} class={isKept ? 'kept' : undefined} />
      <p role="status">
        {answer === false ? words.refused : words.onlyHere}{' '}
        {isKept ? words.willKeep : words.mayClear}
      </p>
      {!isKept && navigator.storage?.persist !== undefined && (
        <Button onClick={ask}>{words.askTheBrowserToKeepThem}</Button>
      )}
    </div>
  );
}

function Forgetful({ isFramed }: { isFramed: boolean }): JSX.Element {
  const hasTouch = navigator.maxTouchPoints > 0;
  const text = isFramed
    ? sentences(keepingWords.forgetsWhenFramed, words.howToLeaveFrame)
    : sentences(keepingWords.deletesInAWeek, words.howToKeep({ hasTouch }));
  return (
    <div class="keeping">
      <Icon of={ShieldAlert} />
      <p>{say(text)}</p>
      {isFramed && (
        <a class="button" href={location.href} target="_blank" rel="noopener">
          {words.openOwnPage}
        </a>
      )}
    </div>
  );
}
