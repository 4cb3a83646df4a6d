/** A throw of two six-sided dice as one number from 0 to 35, so that it takes one draw and no allocation. */
export type Roll = number;

export const ROLLS = 36;

export function isFace(face: number): boolean {
  return Number.isInteger(face) && face >= 1 && face <= 6;
}

export function rollOf(first: number, second: number): Roll {
  return (first - 1) * 6 + (second - 1);
}

export function facesOf(roll: Roll): [number, number] {
  return [Math.floor(roll / 6) + 1, (roll % 6) + 1];
}

const SUMS = Array.from({ length: ROLLS }, (_, roll) => facesOf(roll)[0] + facesOf(roll)[1]);

export function sumOf(roll: Roll): number {
  return SUMS[roll];
}

export function isDouble(roll: Roll): boolean {
  return roll % 7 === 0;
}
