import type { VNode } from 'preact';
import { Select } from './controls.js';
import { usePage } from './hooks.js';

/** The milliseconds between one move and the next. */
export const PAUSES = { paused: Infinity, slow: 1600, normal: 750, fast: 200, instant: 0 };

export type Pace = keyof typeof PAUSES;

interface Props<Choice extends Pace> {
  readonly paces: readonly Choice[];
  readonly value: Choice;
  readonly onChange: (pace: Choice) => void;
}

export function PaceSelect<Choice extends Pace>({ paces, value, onChange }: Props<Choice>): VNode {
  const { text } = usePage();
  return (
    <Select
      label={text.pace}
      value={value}
      options={paces.map((pace) => [pace, text.paces[pace]])}
      onChange={onChange}
    />
  );
}
