/** Short notes, each with a word from it and the legacy encodings that people save it in. */
export const notes = [
  {
    text: 'Привет! Купи хлеб и молоко.\nБуду дома в семь.',
    word: 'молоко',
    legacy: ['windows-1251', 'koi8-r', 'cp866'],
  },
  { text: 'я компилятор', word: 'компилятор', legacy: ['windows-1251', 'koi8-r', 'cp866'] },
  { text: 'ОТЧЁТ ЗА ДЕКАБРЬ', word: 'декабрь', legacy: ['windows-1251', 'koi8-r', 'cp866'] },
  {
    text: 'Имя;Математика;Физика\nИванов;5;4\nПетрова;4;5',
    word: 'физика',
    legacy: ['windows-1251', 'koi8-r', 'cp866'],
  },
  { text: 'Доброго ранку, як справи? Їжак у лісі.', word: 'їжак', legacy: ['windows-1251'] },
  { text: 'Herr Müller wohnt in der Hauptstraße.', word: 'müller', legacy: ['windows-1252'] },
  { text: 'Le café coûte 3 € près de l’hôtel.', word: 'café', legacy: ['windows-1252'] },
  { text: '¿Dónde está el niño? Mañana vendrá.', word: 'mañana', legacy: ['windows-1252'] },
  { text: 'Blåbærsyltetøy på brød', word: 'brød', legacy: ['windows-1252'] },
  { text: 'Zażółć gęślą jaźń, proszę.', word: 'gęślą', legacy: ['windows-1250'] },
  { text: 'Přijdu večer, čekej u řeky.', word: 'večer', legacy: ['windows-1250'] },
  { text: 'Az első tűzoltó megérkezett.', word: 'első', legacy: ['windows-1250'] },
  { text: '今日は会議があります。\n資料を表示してください。', word: '表示', legacy: ['shift-jis'] },
  { text: 'ソフトの検索機能', word: '検索', legacy: ['shift-jis'] },
  { text: '明天上午开会，请准备文件。', word: '文件', legacy: ['gbk'] },
  { text: '搜索这个文件夹', word: '搜索', legacy: ['gbk'] },
  { text: '明天上午開會，請準備檔案。', word: '檔案', legacy: ['big5'] },
  { text: '許多功能都在這裡', word: '功能', legacy: ['big5'] },
];

export const unicodeEncodings = ['utf-8', 'utf-16le', 'utf-16be'];
