import './statistics.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { parseListing } from '../../../games/manifest.ts';
import type { Result } from '../../../stats/result.ts';
import { withoutRepeats } from '../../../stats/result.ts';
import { select } from '../../../stats/statistics.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/statistics.ts';
import { useArchived } from '../../state/hooks.ts';
import { revisit, type Visit } from '../../state/past-games.ts';
import type { Services } from '../../state/services.ts';
import { Button, Done } from '../../ui/button.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { Filters, type Subject } from './filters.tsx';
import { PAGE_SIZE, Pager, PastGames } from './past-games.tsx';
import { Summary } from './summary.tsx';

/** Where in the list a review was chosen, for the screen that opens after it. */
let bookmark: { subject: Subject; page: number; id: string } | undefined;

export function StatisticsDialog(services: Services): JSX.Element {
  const { inPlay, archive, open } = services;
  const [from] = useState(bookmark);
  bookmark = undefined;
  const [subject, setSubject] = useState<Subject>(
    from?.subject ?? { listing: parseListing(inPlay.session.table.game.id) },
  );
  const [showsGames, setShowsGames] = useState(from !== undefined);
  const [wantedPage, setPage] = useState(from?.page ?? 0);
  const { listing } = subject;
  const loaded = useArchived(
    services,
    async () => ({ listing, results: await archive.results(listing.id) }),
    listing.id,
  );
  const results = useMemo(
    () => (loaded?.listing === subject.listing ? select(loaded.results, subject) : undefined),
    [loaded, subject],
  );
  const lastPage = Math.max(0, Math.ceil((results?.length ?? 0) / PAGE_SIZE) - 1);
  const page = Math.min(wantedPage, lastPage);
  const changeSubject = (next: Subject): void => {
    setSubject(next);
    setPage(0);
  };
  const onVisit = (result: Result, visit: Visit): Promise<void> =>
    revisit(services, result, visit, () => {
      bookmark = { subject, page, id: result.id };
      open('statistics');
    });
  const isLoaded = loaded !== undefined;
  useLayoutEffect(() => {
    const row = from && isLoaded && document.getElementById(`past-${from.id}`);
    if (row) row.querySelector('button')?.focus();
  }, [from, isLoaded]);

  return (
    <Dialog
      title={showsGames ? words.pastGames : words.statistics}
      class="statistics"
      onClose={() => open()}
    >
      {/* The key starts each new page from its top. */}
      <ScrollingBody
        key={showsGames ? page : 'summary'}
        name={showsGames ? words.games : words.figuresAndCharts}
      >
        <Filters
          subject={subject}
          results={loaded?.listing === listing ? loaded.results : []}
          onChange={changeSubject}
        />
        {results && showsGames && (
          <PastGames listing={listing} results={results} page={page} onVisit={onVisit} />
        )}
        {results && !showsGames && (
          <Summary results={withoutRepeats(results)} deckSize={listing.cards} />
        )}
      </ScrollingBody>
      <footer class={showsGames && lastPage > 0 ? 'paged' : undefined}>
        <Button onClick={() => setShowsGames(!showsGames)}>
          {showsGames ? common.back : words.pastGames}
        </Button>
        {showsGames && lastPage > 0 ? (
          <Pager page={page} lastPage={lastPage} onTurn={setPage} />
        ) : (
          <Done onClick={() => open()} />
        )}
      </footer>
    </Dialog>
  );
}
