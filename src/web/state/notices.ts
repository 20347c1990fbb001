import { type Signal, signal } from '@preact/signals';
import { InputError } from '../../input/error.ts';
import * as words from '../../text/compiled/notices.ts';
import type { Fixed, Message, Words } from '../../text/message.ts';
import { sentences } from '../../text/say.ts';

export interface NoticeAction {
  readonly name: Fixed | string;
  readonly act: () => unknown;
  readonly isPrimary?: boolean;
}

/** What the line at the foot of the table says, and what it offers. */
export interface Notice {
  readonly heading?: Message;
  readonly text: Words;
  readonly footnote?: Message;
  readonly actions?: readonly NoticeAction[];
  readonly dismiss?: () => void;
  /** Held back for a moment, since it is usually over before it could be read. */
  readonly isPassing?: boolean;
  /** It offers the way back to the last game, and goes when there is none. */
  readonly leadsBack?: boolean;
}

export class Notices {
  /** Shown until it is dismissed or the player moves. */
  readonly message: Signal<Notice | undefined> = signal();
  /** Why the game is not being saved. It outlasts moves, or a quick player would never see it. */
  readonly warning: Signal<Notice | undefined> = signal();

  tell(text: Words, ...actions: NoticeAction[]): void {
    this.message.value = { text, actions };
  }

  /** Says it before what is being said, and keeps that message's buttons. */
  add(text: Words): void {
    const shown = this.message.value;
    this.message.value = { ...shown, text: sentences(text, shown?.text) };
  }

  clear(): void {
    this.message.value = undefined;
  }

  /** Any error but an InputError is a script that failed, which a browser may remember until a reload. */
  fail(error?: unknown): void {
    if (error instanceof InputError) this.tell(error.message);
    else this.tell(words.notLoaded, { name: words.reload, act: () => location.reload() });
  }
}
