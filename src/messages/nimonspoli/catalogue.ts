import type { Catalogue, Language } from '../language.js';
import { ACTIONS } from './actions.js';
import { QUESTIONS } from './questions.js';
import { SHELL } from './shell.js';
import { STORY } from './story.js';
import { TABLE } from './table.js';
import { TERMS } from './terms.js';

const SUBJECTS = {
  terms: TERMS,
  story: STORY,
  actions: ACTIONS,
  questions: QUESTIONS,
  table: TABLE,
  shell: SHELL,
};

export type Messages = { readonly [Subject in keyof typeof SUBJECTS]: (typeof SUBJECTS)[Subject]['en'] };

function messagesIn(lang: Language): Messages {
  return {
    terms: TERMS[lang],
    story: STORY[lang],
    actions: ACTIONS[lang],
    questions: QUESTIONS[lang],
    table: TABLE[lang],
    shell: SHELL[lang],
  };
}

/** All that Nimonspoli says to people, by subject. */
export const MESSAGES: Catalogue<Messages> = { en: messagesIn('en'), id: messagesIn('id') };
