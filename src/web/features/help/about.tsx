import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameHelp } from '../../../handling/help.ts';
import type { Game } from '../../../rules/game.ts';
import { unfoldArticle } from '../../state/own-article.ts';
import { THIS_PAGE } from '../../state/site.ts';
import { Article } from './article.tsx';

/** The article of the game on the table: the page's own, if that is the one. */
export function About({ game, facts }: { game: Game; facts: GameHelp }): JSX.Element {
  const own = document.getElementById('article');
  if (own) return <Unfolded page={own} />;
  return (
    <>
      <p class="article-heading">{facts.heading}</p>
      <Article game={game} facts={facts} language={THIS_PAGE.language} root={THIS_PAGE.root} />
    </>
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
