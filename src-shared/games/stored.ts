import { z } from 'zod';
import { defineStored } from '../stored-format';
import { medals } from './rules';

const options = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
const levelRows = z.array(z.string().max(256)).max(256).readonly();

/** A game's own data as JSON text. The checksum stands in for a schema of each game's state. */
const sealed = z.object({ rulesVersion: z.int().positive(), json: z.string(), checksum: z.int() });

const scoreEntry = z.object({
  name: z.string(),
  score: z.number(),
  /** Between equal scores, the lower one ranks first. */
  tieBreak: z.number().optional(),
  detail: z.string(),
  timeMs: z.number(),
  /** Its replay is the stored file `game-replay` with the key GAME-SLOT. */
  replaySlot: z.int().nonnegative().optional(),
});

const percent = z.int().min(0).max(100);
const initialMusicPercent = 50;

/** By day, then by game: the best result. */
const dailyLog = z.record(
  z.iso.date(),
  z.record(z.string(), z.object({ score: z.number(), medal: z.enum(medals).optional() })),
);

export const gamesStored = {
  arcade: defineStored({
    version: 2,
    migrations: {
      // Whoever turned the sound down is not met by louder music.
      1: (data) => {
        const settings = data as { volumePercent: number };
        return { ...settings, musicPercent: Math.min(initialMusicPercent, settings.volumePercent) };
      },
    },
    schema: z.object({
      volumePercent: percent,
      musicPercent: percent,
      isMuted: z.boolean(),
      playerName: z.string(),
    }),
    initial: { volumePercent: 60, musicPercent: initialMusicPercent, isMuted: false, playerName: '' },
  }),
  'arcade-daily': defineStored({ version: 1, schema: dailyLog, initial: {} }),
  /** Each game's latest daily challenge, which takes a second or so to make again. */
  'arcade-challenges': defineStored({ version: 1, schema: z.record(z.string(), sealed), initial: {} }),
  'arcade-statistics': defineStored({
    version: 1,
    schema: z.record(
      z.string(),
      z.object({ gamesFinished: z.int().nonnegative(), playedMs: z.number().nonnegative() }),
    ),
    initial: {},
  }),
  'game-settings': defineStored({
    version: 1,
    schema: z.object({
      options,
      /** Only the controls that were remapped. */
      keys: z.record(z.string(), z.array(z.string())),
      highestLevel: z.int().positive(),
    }),
    initial: { options: {}, keys: {}, highestLevel: 1 },
  }),
  'game-save': defineStored({
    version: 1,
    schema: sealed.extend({ summary: z.string() }).nullable(),
    initial: null,
  }),
  'game-scores': defineStored({
    version: 1,
    schema: z.record(z.string(), z.array(scoreEntry)),
    initial: {},
  }),
  'game-replay': defineStored({ version: 1, schema: sealed.nullable(), initial: null }),
  'game-levels': defineStored({
    version: 1,
    schema: z.object({
      levels: z.array(z.object({ name: z.string(), rows: levelRows })),
      /** What is in the editor, saved or not. */
      draft: z.object({ name: z.string(), rows: levelRows }).optional(),
    }),
    initial: { levels: [] },
  }),
};

export type DailyLog = z.infer<typeof dailyLog>;
export type Sealed = z.infer<typeof sealed>;
export type ScoreEntry = z.infer<typeof scoreEntry>;
