export const LANGUAGES = ['en', 'id'] as const;
export type Language = (typeof LANGUAGES)[number];

/**
 * The same messages in every language. Write the English ones as a plain object, with a function for each message that
 * has blanks, and give the others its type: a message that is missing, or takes other arguments, fails the type check.
 */
export type Catalogue<Messages> = Readonly<Record<Language, Messages>>;
