// Play from memory: the computer opponent, and the yardstick of a player who forgets nothing.
import { createRandom, pick } from '../random';
import { type Table, settled } from './rules';

/** The card to turn next, for a player who holds in mind the last `capacity` unmatched cards seen. */
export function chooseCard(current: Table, capacity: number): number {
  const { faces, owners, flips, showing, seed } = settled(current);
  const [first] = showing;
  const isFaceDown = (card: number) => owners[card] === null && card !== first;
  const known = [...new Set(flips.toReversed())].filter(isFaceDown).slice(0, capacity);
  const knownTwin = (card: number) => known.find((other) => other !== card && faces[other] === faces[card]);

  const sure = first === undefined ? known.find((card) => knownTwin(card) !== undefined) : knownTwin(first);
  if (sure !== undefined) return sure;
  const unknown = [...faces.keys()].filter((card) => isFaceDown(card) && !known.includes(card));
  return pick(createRandom(seed + flips.length + 1), unknown);
}

/** The mean number of moves that perfect recall needs, over all deals: 12.39 for 8 pairs. */
export function perfectRecallMoves(pairCount: number): number {
  const answers = new Map<string, number>();
  /** `singles` cards are known, and no two of them match. */
  const expected = (pairs: number, singles: number): number => {
    if (pairs === singles) return pairs;
    const key = `${pairs} ${singles}`;
    let answer = answers.get(key);
    if (answer === undefined) {
      const unseen = 2 * pairs - singles;
      const strangers = unseen - 2 - singles;
      const afterKnownFace = singles > 0 ? 1 + expected(pairs - 1, singles - 1) : 0;
      // After a new face the second card is its twin, the twin of a known card, or another new face.
      const afterNewFace =
        (1 +
          expected(pairs - 1, singles) +
          singles * (2 + expected(pairs - 1, singles)) +
          (strangers > 0 ? strangers * (1 + expected(pairs, singles + 2)) : 0)) /
        (unseen - 1);
      answers.set(key, (answer = (singles * afterKnownFace + (unseen - singles) * afterNewFace) / unseen));
    }
    return answer;
  };
  return expected(pairCount, 0);
}

/** Missed moves that perfect recall would have matched: the first card's twin had already been seen. */
export function forgottenMatches({ faces, flips }: Table): number {
  return flips.filter((first, index) => {
    const second = flips[index + 1];
    if (index % 2 === 1 || second === undefined || faces[first] === faces[second]) return false;
    return flips.slice(0, index).some((seen) => seen !== first && faces[seen] === faces[first]);
  }).length;
}
