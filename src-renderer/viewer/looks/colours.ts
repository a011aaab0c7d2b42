// Syntax colours for code that is shown outside an editor.
import { LanguageDescription } from '@codemirror/language';
import { languages } from '@codemirror/language-data';
import { highlightTree, tagHighlighter } from '@lezer/highlight';
import { languageOf, syntaxStyles } from '../code-view';
import type { Colour } from './Marked';

const maxCharacters = 100_000;
const styles = syntaxStyles.map(({ tag: _tag, ...style }) => style);
const highlighter = tagHighlighter(syntaxStyles.map(({ tag }, index) => ({ tag, class: String(index) })));

/** The language goes by its own name, or by that of a file. */
export async function coloursOf(text: string, by: { name: string } | { path: string }): Promise<Colour[]> {
  const description =
    'name' in by ? LanguageDescription.matchLanguageName(languages, by.name) : languageOf(by.path);
  if (!description || text.length > maxCharacters) return [];
  const colours: Colour[] = [];
  highlightTree((await description.load()).language.parser.parse(text), highlighter, (from, to, classes) => {
    colours.push({ from, to, style: styles[Number(classes.split(' ').at(-1))] ?? {} });
  });
  return colours;
}
