import type { ArticleFacts } from '../../handling/article.ts';
import { deal, description, heading, title } from './text/compiled/article.ts';

export const facts: ArticleFacts = {
  title,
  heading,
  description,
  deal,
  survey: { winnable: 16_248, unwinnable: 3595, unknown: 157 },
  careful: 0.44,
};
