import { type HelpSection, type Odds, story } from '../../handling/help.ts';
import { adviceFor, rulesFor } from '../canfield/help.ts';
import type { CanfieldPosition } from '../canfield/rules/position.ts';
import * as words from './text/compiled/help.ts';

export function help(position: CanfieldPosition): HelpSection[] {
  return [...rulesFor(position), ...adviceFor(position), story(words.storyTitle, words.story)];
}

export { deal, description, heading, title } from './text/compiled/article.ts';

export const odds: Odds = {
  survey: { winnable: 8725, unwinnable: 11_275, unknown: 0 },
};
