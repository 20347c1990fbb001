import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as words from '../../../text/compiled/article.ts';
import type { Services } from '../../state/services.ts';
import { THIS_PAGE } from '../../state/this-page.ts';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { Article, type ArticleText, loadArticle } from './article.tsx';

/** The article of the game on the table. */
export function ArticleDialog({ inPlay, notices, open }: Services): JSX.Element {
  const { table } = inPlay.session;
  const [text, setText] = useState<ArticleText>();
  useEffect(() => {
    loadArticle(table).then(setText, () => {
      open();
      notices.fail();
    });
  }, [table, notices, open]);
  return (
    <Dialog title={table.game.name} class="help" onClose={() => open()}>
      <ScrollingBody name={words.aboutThisGame}>
        {text && (
          <>
            <p class="article-heading">{text.facts.heading}</p>
            <Article {...text} language={THIS_PAGE.language} root={THIS_PAGE.root} />
          </>
        )}
      </ScrollingBody>
    </Dialog>
  );
}
