import type { ArticleFacts } from '../../handling/article.ts';
import { deal, description, heading, title } from './text/compiled/article.ts';

export const facts: ArticleFacts = {
  title,
  heading,
  description,
  deal,
  survey: { winnable: 138, unwinnable: 2, unknown: 160 },
};
