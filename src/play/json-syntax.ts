import { type JSONPath, printParseErrorCode, visit } from 'jsonc-parser';
import { InputError, quote } from '../cards/input-error.ts';

/** Where a piece of text starts in its file, counted from 1. */
export interface TextPlace {
  readonly line: number;
  readonly column: number;
}

const FAULTS: Readonly<Record<string, string>> = {
  PropertyNameExpected: 'a field name in double quotes is missing',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma or a closing bracket is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  InvalidCommentToken: 'a comment is not allowed',
  UnexpectedEndOfString: 'a closing quote is missing',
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
        const fault =
          handTypedFault(found, text.slice(0, offset).trimEnd()) ??
          FAULTS[printParseErrorCode(code)] ??
          `${quote(found)} cannot be read`;
        const place =
          line === 0
            ? `column ${start.column + column}`
            : `line ${start.line + line}, column ${column + 1}`;
        throw new InputError(`not valid JSON: ${fault} at ${place}`);
      },
    },
    { disallowComments: true },
  );
  throw new InputError('not valid JSON');
}

/** The slips that people make most, for which the parser's own account misleads. */
function handTypedFault(found: string, before: string): string | undefined {
  if (/^['‘’“”„«]/.test(found)) return 'text needs straight double quotes';
  if (/^[\]}]/.test(found) && before.endsWith(',')) return 'there is a comma before the bracket';
  if (/^[^\P{Z} ]|^\p{Cf}/u.test(found)) {
    const code = found.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    return `there is an unseen character (U+${code})`;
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
