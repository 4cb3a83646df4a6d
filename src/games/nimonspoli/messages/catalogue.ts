import type { Catalogue } from '../../../ui/messages/language.js';
import { ACTIONS } from './actions.js';
import { QUESTIONS } from './questions.js';
import { SHELL } from './shell.js';
import { STORY } from './story.js';
import { TABLE } from './table.js';
import { TERMS } from './terms.js';

const en = {
  terms: TERMS.en,
  story: STORY.en,
  actions: ACTIONS.en,
  questions: QUESTIONS.en,
  table: TABLE.en,
  shell: SHELL.en,
};

const id: typeof en = {
  terms: TERMS.id,
  story: STORY.id,
  actions: ACTIONS.id,
  questions: QUESTIONS.id,
  table: TABLE.id,
  shell: SHELL.id,
};

export type Messages = typeof en;

/** All that Nimonspoli says to people, by subject. */
export const MESSAGES: Catalogue<Messages> = { en, id };
