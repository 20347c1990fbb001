/** A stopwatch. The caller supplies the time, in milliseconds from any fixed start. */
export interface Clock {
  readonly bankedMs: number;
  readonly runningSince?: number;
}

export function readClock({ bankedMs, runningSince }: Clock, now: number): number {
  return bankedMs + (runningSince === undefined ? 0 : now - runningSince);
}

export function setRunning(clock: Clock, running: boolean, now: number): Clock {
  if (running === (clock.runningSince !== undefined)) return clock;
  return running ? { ...clock, runningSince: now } : { bankedMs: readClock(clock, now) };
}
