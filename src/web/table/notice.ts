import type { Fixed, Message, Words } from '../../text/message.ts';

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
