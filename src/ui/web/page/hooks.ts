import { createContext, type VNode } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../support/errors.js';
import type { Catalogue, Language } from '../../messages/language.js';
import type { Site } from '../protocol.js';
import type { Api } from './api.js';

export interface Page {
  readonly site: Site;
  readonly lang: Language;
  readonly api: Api;
}

export const PageContext = createContext<Page>(undefined as never);

/** The page, with `words` in its language as `text`. */
export function usePage<Text>(words: Catalogue<Text>): Page & { readonly text: Text } {
  const page = useContext(PageContext);
  return { ...page, text: words[page.lang] };
}

/** One part of the page, at the address `#NAME/PATH?QUERY`. It is there if the server has its `service`. */
export interface Tab<About = unknown> {
  readonly name: string;
  readonly service?: string;
  /** The page opens here, and not at the first tab. */
  readonly preferred?: boolean;
  readonly words: Catalogue<{ readonly tab: string }>;
  Screen(props: TabProps<About>): VNode;
}

export interface TabProps<About> {
  /** What the service says of itself. */
  readonly about: About;
  readonly path: string;
  readonly query: string;
}

export interface Loaded<Value> {
  /** `undefined` until it has come. */
  readonly value: Value | undefined;
  readonly error: string | undefined;
  set(value: Value): void;
  reload(): void;
}

/** Asks the server at once, and again when it restarts or one of `inputs` changes. An unwanted answer is dropped. */
export function useLoaded<Value>(load: (signal: AbortSignal) => Promise<Value>, inputs: unknown[] = []): Loaded<Value> {
  const [state, setState] = useState<{ value?: Value; error?: string }>({});
  const [attempt, setAttempt] = useState(0);
  const { site } = useContext(PageContext);
  useEffect(() => {
    const controller = new AbortController();
    load(controller.signal)
      .then(
        (value) => ({ value }),
        (error: unknown) => ({ error: messageOf(error) }),
      )
      .then((settled) => controller.signal.aborted || setState(settled));
    return () => controller.abort();
  }, [attempt, site, ...inputs]);
  return {
    value: state.value,
    error: state.error,
    set: (value) => setState({ value }),
    reload: () => setAttempt((count) => count + 1),
  };
}

const POLLING_MS = 1500;

/** Runs `check` every so often while the page is in view, and as soon as it comes back into view. */
export function usePolling(check: () => Promise<void>): void {
  const latest = useRef(check);
  latest.current = check;
  useEffect(() => {
    const run = (): unknown => document.hidden || latest.current().catch(() => {});
    const timer = setInterval(run, POLLING_MS);
    document.addEventListener('visibilitychange', run);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', run);
    };
  }, []);
}

/** A choice that outlives a reload. */
export function useChoice<Choice extends string>(
  key: string,
  choices: readonly Choice[],
  usual: Choice,
): [Choice, (choice: Choice) => void] {
  const [choice, setChoice] = useState(() => choices.find((known) => known === sessionStorage.getItem(key)) ?? usual);
  const choose = (chosen: Choice): void => {
    sessionStorage.setItem(key, chosen);
    setChoice(chosen);
  };
  return [choice, choose];
}

/** Follows a value that changes with one of the window's events. */
export function useWindow<Value>(event: 'hashchange' | 'resize', read: () => Value): Value {
  const [value, setValue] = useState(read);
  useEffect(() => {
    const update = (): void => setValue(read());
    addEventListener(event, update);
    // An effect runs some time after the first render, and the value may have changed meanwhile.
    update();
    return () => removeEventListener(event, update);
  }, []);
  return value;
}
