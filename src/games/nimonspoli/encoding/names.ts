export const MAX_SEATS = 4;

/** `kind:0`, `kind:1`, and so on. */
export function numbered(kind: string, count: number): string[] {
  return Array.from({ length: count }, (_, at) => `${kind}:${at}`);
}

/** `kind:0:field` for each field, then `kind:1:field`, and so on. */
export function withFields(kind: string, count: number, fields: readonly string[]): string[] {
  return numbered(kind, count).flatMap((item) => fields.map((field) => `${item}:${field}`));
}
