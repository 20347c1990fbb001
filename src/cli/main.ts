#!/usr/bin/env node
import { CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../input/error.ts';
import { addAutoplayCommand } from './autoplay.ts';
import { addDealCommand } from './deal.ts';
import { BAD_USAGE, fileError } from './errors.ts';
import { addHintCommand } from './hint.ts';
import { Program } from './options.ts';
import { printNotice } from './output/terminal.ts';
import { addPickCommand } from './pick.ts';
import { addPlayCommand } from './play.ts';
import { addPuzzlesCommand } from './puzzles.ts';
import { addReplayCommand } from './replay.ts';
import { addReviewCommand } from './review.ts';
import { addSolveCommand } from './solve.ts';
import { addSurveyCommand } from './survey.ts';

const program = new Program('canfield')
  .description(
    'Canfield (Demon) solitaire: play it, solve it, and measure how often it can be won.',
  )
  .version(version)
  .configureOutput({ outputError: printUsageError })
  .exitOverride()
  .example('Play in your browser', 'canfield')
  .example('Find a win for deal 4', 'canfield solve 4')
  .example("See a command's options and examples", 'canfield survey --help');
addPlayCommand(program);
addDealCommand(program);
addReplayCommand(program);
addSolveCommand(program);
addSurveyCommand(program);
addHintCommand(program);
addAutoplayCommand(program);
addPickCommand(program);
addReviewCommand(program);
addPuzzlesCommand(program);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` closes the pipe when it has had enough, which is no fault.
  if (error.code !== 'EPIPE') fail(fileError('standard output', error));
  process.exit();
});
// There is nowhere left to report a fault of standard error.
process.stderr.on('error', () => {});

try {
  await program.parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  fail(error);
}

/** Commander's own default command would also swallow the mistyped name of another. */
function withDefaultCommand(args: string[]): string[] {
  const flag = args[0]?.split('=')[0];
  const play = program.commands.find((command) => command.name() === 'play');
  const meansPlay = flag === undefined || play?.options.some(({ long }) => long === flag);
  return meansPlay ? ['play', ...args] : args;
}

function printUsageError(message: string): void {
  const line = message.trim().replace('\n(Did you mean', ' (did you mean');
  printNotice(line.endsWith('?)') ? line : `${line.replace(/\.$/, '')} (see --help)`);
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else if (error instanceof InputError) {
    printNotice(`error: ${error.message}`);
    process.exitCode = BAD_USAGE;
  } else {
    throw error;
  }
}
