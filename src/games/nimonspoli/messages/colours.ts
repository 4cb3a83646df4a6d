import type { TERMS } from './terms.js';

export type KnownColour = keyof typeof TERMS.en.colours;

/** The words that boards use for the usual colours, less their spaces and underscores. */
const COLOUR_WORDS: Record<KnownColour, readonly string[]> = {
  brown: ['COKLAT', 'COKELAT', 'BROWN'],
  lightBlue: ['BIRUMUDA', 'LIGHTBLUE'],
  pink: ['MERAHMUDA', 'PINK'],
  orange: ['ORANGE', 'ORANYE', 'JINGGA'],
  red: ['MERAH', 'RED'],
  yellow: ['KUNING', 'YELLOW'],
  green: ['HIJAU', 'GREEN'],
  blue: ['BIRUTUA', 'DARKBLUE'],
  purple: ['UNGU', 'PURPLE'],
  teal: ['TOSKA', 'TEAL'],
  silver: ['PERAK', 'SILVER'],
  gold: ['EMAS', 'GOLD'],
};

export function knownColour(word: string): KnownColour | undefined {
  const plain = word.toUpperCase().replace(/[ _]/g, '');
  return (Object.keys(COLOUR_WORDS) as KnownColour[]).find((colour) => COLOUR_WORDS[colour].includes(plain));
}
