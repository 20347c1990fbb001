import { formatHex8 } from 'culori';

/** Hue and chroma in OKLCH, where one lightness gives every felt the same contrast. */
const FELTS = {
  green: [161, 0.08],
  blue: [248, 0.085],
  claret: [14, 0.095],
  plum: [312, 0.07],
  slate: [240, 0.016],
} as const;

/** A lightness, a share of the felt's chroma and an opacity; or a colour that takes no tint. */
type Tint = readonly [number, number, number?] | string;

const DARK: Record<string, Tint> = {
  'felt-light': [0.48, 1.2],
  felt: [0.405, 1],
  'felt-dark': [0.31, 0.75],
  rail: [0.255, 0.55],
  panel: [0.295, 0.62],
  shade: [0.15, 0.3, 0.62],
  night: [0.19, 0.4, 0.88],
  text: '#f6f0df',
  'text-quiet': [0.85, 0.35],
  'slot-line': '#f6f0df7a',
  'slot-mark': '#f6f0dfa8',
};

const LIGHT: Record<string, Tint> = {
  'felt-light': [0.9, 0.45],
  felt: [0.86, 0.58],
  'felt-dark': [0.78, 0.68],
  rail: '#f6f1e3',
  panel: '#fdfaf1',
  shade: [0.3, 0.4, 0.5],
  text: [0.25, 0.4],
  'text-quiet': [0.42, 0.35],
  'slot-line': [0.25, 0.4, 0.48],
  'slot-mark': [0.25, 0.4, 0.66],
};

/** Works out the colours that take their tint from the felt, which older browsers cannot do. */
export function feltColours(): string {
  return Object.entries(FELTS).map(rulesOf).join('');
}

function rulesOf([name, [h, chroma]]: [string, readonly [number, number]], index: number): string {
  const colourOf = (tint: Tint): string =>
    typeof tint === 'string'
      ? tint
      : formatHex8({ mode: 'oklch', l: tint[0], c: chroma * tint[1], h, alpha: tint[2] });
  const rule = (roots: string[], others: string[], tints: Record<string, Tint>): string => {
    // In older browsers a backdrop inherits nothing.
    const selectors = [...roots.flatMap((root) => [root, `${root} ::backdrop`]), ...others];
    const tokens = Object.entries(tints).map(([token, tint]) => `--${token}:${colourOf(tint)}`);
    return `${selectors}{${tokens.join(';')}}`;
  };
  const [felt, light] = [`[data-felt="${name}"]`, '[data-theme="light"]'];
  // The first felt is the default, and a swatch wears a felt of its own.
  return (
    rule(index === 0 ? [':root', felt] : [felt], [], DARK) +
    rule([light + felt], [`${light} ${felt}`], LIGHT)
  );
}
