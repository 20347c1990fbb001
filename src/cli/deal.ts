import type { Command } from 'commander';
import { dealOf, openingOf } from '../formats/record.ts';
import { openInput } from './input/records.ts';
import { addInputCommand, type CommonOptions, examples } from './options.ts';
import { showTitle } from './output/format.ts';
import { showPosition } from './output/position.ts';
import { mapBatches, type Presentation, type Result, report } from './output/report.ts';

const PRESENTATION: Presentation<Result> = {
  json: ({ record }) => (record.position ? {} : { layout: dealOf(record) }),
  detail: ({ record }) => [showTitle(record), ...showPosition(openingOf(record))],
};

export function addDealCommand(program: Command): void {
  addInputCommand(program, 'deal')
    .summary('show a deal')
    .description(
      'Show a deal or a position with all its cards. Piles read from bottom to top, and brackets enclose the ' +
        'cards that lie face down. --json adds "layout", or gives a "position" in standard form.',
    )
    .addHelpText(
      'after',
      examples(
        ['canfield deal 1', 'Look at deal 1'],
        ['canfield deal --deals 1-100 --json > deals.jsonl', 'Write a hundred layouts to a file'],
      ),
    )
    .action(deal);
}

async function deal(source: string | undefined, options: CommonOptions): Promise<void> {
  const results = mapBatches(openInput(source, options).batches, (record) => ({ record }));
  await report(results, PRESENTATION, options);
}
