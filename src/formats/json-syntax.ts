import { type JSONPath, printParseErrorCode, visit } from 'jsonc-parser';
import { fault } from '../input/error.ts';
import { quote } from '../input/quote.ts';
import * as words from '../text/compiled/json.ts';
import type { Fixed, Message } from '../text/message.ts';

/** Where a piece of text starts in its file, counted from 1. */
export interface TextPlace {
  readonly line: number;
  readonly column: number;
}

const FAULTS: Readonly<Record<string, Fixed>> = {
  PropertyNameExpected: words.noName,
  ValueExpected: words.noValue,
  ColonExpected: words.noColon,
  CommaExpected: words.noComma,
  CloseBraceExpected: words.noBrace,
  CloseBracketExpected: words.noBracket,
  InvalidCommentToken: words.comment,
  UnexpectedEndOfString: words.noQuote,
};

/** Like `JSON.parse`, whose own messages differ between engines and often name no place. */
export function parseJson(text: string, start: TextPlace): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throwFirstFault(text, start);
  }
}

function throwFirstFault(text: string, start: TextPlace): never {
  visit(
    text,
    {
      onError: (code, offset, length, line, column) => {
        const found = text.slice(offset, offset + length);
        const cause =
          handTypedFault(found, text.slice(0, offset).trimEnd()) ??
          FAULTS[printParseErrorCode(code)] ??
          words.unreadable({ found: quote(found) });
        if (line === 0) throw fault(words.invalidInLine({ cause, column: start.column + column }));
        throw fault(words.invalidAt({ cause, line: start.line + line, column: column + 1 }));
      },
    },
    { disallowComments: true },
  );
  throw fault(words.invalid);
}

/** The slips that people make most, for which the parser's own account misleads. */
function handTypedFault(found: string, before: string): Message | undefined {
  if (/^['‘’“”„«]/.test(found)) return words.curlyQuotes;
  if (/^[\]}]/.test(found) && before.endsWith(',')) return words.lastComma;
  if (/^[^\P{Z} ]|^\p{Cf}/u.test(found)) {
    const code = found.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    return words.unseen({ code: `${code}` });
  }
  return undefined;
}

/** Tells `use` the names in each object of valid JSON, with the repeats that `JSON.parse` drops. */
export function visitFieldNames(
  text: string,
  use: (names: readonly string[], path: JSONPath) => void,
): void {
  const open: { readonly names: string[]; readonly path: JSONPath }[] = [];
  visit(text, {
    onObjectBegin: (_offset, _length, _line, _column, path) => {
      open.push({ names: [], path: path() });
    },
    onObjectProperty: (name) => open.at(-1)?.names.push(name),
    onObjectEnd: () => {
      const object = open.pop();
      if (object) use(object.names, object.path);
    },
  });
}
