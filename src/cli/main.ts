#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../cards/input-error.ts';
import { addPlayCommand } from './play.ts';

const BAD_USAGE = 2;

const program = new Command('canfield')
  .description('Canfield (Demon) solitaire')
  .version(version)
  .exitOverride();
addPlayCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else if (error instanceof InputError) {
    console.error(`error: ${error.message}`);
    process.exitCode = BAD_USAGE;
  } else {
    throw error;
  }
}
