/** A named, typed, bounded value that a user may set: one of a game's settings, or of an agent's parameters. */
export type Parameter = NumberParameter | SwitchParameter | ChoiceParameter | FileParameter;

export interface NumberParameter {
  readonly default: number;
  readonly min: number;
  readonly max: number;
  readonly integer?: boolean;
  readonly about?: string;
}

export interface SwitchParameter {
  readonly default: boolean;
  readonly about?: string;
}

export interface ChoiceParameter {
  readonly default: string;
  readonly choices: readonly string[];
  readonly about?: string;
}

/** The path of a data file that a built-in agent reads. It is empty for the file that ships. */
export interface FileParameter {
  readonly default: '';
  readonly file: true;
  readonly about?: string;
}

export type Parameters = Readonly<Record<string, Parameter>>;
export type Value = number | boolean | string;
export type Values = Readonly<Record<string, Value>>;

/** The values that go with a set of declarations. */
export type ValuesOf<Declared extends Parameters> = {
  readonly [Key in keyof Declared]: Declared[Key] extends { readonly choices: readonly (infer Choice)[] }
    ? Choice
    : Declared[Key]['default'] extends number
      ? number
      : Declared[Key] extends FileParameter
        ? string
        : boolean;
};

export function defaultsOf<Declared extends Parameters>(declared: Declared): ValuesOf<Declared> {
  const entries = Object.entries(declared).map(([key, parameter]) => [key, parameter.default]);
  return Object.fromEntries(entries) as ValuesOf<Declared>;
}

export function isNumberParameter(parameter: Parameter): parameter is NumberParameter {
  return typeof parameter.default === 'number';
}

export function isChoiceParameter(parameter: Parameter): parameter is ChoiceParameter {
  return typeof parameter.default === 'string' && !isFileParameter(parameter);
}

export function isFileParameter(parameter: Parameter): parameter is FileParameter {
  return 'file' in parameter;
}

export function admits(parameter: Parameter, value: unknown): value is Value {
  if (isFileParameter(parameter)) return typeof value === 'string';
  if (isChoiceParameter(parameter)) return parameter.choices.includes(value as string);
  if (!isNumberParameter(parameter)) return typeof value === 'boolean';
  const inRange = typeof value === 'number' && value >= parameter.min && value <= parameter.max;
  return inRange && (!parameter.integer || Number.isInteger(value));
}
