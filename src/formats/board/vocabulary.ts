// The words that people and other programs write around cards, in every language of the game.
// They are held without accents, and a plural in -s needs no entry.

import type { Suit } from '../../cards/card.ts';
import { fold } from '../../input/typed.ts';

/** The fields of a position that a heading can name, and the labels of one column or one row. */
const HEADINGS = {
  cells: 'cell freecell free fc zelle zellen freizellen freiezellen celda case cella celle celula',
  foundations:
    'foundation foundationpile found home homecell zielstapel fondation bases basi fundacao fundacoes fundacion fundaciones',
  stock: 'stock stockpile deck pack hand drawpile talon mazo pioche mazzo monte',
  waste: 'waste wastepile discard ablage descarte defausse scarti',
  reserve: 'reserve reservepile demon reserva riserva',
  tableau: 'tableau table board cascade spalten colonne',
  column: 'column col pile stack t c spalte stapel columna colonna coluna pila pilha',
  row: 'row r line reihe zeile fila ligne rangee riga linha',
  base: 'base basecard baserank',
  faceDown: 'facedown',
  pass: 'pass',
  shufflesLeft: 'shuffle shufflesleft',
} as const;

export type Heading = keyof typeof HEADINGS;

/** The headings that name one pile. */
export const PILES: readonly string[] = ['stock', 'waste', 'reserve'];

const SUIT_NAMES: Readonly<Record<Suit, string>> = {
  C: 'club kreuz trefle treboles fiori paus',
  D: 'diamond karo carreau diamantes quadri ouros',
  H: 'heart herz coeur cœur corazones cuori copas',
  S: 'spade pik pique picas picche espadas',
};

export const EMPTY_WORD = /^(?:empty|none|leer|keine|vide|aucune|vaci[ao]|vuot[ao]|vazi[ao])$/;

/** Small letters and digits alone: "Face-down" and "face_down" are one word. */
export function squeeze(text: string): string {
  return fold(text)
    .normalize('NFD')
    .replace(/[^\p{L}\d]/gu, '');
}

export const headingOf = finder(HEADINGS);
export const suitNamed = finder(SUIT_NAMES);

function finder<K extends string>(
  table: Readonly<Record<K, string>>,
): (word: string) => K | undefined {
  const entries = Object.entries<string>(table);
  const known = new Map(
    entries.flatMap(([key, names]) => names.split(' ').map((name) => [name, key as K])),
  );
  return (word) => {
    const name = squeeze(word);
    return known.get(name) ?? known.get(name.replace(/(..)s$/, '$1'));
  };
}
