// A host serves 404.html at any depth, where no relative link holds, so it needs no other file.

import { allowing, type Edition, filled, withFirstPaint } from './page.ts';

const STYLE = `
body { max-width: 30rem; margin: 25vh auto 0; padding: 0 1.5rem; background: #0a2a1d; color: #f6f0df; font: 1.125rem/1.4 Georgia, serif; text-align: center }
h1 { font-size: 1.75rem; line-height: 1.2 }
a { display: inline-block; margin-top: 0.5rem; padding: 0.75rem 1.5rem; border-radius: 0.625rem; background: #e2c077; color: #24190a; font-weight: 700; text-decoration: none }
`;

/** first-paint.js shows the visitor's language, and points the link at the root that it finds. */
export function notFoundPage(editions: readonly Edition[], site: URL | undefined): string {
  const home = site?.pathname ?? '/';
  const languages = editions.map(({ pages }) => pages[0].language);
  const messages = editions.map(({ words, pages: [{ language }] }, index) =>
    filled(
      `<main id="{language}" lang="{language}"${index === 0 ? '' : ' hidden'}><h1>{notFound}</h1><p>{notFoundDetail}</p><a href="{home}">{toTheGame}</a></main>`,
      { ...words, language, home },
    ),
  );
  return withFirstPaint(`<!doctype html>
<html id="not-found" lang="${languages[0]}" data-languages="${languages.join(' ')}">
<meta charset="utf-8" />
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self'; style-src ${allowing(STYLE)}; img-src 'self'; base-uri 'none'; form-action 'none'" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="robots" content="noindex" />
${filled('<title>{notFound}</title>', { ...editions[0]?.words })}
<style>${STYLE}</style>
${messages.join('\n')}
<!-- first-paint.js -->
</html>
`);
}
