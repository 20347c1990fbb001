export type Level = 'easy' | 'normal' | 'hard';

export const LEVELS: readonly Level[] = ['easy', 'normal', 'hard'];
