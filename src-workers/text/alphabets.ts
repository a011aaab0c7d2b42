// What each language's text looks like, as far as telling encodings apart needs. Costs are in bits: a
// character that is half as likely costs one bit more.
import { decode } from './codec';

/** Letters outside ASCII, in each language's rough order of frequency. */
export const latinAlphabets = {
  western: [
    'éàèêçôîùûâëïœ',
    'üäöß',
    'óíáéñúü¿¡',
    'ãçéáíóõêúâôà',
    'àèùòéì',
    'äåöé',
    'åøæé',
    'ëéïè',
    'ðáíþóæöúéý',
  ],
  central: ['łężóśąćńź', 'íáéěýžčřšůúňťďó', 'áíčýžšéúľťôňäóďĺŕ', 'éáöóőíüúű', 'čšžćđ', 'ăîţşâ'],
} as const;

/** Russian and Ukrainian letters, with their share of running text in percent. */
const cyrillicShares = Object.entries({
  о: 10.5,
  е: 8,
  а: 8,
  и: 7,
  н: 6.7,
  т: 6,
  с: 5.2,
  р: 4.7,
  в: 4.6,
  л: 4.3,
  к: 3.5,
  м: 3.2,
  д: 3,
  п: 2.8,
  у: 2.7,
  я: 2,
  ы: 1.8,
  ь: 1.7,
  г: 1.7,
  з: 1.7,
  б: 1.6,
  ч: 1.4,
  й: 1.2,
  х: 1,
  ж: 0.9,
  ш: 0.7,
  ю: 0.6,
  ц: 0.5,
  щ: 0.4,
  э: 0.3,
  ф: 0.3,
  ъ: 0.05,
  ё: 0.1,
  і: 2,
  ї: 0.3,
  є: 0.2,
  ґ: 0.02,
});
export const cyrillicCosts = new Map(
  cyrillicShares.map(([letter, share]) => [letter, Math.log2(100 / share)]),
);

/** Everyday Han characters, simplified and traditional, which make up about half of ordinary text. */
const everydayHan = new Set(
  '的一是不了在人有我他这這个個们們中来來上大为為和国國地到以说說时時要就出会會可也你对對生能而子那得于於着著下自之年过過发發' +
    '后後作里裡用道行所然家种種事成方多经經么麼去法学學如都同现現当當没沒动動面起看定天分还還进進好小部其些主样樣理心她本前开開但因只' +
    '从從想实實日军軍者意无無力它与與长長把机機十民第公此已工使情明性知全三又关關点點正业業外将將两兩高间間由问問很最重并並物手应應' +
    '向头頭文体體政美相见見被利什二等产產或新己制身果加西月话話合回特代内內信表化老给給世位次度门門任常先海通教儿兒原东東声聲提立及比员員' +
    '解水名真论論处處走义義各入几幾口认認条條平系气氣题題活更别別打女变變四神总總何电電数數安少报報才结結反受目太量再感建务務做接必场場件' +
    '计計管期市直资資命山金指许許统統区區保至形社便空决決治展科司五基眼书書非则則听聽白界达達光放强強像难難且思王完设設式色路记記南品住告' +
    '类類求据據程北边邊张張该該交规規万萬取格望觉覺术術领領共确確传傳师師观觀清今切院让讓识識候带帶导導运運风風步改收根造言联聯持组組每车車' +
    '语語試试測测搜索尋寻找档檔案字請请謝谢京台臺灣湾習习友朋吃校単検私気円様読駅',
);

/** Each national standard puts its common characters in one block: [encoding, first code, last code]. */
const commonBlocks = [
  ['gbk', 0xb0a1, 0xd7f9],
  ['big5', 0xa440, 0xc67e],
  ['shift-jis', 0x889f, 0x9872],
] as const;

const commonHan = new Map<string, Set<string>>();

function commonHanOf([encoding, first, last]: (typeof commonBlocks)[number]): Set<string> {
  let characters = commonHan.get(encoding);
  if (!characters) {
    const bytes: number[] = [];
    const lowestTrail = encoding === 'gbk' ? 0xa1 : 0x40;
    for (let code = first; code <= last; code++)
      if ((code & 0xff) >= lowestTrail) bytes.push(code >> 8, code & 0xff, 0x0a);
    characters = new Set(decode(Uint8Array.from(bytes), encoding));
    commonHan.set(encoding, characters);
  }
  return characters;
}

/** In a national encoding only that nation's common characters are cheap; in Unicode, any nation's are. */
export function hanCost(character: string, encoding: string): number {
  const blocks = commonBlocks.filter(([name]) => name === encoding || encoding.startsWith('utf'));
  if (!blocks.some((block) => commonHanOf(block).has(character))) return 21;
  return everydayHan.has(character) ? 9 : 13;
}
