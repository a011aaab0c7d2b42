// Runs Tesseract. A page takes seconds in one call, so it has a thread, and its process stays free to answer.
import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';
import { gunzipSync } from 'node:zlib';
import { builtFile } from '../../built-file';
import { appFs } from '../../disk/fs';
import {
  type Language,
  type Picture,
  type Recognition,
  type ThreadData,
  readingKey,
  signal,
} from './protocol';

interface Api {
  Init(folder: string, languages: string, engine: number): number;
  SetPageSegMode(mode: number): void;
  SetImageFile(orientation: number, angle: number): number;
  Recognize(monitor: null): number;
  GetUTF8Text(): string;
  MeanTextConf(): number;
  Clear(): void;
}

interface Library {
  readonly FS: { writeFile(path: string, bytes: Uint8Array): void; unlink(path: string): void };
  readonly TessBaseAPI: new () => Api;
}

const neuralEngine = 1;
/** It finds columns, and lines that run downwards. Taking the page for one block takes half a minute on noise. */
const automaticLayout = 3;
/** Text that stands on its head is read with a confidence of about 40, and upright text with about 90. */
const trustedConfidence = 65;
const halfTurned: Readonly<Record<number, number>> = { 1: 3, 2: 4, 3: 1, 4: 2, 5: 7, 6: 8, 7: 5, 8: 6 };

const { languages, signals } = workerData as ThreadData;

function trainedData({ path }: Language): Buffer {
  const bytes = appFs.readFileSync(path);
  return path.endsWith('.gz') ? gunzipSync(bytes) : bytes;
}

async function load() {
  const create = createRequire(builtFile('tesseract.cjs'))('./tesseract.cjs') as (
    options: object,
  ) => Promise<Library>;
  let refusedLanguage: string | undefined;
  const library = await create({
    wasmBinary: appFs.readFileSync(builtFile('tesseract.wasm')),
    print() {},
    // It goes on with the other languages, and says so only here.
    printErr: (message: string) => (refusedLanguage ??= /^Failed loading language '(.+)'/.exec(message)?.[1]),
    TesseractProgress(percent: number) {
      Atomics.store(signals, signal.percentDone, percent);
      Atomics.wait(signals, signal.held, 1);
    },
  });
  for (const language of languages) {
    try {
      library.FS.writeFile(`/${language.code}.traineddata`, trainedData(language));
    } catch {
      return { refusedLanguage: language.code };
    }
  }
  const api = new library.TessBaseAPI();
  if (api.Init('/', readingKey(languages), neuralEngine) !== 0) refusedLanguage ??= readingKey(languages);
  if (refusedLanguage) return { refusedLanguage };
  for (const { code } of languages) library.FS.unlink(`/${code}.traineddata`);
  api.SetPageSegMode(automaticLayout);
  return { library, api };
}

function readAt(api: Api, orientation: number) {
  if (api.SetImageFile(orientation, 0) !== 0) return undefined;
  api.Recognize(null);
  const reading = { text: api.GetUTF8Text(), confidence: api.MeanTextConf() };
  api.Clear();
  return reading;
}

const loading = load();

async function recognise({ bytes, orientation }: Picture): Promise<Recognition> {
  const loaded = await loading;
  if (!loaded.api) return loaded;
  const { library, api } = loaded;
  library.FS.writeFile('/input', bytes);
  const first = readAt(api, orientation);
  if (!first || first.text.trim() === '' || first.confidence >= trustedConfidence)
    return { text: first?.text };
  const turned = readAt(api, halfTurned[orientation] ?? 3);
  return { text: turned?.text.trim() && turned.confidence > first.confidence ? turned.text : first.text };
}

parentPort?.on('message', (picture: Picture) => {
  void recognise(picture).then((recognition) => parentPort?.postMessage(recognition));
});
