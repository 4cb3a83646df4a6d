import { Chalk } from 'chalk';

export type Paint = (text: string) => string;

/** Colours for standard output. They do nothing off a terminal, or under `NO_COLOR`. */
export const colour = new Chalk(process.env.NO_COLOR ? { level: 0 } : {});

/** Background and text, from the palette of 256: the basic 16 have no brown, orange or pink. */
const BANDS = {
  brown: [94, 231],
  lightBlue: [117, 16],
  pink: [211, 16],
  orange: [208, 16],
  red: [160, 231],
  yellow: [220, 16],
  green: [28, 231],
  blue: [20, 231],
  purple: [91, 231],
  teal: [30, 231],
  silver: [251, 16],
  gold: [136, 16],
  lime: [148, 16],
  white: [255, 16],
  grey: [244, 16],
} as const;

type Hue = keyof typeof BANDS;
export const HUES = Object.keys(BANDS) as Hue[];

/** The coloured strip at the top of a property. */
export function band(hue: Hue): Paint {
  const [background, text] = BANDS[hue];
  return colour.bgAnsi256(background).ansi256(text);
}

/** Each seat's own colour, for its name and its token. */
export function seatColour(seat: number): Paint {
  return [colour.cyan, colour.yellow, colour.magenta, colour.green][seat].bold;
}
