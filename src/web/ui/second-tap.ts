// Many people tap twice where once would do. The second tap must not act on what the first brought
// under the finger: a dialog's button, the next step of the guide, or the card beneath.

const DOUBLE_TAP_MS = 500;
/** A pause that is so many times the one before it, or a part of it, breaks a run of taps. */
const UNEVEN = 2;
/** How far apart the two taps may land. */
const SAME_PLACE_PX = { finger: 32, mouse: 12 };
/** A mouse that has kept this still is left to the system, which knows its owner's pace. */
const STILL_PX = 2;

interface Press {
  readonly down: PointerEvent;
  /** How long after the press before it began, if it followed that closely. */
  readonly beatMs: number | undefined;
  readonly isSteady: boolean;
  first?: PointerEvent;
  endedAt?: number;
}

/** The last tap that had an effect, and when it ended. */
let last: { readonly down: PointerEvent; readonly endedAt: number } | undefined;
/** The press under way, or just over. */
let press: Press | undefined;

/** If the present press is the second half of a double tap, the start of the first half. */
export function firstHalf(): PointerEvent | undefined {
  return press?.first;
}

/** Whether the present press is the third or later in one place at an even pace, as no double tap is. */
export function isSteady(): boolean {
  return press?.isSteady ?? false;
}

/** The present press counts after all, and so may be the first half of another double tap. */
export function letThrough(): void {
  if (press?.endedAt === undefined) return;
  press.first = undefined;
  last = { down: press.down, endedAt: press.endedAt };
}

/** Keeps second taps from every control but one marked `data-repeats`. The table judges its own. */
export function guardSecondTaps(): void {
  const listen = <K extends keyof WindowEventMap>(
    type: K,
    hear: (event: WindowEventMap[K]) => void,
  ): void => addEventListener(type, hear, true);

  listen('pointerdown', (down) => {
    const follows = (earlier: typeof last | Press): boolean =>
      earlier?.endedAt !== undefined &&
      down.timeStamp - earlier.endedAt < DOUBLE_TAP_MS &&
      isNear(earlier.down, down);
    const beatMs = press && follows(press) ? down.timeStamp - press.down.timeStamp : undefined;
    const change = beatMs && press?.beatMs ? beatMs / press.beatMs : 0;
    const isSteady = change > 1 / UNEVEN && change < UNEVEN;
    press = { down, beatMs, isSteady, first: follows(last) ? last?.down : undefined };
  });
  listen('pointermove', (move) => {
    // A drag is no tap.
    if (press?.endedAt === undefined && press && !isNear(press.down, move)) forget();
  });
  listen('pointerup', ({ timeStamp }) => {
    if (press) press.endedAt = timeStamp;
    if (!press?.first) letThrough();
  });
  listen('keydown', forget);
  listen('mousedown', (event) => {
    if (!press?.first) return;
    const isStillMouse = press.down.pointerType === 'mouse' && gap(press.first, event) <= STILL_PX;
    if (isStillMouse && event.detail < 2) press.first = undefined;
    // A list opens, and a slider moves, before there is any click.
    else if (!isRepeat(event)) event.preventDefault();
  });
  listen('click', (event) => {
    if (!press?.first || event.detail === 0) return;
    if (isRepeat(event)) return letThrough();
    event.preventDefault();
    event.stopPropagation();
  });
}

function forget(): void {
  [last, press] = [undefined, undefined];
}

/** Whether both taps were on one control that is meant to be pressed again and again. */
function isRepeat({ target }: Event): boolean {
  const control = (target as Element).closest('[data-repeats], [type="text"]');
  return control?.contains(press?.first?.target as Node) ?? false;
}

function isNear(a: PointerEvent, b: PointerEvent): boolean {
  return gap(a, b) < SAME_PLACE_PX[b.pointerType === 'mouse' ? 'mouse' : 'finger'];
}

function gap(a: MouseEvent, b: MouseEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}
