import type { ArticleFacts } from '../../handling/article.ts';
import { deal, description, heading, title } from './text/compiled/article.ts';

export const facts: ArticleFacts = {
  title,
  heading,
  description,
  deal,
  survey: { winnable: 27_658, unwinnable: 2341, unknown: 1 },
  careful: 0.853,
  hasty: 0.0455,
};
