type Commentary = typeof import('./commentary.ts');

let loading: Promise<Commentary> | undefined;

/** Calls on the commentary, fetching it first if need be. The game plays on without it. */
export function withCommentary(use: (commentary: Commentary) => void): void {
  loading ??= import('./commentary.ts');
  loading.then(use, () => {
    loading = undefined;
  });
}
