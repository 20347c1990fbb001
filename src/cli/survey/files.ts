import {
  appendFileSync,
  closeSync,
  createReadStream,
  fstatSync,
  openSync,
  readSync,
  truncateSync,
} from 'node:fs';
import { decode, encodingOf } from '../../formats/encoding.ts';
import { InputError } from '../../input/error.ts';
import type { VerdictCounts } from '../../stats/winnable-interval.ts';
import { fileError } from '../errors.ts';
import { nameOf, readText } from '../input.ts';
import { type CommonOptions, chosenRules, type DealRange, type GameAndRules } from '../options.ts';
import { KnownVerdicts } from './known-verdicts.ts';
import { readVerdictLines, type VerdictLine } from './verdict-lines.ts';

/** The verdicts under one game's rule set. */
export type Tally = GameAndRules & { readonly counts: VerdictCounts };

/** Sums surveys' files, counting each deal once. They must all be of one rule set. */
export async function sumFiles(sources: readonly string[], options: CommonOptions): Promise<Tally> {
  const known = new KnownVerdicts();
  let subject: GameAndRules | undefined;
  for (const source of sources) {
    await readVerdictLines(readText(source), (line) => {
      subject ??= chosenRules({
        game: options.game ?? line.game,
        rules: options.rules ?? line.rules,
      });
      checkSubject(line, subject);
      known.add(line.deal, line.verdict);
    }).catch((error) => Promise.reject(fileError(nameOf(source), error)));
  }
  if (!subject) throw new InputError(`there is no verdict in ${sources.map(nameOf).join(' or ')}`);
  return { ...subject, counts: known.counts };
}

/** The file of `--out`. It is only ever added to, but for a last line that a kill cut short. */
export class SurveyFile {
  private readonly path: string;
  private readonly descriptor: number;

  constructor(path: string) {
    this.path = path;
    this.descriptor = this.guard(() => openSync(path, 'a+'));
  }

  /** Reads the verdicts that a survey of `range` need not find again, and mends the file's end. */
  async resume(
    range: DealRange,
    subject: GameAndRules,
    timeLimitMs: number,
  ): Promise<KnownVerdicts> {
    const known = new KnownVerdicts();
    try {
      const stats = fstatSync(this.descriptor);
      if (!stats.isFile() || stats.size === 0) return known;
      const mark = Buffer.alloc(2);
      readSync(this.descriptor, mark, { position: 0 });
      if (encodingOf(mark) !== 'utf-8')
        throw new InputError('it is in UTF-16: save it as UTF-8 to add to it');
      const text = decode(createReadStream(this.path, { end: stats.size - 1 }));
      const { tail, isTorn } = await readVerdictLines(text, (line) => {
        checkSubject(line, subject);
        const needsRetry = line.verdict === 'unknown' && line.timeLimitMs < timeLimitMs;
        if (line.deal < range.first || line.deal > range.last || needsRetry) return;
        known.add(line.deal, line.verdict);
      });
      // By its name: Windows will not shorten a file through a descriptor that appends.
      if (isTorn) truncateSync(this.path, stats.size - Buffer.byteLength(tail));
      else if (tail !== '') appendFileSync(this.descriptor, '\n');
      return known;
    } catch (error) {
      throw fileError(`--out ${this.path}`, error);
    }
  }

  append(lines: string): void {
    this.guard(() => appendFileSync(this.descriptor, lines));
  }

  close(): void {
    this.guard(() => closeSync(this.descriptor));
  }

  private guard<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw fileError(`--out ${this.path}`, error);
    }
  }
}

function checkSubject(line: VerdictLine, subject: GameAndRules): void {
  for (const option of ['game', 'rules'] as const) {
    if (line[option] === subject[option]) continue;
    throw new InputError(
      `this verdict is for --${option} ${line[option]}, but the survey is for ` +
        `${subject[option]}: keep each in a file of its own`,
    );
  }
}
