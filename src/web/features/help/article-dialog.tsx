import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { importHelp } from '../../../games/manifest.ts';
import * as words from '../../../text/compiled/article.ts';
import { closeAndFail } from '../../state/hooks.ts';
import { unfoldArticle } from '../../state/own-article.ts';
import type { Services } from '../../state/services.ts';
import { THIS_PAGE } from '../../state/site.ts';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Article } from './article.tsx';

/** The article of the game on the table: the page's own, if that is the one. */
export function ArticleDialog(services: Services): JSX.Element {
  const { id, name } = services.inPlay.session.table.game;
  const own = document.getElementById('article');
  return (
    <Dialog title={name} class="help" onClose={() => services.open()}>
      <ScrollingBody name={words.aboutThisGame}>
        {own ? <Unfolded page={own} /> : <Loaded key={id} {...services} />}
      </ScrollingBody>
    </Dialog>
  );
}

function Unfolded({ page }: { page: HTMLElement }): JSX.Element {
  const heading = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => unfoldArticle(page, heading.current as Element), [page]);
  return (
    <p ref={heading} class="article-heading">
      {page.querySelector('h1')?.textContent}
    </p>
  );
}

function Loaded(services: Services): JSX.Element | null {
  const { game } = services.inPlay.session.table;
  const facts = useLoaded(
    () => importHelp(game.id),
    [game],
    (error) => closeAndFail(services, error),
  );
  if (!facts) return null;
  return (
    <>
      <p class="article-heading">{facts.heading}</p>
      <Article game={game} facts={facts} language={THIS_PAGE.language} root={THIS_PAGE.root} />
    </>
  );
}
