import { TASKS, type TaskName } from './tasks.ts';

export interface Chunk {
  readonly task: TaskName;
  readonly settings: unknown;
  readonly items: readonly unknown[];
}

export default function work({ task, settings, items }: Chunk): unknown[] {
  const run = TASKS[task] as (item: unknown, settings: unknown) => unknown;
  return items.map((item) => run(item, settings));
}
