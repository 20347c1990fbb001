import { printParseErrorCode, visit } from 'jsonc-parser';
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
        const found = quote(text.slice(offset, offset + length));
        const fault = FAULTS[printParseErrorCode(code)] ?? `${found} cannot be read`;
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
