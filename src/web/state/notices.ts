import { type Signal, signal } from '@preact/signals';
import { InputError } from '../../input/error.ts';
import * as words from '../../text/compiled/notices.ts';
import type { Words } from '../../text/message.ts';
import { sentences } from '../../text/say.ts';
import type { Notice, NoticeAction } from '../table/notice.ts';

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
