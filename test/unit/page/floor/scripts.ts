import { parseAst } from 'vite';
import { COMPAT, isLacking, partsOf } from './support.ts';

const OWNERS = [...partsOf(COMPAT.javascript.builtins), ...partsOf(COMPAT.api)];
const GLOBALS = new Map([...OWNERS, ...partsOf(COMPAT.api.Window)]);
const OBJECTS = { navigator: 'Navigator', document: 'Document', crypto: 'Crypto' };
/** The types whose members any value might have. The built script does not say what a value is. */
const EVERYDAY =
  /^(Array|TypedArray|String|Set|Map|WeakMap|Promise|RegExp|Node|Element|HTML.*Element|Document|Animation|AbortSignal|Blob|File|URL|URLSearchParams|ReadableStream|Response|IDB.*|PointerEvent|Audio(Context|Param))$/;

/** Members that every type of that name lacks somewhere. */
const LACKING_MEMBERS = (() => {
  const members = OWNERS.flatMap(([owner, feature]) =>
    partsOf(feature).map(([name, part]) => ({ owner, name, lacks: isLacking(part) })),
  ).filter(({ owner }) => EVERYDAY.test(owner));
  const held = new Set(members.filter(({ lacks }) => !lacks).map(({ name }) => name));

  return new Set(members.map(({ name }) => name).filter((name) => !held.has(name)));
})();

/** The globals and members that a script uses and an old browser lacks. */
export function lackingInScript(code: string): string[] {
  const found = new Set<string>();
  const visit = (node) => {
    if (typeof node !== 'object' || node === null) return;
    if (node.type === 'Identifier' && isLacking(GLOBALS.get(node.name))) found.add(node.name);
    if (node.regex && /\(\?<[=!]/.test(node.regex.pattern)) found.add('lookbehind');
    const isMember = node.type === 'MemberExpression' && !node.computed;
    if (isMember) checkMember(node.object, node.property.name, found);
    for (const [key, child] of Object.entries(node)) {
      const isName = (isMember && key === 'property') || (key === 'key' && !node.computed);
      if (!isName) visit(child);
    }
  };
  visit(parseAst(code));
  return [...found];
}

function checkMember(object, name: string, found: Set<string>): void {
  const owner = object.name ?? '';
  const feature = GLOBALS.get(OBJECTS[owner] ?? owner);
  const isGlobal = ['window', 'self', 'globalThis'].includes(owner);
  const part = isGlobal ? GLOBALS.get(name) : (feature?.[`${name}_static`] ?? feature?.[name]);
  if (part ? isLacking(part) : LACKING_MEMBERS.has(name)) {
    found.add(part ? `${owner}.${name}` : `.${name}`);
  }
}
