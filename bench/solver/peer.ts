import { execFileSync } from 'node:child_process';
import type { Verdict } from '../../src/search/solution.ts';
import { round, sum } from '../statistics.ts';
import { countOf, type Settings, type Timed } from './measure.ts';

const VERDICTS: Readonly<Record<string, Verdict>> = {
  solved: 'winnable',
  unsolvable: 'unwinnable',
  'timed-out': 'unknown',
};

/** Solvitaire's row holds two searches, a hasty one and an exact one; these are their times. */
const TIME_FIELDS = [2, 13];

/**
 * Runs Solvitaire once for each deal. The time is the one that it reports for its searches, rounded
 * down to milliseconds, so starting its process and freeing its memory do not count against it.
 */
export function runPeer(binary: string, { deals, timeLimitMs }: Settings): Timed[] {
  return deals.map((deal) => {
    const flags = `--type canfield --random ${deal} --classify --streamliners smart-solvability`;
    const row = execFileSync(binary, [...flags.split(' '), '--timeout', String(timeLimitMs)], {
      encoding: 'utf8',
    });
    const fields = row.split(',').map((field) => field.trim());
    const verdict = VERDICTS[fields.at(-1) ?? ''];
    const ms = sum(TIME_FIELDS.map((field) => Number(fields[field])));
    if (!verdict || Number.isNaN(ms)) throw new Error(`Cannot read Solvitaire's answer: ${row}`);
    return { verdict, ms };
  });
}

type Measure =
  | 'both decide'
  | 'disagree'
  | 'our s'
  | 'its s'
  | 'times as fast'
  | 'our unknown'
  | 'its unknown'
  | 'times, on all deals';

/** Compares results for the same deals, on those that both sides decided. */
export function compare(ours: readonly Timed[], peers: readonly Timed[]): Record<Measure, number> {
  const pairs = ours
    .map((our, index) => ({ our, peer: peers[index] as Timed }))
    .filter(({ our, peer }) => our.verdict !== 'unknown' && peer.verdict !== 'unknown');
  const ourMs = sum(pairs.map(({ our }) => our.ms));
  const peerMs = sum(pairs.map(({ peer }) => peer.ms));
  return {
    'both decide': pairs.length,
    disagree: pairs.filter(({ our, peer }) => our.verdict !== peer.verdict).length,
    'our s': round(ourMs / 1000),
    'its s': round(peerMs / 1000),
    'times as fast': round(peerMs / ourMs),
    'our unknown': countOf(ours, 'unknown'),
    'its unknown': countOf(peers, 'unknown'),
    'times, on all deals': round(sum(peers.map(({ ms }) => ms)) / sum(ours.map(({ ms }) => ms))),
  };
}
