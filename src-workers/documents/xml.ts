import { Parser } from 'saxen';
import { maxElementDepth, maxRunCharacters } from '@shared/documents/limits';
import { unescapeXml } from '../text/xml';
import { Unreadable, damaged, tooLarge } from './unreadable';

/** Finds an attribute by its name without a prefix, or by `:name` when it must have one. */
export type Attribute = (name: string) => string | undefined;

/** Element names come without their prefix, which each program may choose as it likes. */
export interface XmlVisitor {
  /** Returning 'skip' passes over all that is in the element, and its `close`. */
  open?(name: string, attribute: Attribute, parent: string): 'skip' | void;
  close?(name: string): void;
  text?(text: string, parent: string): void;
}

/** Takes the XML in pieces, so that a part of any size needs little memory. */
export function xmlParser(part: string, visitor: XmlVisitor): { write(piece: string): void; end(): void } {
  const path: string[] = [];
  let skippedDepth = 0;
  /** The parser goes over an unfinished run again with every piece, so an endless one would take quadratic time. */
  let runLength = 0;
  let attributes: () => Record<string, string>;
  const attribute: Attribute = (name) => {
    const all = attributes();
    const suffix = name.startsWith(':') ? name : `:${name}`;
    let value = all[name];
    if (value === undefined) for (const key in all) if (key.endsWith(suffix)) value ??= all[key];
    return value && unescapeXml(value);
  };
  const parser = new Parser()
    .on('openTag', (fullName, attributesOfTag) => {
      runLength = 0;
      if (skippedDepth > 0) return void skippedDepth++;
      if (path.length === maxElementDepth)
        throw new Unreadable(`its elements are nested more than ${maxElementDepth} deep`);
      const name = fullName.slice(fullName.indexOf(':') + 1);
      attributes = attributesOfTag;
      if (visitor.open?.(name, attribute, path.at(-1) ?? '') === 'skip') skippedDepth = 1;
      else path.push(name);
    })
    .on('closeTag', () => {
      if (skippedDepth > 0) return void skippedDepth--;
      const name = path.pop() ?? '';
      visitor.close?.(name);
    })
    .on('text', (text) => skippedDepth === 0 && visitor.text?.(unescapeXml(text), path.at(-1) ?? ''))
    .on('cdata', (text) => skippedDepth === 0 && visitor.text?.(text, path.at(-1) ?? ''))
    .on('error', () => {
      throw damaged(`${part} is not well-formed`);
    });
  return {
    write(piece) {
      if ((runLength += piece.length) > maxRunCharacters)
        throw tooLarge('one run of its text', maxRunCharacters);
      parser.write(piece);
    },
    end: () => void parser.end(),
  };
}
