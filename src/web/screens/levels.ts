import type { Settings } from '../state/settings.ts';

interface LevelOption {
  readonly id: Settings['level'];
  readonly name: string;
  readonly summary: string;
}

export const LEVEL_OPTIONS: readonly LevelOption[] = [
  { id: 'easy', name: 'Easy', summary: 'Can be won, often without planning.' },
  { id: 'normal', name: 'Normal', summary: 'Can be won, if you take some care.' },
  { id: 'hard', name: 'Hard', summary: 'Can be won, if you plan well ahead.' },
  { id: 'random', name: 'Random', summary: 'A plain shuffle. It may be unwinnable.' },
];

export function levelName(level: string | null): string | undefined {
  return LEVEL_OPTIONS.find(({ id }) => id === level)?.name;
}
