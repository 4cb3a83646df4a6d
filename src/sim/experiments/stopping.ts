import { Failure } from '../../support/errors.js';

/** A result's `stopped`, when its signal was aborted. */
export const INTERRUPTED = 'it was interrupted';

/** The result, if the run went to its end. Otherwise it throws the signal's reason, or why the run stopped. */
export function finished<Result extends { readonly stopped?: string }>(result: Result, signal?: AbortSignal): Result {
  if (result.stopped === undefined) return result;
  signal?.throwIfAborted();
  throw new Failure(result.stopped);
}
