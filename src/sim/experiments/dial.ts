import {
  isChoiceParameter,
  isNumberParameter,
  type NumberParameter,
  type Parameter,
  type Value,
} from '../../engine/parameters.js';

/** Lays a parameter's values out from 0 to 1, so that a search can treat all parameters alike. */
export interface Dial {
  /** Whether values that are near each other on the dial are alike. */
  readonly ordered: boolean;
  valueAt(place: number): Value;
  placeOf(value: Value): number;
}

/** Values are rounded to about this share of the dial's unit: finer than games could tell apart, and short to read. */
const GRAIN = 0.001;

export function dialOf(parameter: Parameter): Dial {
  if (isNumberParameter(parameter)) return numberDial(parameter);
  const choices: readonly Value[] = isChoiceParameter(parameter) ? parameter.choices : [false, true];
  return {
    ordered: false,
    valueAt: (place) => choices[Math.min(Math.floor(place * choices.length), choices.length - 1)],
    placeOf: (value) => (choices.indexOf(value) + 0.5) / choices.length,
  };
}

/** Ranges are often declared far wider than is sensible, so the dial is even near the default and logarithmic beyond. */
function numberDial({ default: usual, min, max, integer }: NumberParameter): Dial {
  const clamp = (value: number): number => Math.max(min, Math.min(value, max));
  const centre = clamp(usual);
  const unit = Math.max(Math.abs(centre) || (max - min) / 20, integer ? 1 : 0, (max - min) / 1e6);
  const decimals = integer ? 0 : Math.min(Math.ceil(-Math.log10(GRAIN * Math.min(unit, max - min, 100))), 100);
  const stretch = (value: number): number => Math.asinh((value - centre) / unit);
  // Half a step more at each end gives a whole number's least and greatest values their fair share.
  const [from, to] = [stretch(integer ? min - 0.5 : min), stretch(integer ? max + 0.5 : max)];
  return {
    ordered: true,
    valueAt(place) {
      const value = centre + unit * Math.sinh(from + place * (to - from));
      return clamp(Number(value.toFixed(decimals))) + 0;
    },
    placeOf: (value) => (stretch(clamp(value as number)) - from) / (to - from),
  };
}
