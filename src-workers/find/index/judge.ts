// Decides from a file's record whether a search has to read it. In any doubt it has to.
import { Conditions } from '@shared/find/conditions';
import { compileTerms } from '@shared/find/matcher';
import type { Query } from '@shared/find/query';
import { detectedEncodings } from '@shared/text/encodings';
import { decode } from '../../text/codec';
import { cjk, evidenceOf } from '../evidence';
import { binaryForms } from '../needles';
import { type RecordCursor, flag, headerBytes, piece, pieceHeaderBytes } from './records';
import { gramsOf, skeletonOf } from './skeleton';

/** A block may hold the thing if it has all the grams of one of these. */
type Choices = readonly (readonly number[])[];

const anything: Choices = [[]];

function mayHold(bytes: Buffer, start: number, length: number, choices: Choices): boolean {
  const mask = 8 * length - 1;
  for (const grams of choices) {
    let count = 0;
    for (; count < grams.length; count++) {
      const bit = (grams[count] as number) & mask;
      if (((bytes[start + (bit >>> 3)] as number) & (1 << (bit & 7))) === 0) break;
    }
    if (count === grams.length) return true;
  }
  return false;
}

const longestAscii = (form: string) =>
  form.split(/[^\t-\x7f]+/).toSorted((a, b) => b.length - a.length)[0] ?? '';

export class Judge {
  private readonly conditions: Conditions;
  private readonly inText: readonly Choices[];
  private readonly inBinary: Choices;
  /** The bits of the terms that any text may hold. */
  private readonly unknown: number;
  /** The skeletons that, found in one reading of doubtful bytes, would speak for that reading. */
  private readonly telling: readonly Buffer[];
  private readonly readFlags: number;

  constructor(private readonly query: Query) {
    const terms = compileTerms(query);
    const literals = terms.flatMap((term) => term.literals ?? []);
    const choicesOf = (texts: readonly string[]) => texts.map((text) => gramsOf(skeletonOf(text)));
    this.conditions = new Conditions(query, terms.length);
    this.inText = terms.map((term) => (term.literals ? choicesOf(term.literals) : anything));
    this.inBinary = terms.every((term) => term.literals)
      ? choicesOf(binaryForms(query, literals).map(longestAscii))
      : anything;
    this.unknown = this.inText.reduce(
      (bits, choices, index) => (choices.some((grams) => grams.length === 0) ? bits | (1 << index) : bits),
      0,
    );
    this.telling = evidenceOf(terms) ? literals.map(skeletonOf) : [];
    this.readFlags =
      flag.alwaysRead |
      (query.ocr ? flag.picture : 0) |
      (literals.some((literal) => cjk.test(literal)) ? flag.tiny : 0);
  }

  /** Whether any file at all can be ruled out. */
  get canNarrow(): boolean {
    const { documents, archives, encoding, decodedAs, isForReplace } = this.query;
    const readsAsIndexed = documents && archives && !encoding && !decodedAs && !isForReplace;
    return readsAsIndexed && !this.conditions.mayCount(this.unknown);
  }

  mustRead(record: RecordCursor): boolean {
    const { bytes, flags, end } = record;
    const { inText, query } = this;
    if (flags & this.readFlags) return true;
    // The number of scans is known only for a search that leaves none of them out.
    const countsOtherwise = query.ocr || query.mask !== '' || (!query.hidden && flags & flag.container);
    if (countsOtherwise && record.scans > 0) return true;

    let held = this.unknown;
    for (let at = record.start + headerBytes; at < end;) {
      const kind = bytes[at];
      const length = bytes.readUInt16LE(at + 1);
      at += pieceHeaderBytes;
      if (kind === piece.text) {
        for (let index = 0; index < inText.length; index++)
          if (mayHold(bytes, at, length, inText[index] as Choices)) held |= 1 << index;
      } else if (
        kind === piece.binary
          ? mayHold(bytes, at, length, this.inBinary)
          : this.mayBeSwayed(bytes.subarray(at, at + length))
      )
        return true;
      at += length;
    }
    return this.conditions.mayCount(held);
  }

  private mayBeSwayed(doubt: Buffer): boolean {
    return (
      this.telling.length > 0 &&
      detectedEncodings.some((encoding) => {
        const reading = skeletonOf(decode(doubt, encoding));
        return this.telling.some((skeleton) => reading.includes(skeleton));
      })
    );
  }
}
