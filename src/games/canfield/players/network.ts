// The chance of a win from a position whose next reserve card has yet to show, at a glance.

import type { PackedPosition } from '../engine/packed-position.ts';
import { FEATURES, writeFeatures } from './features.ts';
import fitted from './network-weights.ts';

export const HIDDEN = 32;
/** The weights are a row for each feature, the hidden units' biases, their weights and a last bias. */
export const BIASES = FEATURES * HIDDEN;
export const OUTPUT = BIASES + HIDDEN;
export const LAST_BIAS = OUTPUT + HIDDEN;
/** They are stored as whole numbers of this. */
export const UNIT = 0.001;

/** Changed only by `npm run fit-fair`, which also reads the activity that `logOddsOf` leaves. */
export const weights: Float32Array = Float32Array.from(fitted, (weight) => weight * UNIT);
export const hidden: Float32Array = new Float32Array(HIDDEN);
const features = new Float32Array(FEATURES);

export function logOddsAt(packed: PackedPosition): number {
  writeFeatures(packed, features);
  return logOddsOf(features);
}

/** One hidden layer of rectified units. */
export function logOddsOf(inputs: Float32Array): number {
  let total = weights[LAST_BIAS] as number;
  // Four units at a time stay in registers.
  for (let unit = 0; unit < HIDDEN; unit += 4) {
    let a = weights[BIASES + unit] as number;
    let b = weights[BIASES + unit + 1] as number;
    let c = weights[BIASES + unit + 2] as number;
    let d = weights[BIASES + unit + 3] as number;
    for (let feature = 0, at = unit; feature < FEATURES; feature++, at += HIDDEN) {
      const input = inputs[feature] as number;
      a += input * (weights[at] as number);
      b += input * (weights[at + 1] as number);
      c += input * (weights[at + 2] as number);
      d += input * (weights[at + 3] as number);
    }
    total += fire(unit, a) + fire(unit + 1, b) + fire(unit + 2, c) + fire(unit + 3, d);
  }
  return total;
}

function fire(unit: number, sum: number): number {
  const activity = Math.max(0, sum);
  hidden[unit] = activity;
  return activity * (weights[OUTPUT + unit] as number);
}

export function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
