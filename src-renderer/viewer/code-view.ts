// What the viewer's and the editor's CodeMirror have in common.
import { HighlightStyle, LanguageDescription, syntaxHighlighting } from '@codemirror/language';
import { languages } from '@codemirror/language-data';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, drawSelection, highlightSpecialChars } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { rawByteBase } from '@shared/viewer/editing';
import { paths } from '../ui/paths';

export const syntaxStyles = [
  { tag: [tags.keyword, tags.modifier, tags.meta], color: 'var(--syntax-keyword)' },
  { tag: [tags.string, tags.regexp, tags.inserted, tags.monospace], color: 'var(--success)' },
  { tag: [tags.number, tags.bool, tags.null, tags.atom, tags.escape], color: 'var(--warning)' },
  { tag: [tags.typeName, tags.className, tags.namespace], color: 'var(--syntax-type)' },
  {
    tag: [tags.function(tags.variableName), tags.propertyName, tags.link, tags.url],
    color: 'var(--accent-text)',
  },
  { tag: tags.comment, color: 'var(--text-muted)', fontStyle: 'italic' },
  { tag: tags.deleted, color: 'var(--danger)' },
  { tag: tags.heading, color: 'var(--accent-text)', fontWeight: '700' },
  { tag: tags.strong, fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
];
const colours = HighlightStyle.define(syntaxStyles);

const theme = EditorView.theme({
  '&': { flex: '1', minWidth: '0', height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: '12.5px / 19px var(--font-mono)', fontVariantLigatures: 'none' },
  '.cm-content': { userSelect: 'text', cursor: 'text' },
  '.cm-line': { padding: '0 12px 0 8px' },
  '.cm-gutters': { border: '0', background: 'var(--surface)', color: 'var(--text-muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '44px', padding: '0 8px' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'var(--hover)' },
  '.cm-cursor, .cm-dropCursor': { borderLeft: '2px solid var(--accent-text)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: 'var(--code-selection)',
  },
  '.cm-searchMatch': { borderRadius: '2px', background: 'var(--highlight)' },
  '.cm-searchMatch, .cm-searchMatch *': { color: 'var(--text)' },
  '.cm-searchMatch-selected': { outline: '2px solid var(--warning)' },
  '&.cm-focused .cm-matchingBracket': { background: 'none', outline: '1px solid var(--text-muted)' },
  '.cm-specialChar': { color: 'var(--danger)' },
  '.cm-panels': { display: 'none' },
});

export function rawByteLabel(code: number): string {
  const isByte = code >= rawByteBase && code <= rawByteBase + 0xff;
  return (isByte ? code - rawByteBase : code).toString(16).toUpperCase().padStart(2, '0');
}

function drawSpecial(code: number, description: string | null, placeholder: string): HTMLElement {
  const element = document.createElement('span');
  const isRaw = code >= 0xd800 && code <= 0xdfff;
  element.className = isRaw ? 'raw-byte' : 'cm-specialChar';
  element.textContent = isRaw ? rawByteLabel(code) : placeholder;
  element.title = isRaw
    ? 'Not a character in this encoding; saved unchanged'
    : (description ?? `U+${code.toString(16).toUpperCase().padStart(4, '0')}`);
  return element;
}

export function codeView(label: string): Extension {
  return [
    theme,
    syntaxHighlighting(colours),
    drawSelection(),
    highlightSpecialChars({ addSpecialChars: /[\ud800-\udfff]/u, render: drawSpecial }),
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0', 'data-content': '' }),
    EditorState.tabSize.of(4),
  ];
}

export function languageOf(path: string): LanguageDescription | undefined {
  const name = paths.name(path);
  const match = (candidate: string) => LanguageDescription.matchFilename(languages, candidate);
  return match(name) ?? match(name.toLowerCase()) ?? undefined;
}
