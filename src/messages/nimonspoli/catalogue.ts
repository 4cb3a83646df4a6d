import type { Catalogue, Language } from '../language.js';
import { ACTIONS } from './actions.js';
import { STORY } from './story.js';
import { TERMS } from './terms.js';

const SUBJECTS = { terms: TERMS, story: STORY, actions: ACTIONS };

export type Messages = { readonly [Subject in keyof typeof SUBJECTS]: (typeof SUBJECTS)[Subject]['en'] };

function messagesIn(lang: Language): Messages {
  return { terms: TERMS[lang], story: STORY[lang], actions: ACTIONS[lang] };
}

/** All that Nimonspoli says to people, by subject. */
export const MESSAGES: Catalogue<Messages> = { en: messagesIn('en'), id: messagesIn('id') };
