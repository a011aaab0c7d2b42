import { defaultLanguages } from '../documents/ocr-languages';
import type { Query } from './query';

export const defaultQuery: Query = {
  text: '',
  mode: 'phrase',
  caseSensitive: false,
  wholeWord: false,
  regex: false,
  roots: [],
  mask: '',
  hidden: true,
  gitignore: false,
  followLinks: false,
  documents: true,
  archives: true,
  archiveNames: false,
  ocr: false,
  ocrLanguages: defaultLanguages,
};
