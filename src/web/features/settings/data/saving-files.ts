import { localDay } from '../../../../stats/calendar.ts';
import * as words from '../../../../text/compiled/data.ts';
import { say } from '../../../../text/say.ts';
import { isApple } from '../../../ui/dom.ts';
import { isHomeScreenApp } from '../../../ui/safari.ts';

/** Long enough for a phone that asks before it saves a file. */
const DOWNLOAD_MS = 600_000;

/** Downloads the file where that works, and says where to find it. */
export function handOver(contents: Blob, kind: string): { file: File; note: string } {
  const name = `canfield-${kind}-${localDay(new Date())}.json`;
  const file = new File([contents], name, { type: contents.type });
  if (isHomeScreenApp() && canSend(file)) return { file, note: say(words.fileReady({ name })) };
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  return { file, note: say(words.downloaded({ name })) };
}

export function canSend(file: File): boolean {
  return navigator.canShare?.({ files: [sendable(file)] }) ?? false;
}

/** Chromium says that it can share JSON, and then refuses. It does take text, which Import reads alike. */
export function sendable(file: File): File {
  if (isApple()) return file;
  return new File([file], file.name.replace(/json$/, 'txt'), { type: 'text/plain' });
}
