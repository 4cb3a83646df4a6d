export const FAULT_KINDS = ['threw', 'illegal', 'stalled', 'timeout', 'exit', 'memory', 'protocol'] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

/** Thrown during a decision to forfeit for a reason more exact than `threw`. */
export class AgentFault extends Error {
  override readonly name = 'AgentFault';
  readonly kind: FaultKind;

  constructor(kind: FaultKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

/** The class is known by its name, since a user's file may hold a second copy of this class. */
export function faultKindOf(thrown: unknown): FaultKind {
  const fault = thrown as Partial<AgentFault> | null | undefined;
  return fault?.name === 'AgentFault' && fault.kind && FAULT_KINDS.includes(fault.kind) ? fault.kind : 'threw';
}

/** For a decision method that has returned the wrong kind of thing. */
export function wrongAnswer(method: string, expected: string, answer: unknown): AgentFault {
  const got =
    typeof answer === 'object' && answer !== null
      ? 'an object'
      : `${typeof answer === 'string' ? JSON.stringify(answer) : String(answer)}`;
  return new AgentFault('illegal', `${method}() must return ${expected}, but returned ${got}`);
}
