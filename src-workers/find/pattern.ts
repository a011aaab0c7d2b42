// A query made ready for one thread: its terms, and the needles that choose which lines to try them on.
import { Conditions } from '@shared/find/conditions';
import { type Ranges, type Term, compileTerms, mergeRanges } from '@shared/find/matcher';
import type { Query } from '@shared/find/query';
import { type Encoding, commonEncodings, detectedEncodings, isUtf16 } from '@shared/text/encodings';
import { encode } from '../text/codec';
import type { Evidence } from '../text/detect';
import { cjk, evidenceOf } from './evidence';
import { forgetNeedles } from './kernel';
import { NeedleSet } from './needle-set';
import { type Needle, binaryForms, commonNeedle, isPlainText, plainNeedle, textNeedles } from './needles';

/** Shorter words turn up by chance in binary data when read in a code page. */
const shortestLegacyInBinary = 4;

/** Many encodings spell a word alike, and each needle costs a pass over the text. */
const distinct = (needles: readonly Needle[]) => [
  ...new Map(needles.map((needle) => [[...needle.bytes, ...needle.masks].join(), needle])).values(),
];

/** Only one can be in use on a thread at a time, since they share the kernel's memory. */
export class Pattern {
  readonly conditions: Conditions;
  /** Lines have to be matched together: see spans.ts. */
  readonly spansLines: boolean;
  /** The bits of the terms that `match` has found. The caller clears it. */
  termsFound = 0;
  /** For ASCII text. Undefined when every line must be tried. */
  readonly plainNeedles: NeedleSet | undefined;
  /** When the search is for one ASCII literal, its length: a fit of the needle is then a match. Otherwise 0. */
  readonly exactLength: number;
  readonly evidence: Evidence | undefined;

  readonly terms: readonly Term[];
  private readonly literals: readonly string[] | undefined;
  private readonly textSets = new Map<Encoding | 'any 8-bit', NeedleSet | undefined>();
  private binarySets: readonly (readonly [Encoding, NeedleSet])[] | undefined;
  private disguises: readonly Buffer[] | undefined;

  constructor(readonly query: Query) {
    forgetNeedles();
    this.terms = compileTerms(query);
    this.conditions = new Conditions(query, this.terms.length);
    this.spansLines = this.terms.some((term) => term.spansLines);
    const literals = this.terms.flatMap(
      (term): readonly (string | undefined)[] => term.literals ?? [undefined],
    );
    this.literals = literals.every((literal) => literal !== undefined) ? literals : undefined;

    const plain = this.literals?.filter(isPlainText);
    this.plainNeedles =
      plain && new NeedleSet(plain.map((literal) => plainNeedle(literal, query.caseSensitive)));
    this.exactLength = this.terms.length === 1 && this.terms[0]?.isLiteral ? (plain?.[0]?.length ?? 0) : 0;

    this.evidence = evidenceOf(this.terms);
  }

  /** Gives the places of the terms whose lines are hits, or in a survey those of all. */
  match(line: string, from = 0, isSurvey = false): Ranges {
    let ranges: Ranges = [];
    for (let index = 0; index < this.terms.length; index++) {
      const found = (this.terms[index] as Term).find(line, from);
      if (found.length === 0) continue;
      this.termsFound |= 1 << index;
      if (isSurvey || this.conditions.shown & (1 << index)) ranges = mergeRanges(ranges, found);
    }
    return ranges;
  }

  /** For text beyond ASCII. Undefined when every line must be tried. */
  textNeedles(encoding: Encoding | 'any 8-bit'): NeedleSet | undefined {
    if (!this.textSets.has(encoding)) {
      // A file in a code page may have lines of UTF-8 pasted into it.
      const candidates =
        encoding === 'any 8-bit'
          ? detectedEncodings.filter((name) => !isUtf16(name))
          : isUtf16(encoding)
            ? [encoding]
            : [encoding, 'utf-8' as const];
      const needles =
        this.literals &&
        this.terms.flatMap(({ literals = [], folding }) =>
          literals.flatMap((literal) =>
            candidates.flatMap(
              (name): (Needle | undefined)[] => textNeedles(literal, folding, name) ?? [undefined],
            ),
          ),
        );
      this.textSets.set(
        encoding,
        needles?.every((needle) => needle !== undefined) ? new NeedleSet(distinct(needles)) : undefined,
      );
    }
    return this.textSets.get(encoding);
  }

  /** For binary files, which may hold text in any encoding. Undefined when the search has no literals. */
  binaryNeedles(): readonly (readonly [Encoding, NeedleSet])[] | undefined {
    const { literals, query } = this;
    if (!literals) return undefined;
    return (this.binarySets ??= (query.encoding ? [query.encoding] : commonEncodings).flatMap((encoding) => {
      const isWanted = (form: string) =>
        query.encoding !== undefined ||
        encoding === 'utf-8' ||
        isUtf16(encoding) ||
        (!isPlainText(form) && form.length >= shortestLegacyInBinary);
      const needles = binaryForms(query, literals)
        .filter(isWanted)
        .flatMap((form) => commonNeedle(form, query.caseSensitive, encoding) ?? []);
      return needles.length > 0 ? [[encoding, new NeedleSet(needles)] as const] : [];
    }));
  }

  /** A few characters of Chinese or Japanese in another encoding can be valid UTF-8, even ASCII, by chance. */
  mayBeDisguisedIn(memory: Buffer, from: number, to: number): boolean {
    this.disguises ??= (this.literals ?? [])
      .filter((literal) => cjk.test(literal))
      .flatMap((literal) =>
        commonEncodings.flatMap((encoding) =>
          encoding === 'utf-8' ? [] : (encode(literal, encoding) ?? []),
        ),
      );
    return this.disguises.some((bytes) => memory.subarray(from, to).includes(bytes));
  }
}
