import type { Plugin } from 'vite';

const FIRST_DEALS = /canfield\/deals\/classic\/easy\.ts$/;

/** A first visit deals from these. Named in the page, they arrive with its script and not after it. */
export function firstDeals(): Plugin {
  return {
    name: 'first-deals',
    apply: 'build',
    transformIndexHtml(_, { bundle = {} }) {
      const chunk = Object.values(bundle).find(
        (file) => file.type === 'chunk' && FIRST_DEALS.test(file.facadeModuleId ?? ''),
      );
      if (!chunk) throw new Error('The graded deals of the first visit have moved');
      const attrs = { rel: 'modulepreload', crossorigin: true, href: `./${chunk.fileName}` };
      return [{ tag: 'link', attrs, injectTo: 'head' }];
    },
  };
}
