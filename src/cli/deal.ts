import { dealOf, openingOf } from '../formats/record.ts';
import { openInput } from './input.ts';
import type { Program } from './options.ts';
import { showTitle } from './output/format.ts';
import { showPosition } from './output/position.ts';
import { type Presentation, type Result, reportQuick } from './output/report.ts';

const PRESENTATION: Presentation<Result> = {
  json: ({ record }) => (record.position ? {} : { layout: dealOf(record) }),
  detail: ({ record }) => [showTitle(record), ...showPosition(openingOf(record))],
};

export function addDealCommand(program: Program): void {
  program
    .command('deal')
    .withInput()
    .summary('show a deal')
    .description(
      'Show a deal or a position with all its cards. Piles read from bottom to top, and brackets enclose the ' +
        'cards that lie face down. --json adds "layout", or gives a "position" in standard form.',
    )
    .example('Look at deal 1', 'canfield deal 1')
    .example(
      'Write a hundred layouts to a file',
      'canfield deal --deals 1-100 --json > deals.jsonl',
    )
    .action((source, options) =>
      reportQuick(openInput(source, options), PRESENTATION, options, (record) => ({ record })),
    );
}
