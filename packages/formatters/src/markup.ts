import { printable } from './text.ts';

/** Text for XML or HTML, in an element or an attribute. */
export const escapeMarkup = (text: string) =>
  printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
