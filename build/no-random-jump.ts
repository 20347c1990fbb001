import type { Plugin } from 'vite';

const JUMP_METHOD = /^\tjump\(\) \{.*?^\t\}/ms;

/**
 * The shuffle never calls its generator's `jump`, whose table is 3 KB even when compressed. A
 * bundler cannot drop a method, but with the method gone it drops the table.
 */
export function noRandomJump(): Plugin {
  return {
    name: 'no-random-jump',
    apply: 'build',
    transform: {
      filter: { id: /pure-rand.*mersenne\.js$/ },
      handler(code) {
        if (!JUMP_METHOD.test(code)) throw new Error('The random generator has changed shape');
        return { code: code.replace(JUMP_METHOD, ''), map: null };
      },
    },
  };
}
