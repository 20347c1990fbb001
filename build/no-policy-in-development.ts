import type { Plugin } from 'vite';

/** The development server injects styles and opens a socket, which the page's policy forbids. */
export function noPolicyInDevelopment(): Plugin {
  return {
    name: 'no-policy-in-development',
    apply: 'serve',
    transformIndexHtml: (html) =>
      html.replace(/<meta\s+http-equiv="Content-Security-Policy".*?>/s, ''),
  };
}
