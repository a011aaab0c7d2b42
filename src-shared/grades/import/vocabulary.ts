// The words that teachers put at the top of a column and at the start of a row.
import { foldCase } from '../../text/fold';
import { normaliseGrade, parseNumber, readGrade } from '../grade';
import type { SubjectKind } from '../gradebook';
import { standardScales } from '../scales';

/** "Student_Name:" → "studentname" */
function bare(text: string): string {
  return foldCase(text).replace(/[^\p{L}\p{N}#№%]+/gu, '');
}

function lookUp<Meaning extends string>(lists: Record<Meaning, string>) {
  const meanings = new Map<string, Meaning>();
  for (const [meaning, list] of Object.entries<string>(lists))
    for (const word of list.split('|')) meanings.set(bare(word), meaning as Meaning);
  return (text: string): Meaning | undefined => (text.length > 60 ? undefined : meanings.get(bare(text)));
}

const hoursWords =
  'hours|hour|hrs|credit hours|credits|ects|weight|godziny|часы|часов|години|годин|stunden|horas|heures';
const kindWords =
  'kind|art der prüfung|rodzaj|tipo|type|assessment type|вид контроля|форма контроля|форма контролю|вид|тип';
const weightWords =
  'weight %|weight in %|weightage|worth|percent of grade|gewichtung %|gewichtung in %|weighting|weights|weighting %|% of grade|% of final grade|gewicht|gewichtung|coefficient|coef|coeff|' +
  'pondération|peso|ponderación|waga|вага|вес';
const maxWords =
  'points possible|possible points|possible|max points|max pts|maximum points|max score|maximum score|max mark|max marks|' +
  'maximum marks|max grade|out of|marks available|points available|full marks|total possible|maximalpunktzahl|' +
  'max punkte|höchstpunktzahl|barème|noté sur|sur|puntos posibles|puntuación máxima|maks punktów|' +
  'максимальний бал|макс бал|максимальный балл|макс балл';
const averageWords =
  'average|averages|avg|mean|median|total|totals|grand total|sum|overall|gpa|average grade|average score|' +
  'weighted average|средний балл|среднее|итого|всего|сумма|середній бал|середнє|разом|всього|' +
  'durchschnitt|summe|gesamt|schnitt|moyenne|promedio|nota media|średnia|suma|razem';

export const headingMeaning = lookUp({
  name:
    "name|names|student|students|student name|student's name|name of student|full name|student full name|pupil|pupils|" +
    'pupil name|learner|candidate|surname and name|name and surname|last name first name|фио|ф.и.о. студента|' +
    'фамилия имя|фамилия имя отчество|фамилия и имя|студент|ученик|учащийся|піб|піб студента|прізвище та ім’я|' +
    'прізвище ім’я по батькові|учень|schüler|schülerin|élève|étudiant|nom|alumno|estudiante|nombre|nome|aluno|' +
    'uczeń|imię i nazwisko|姓名|学生|氏名|名前',
  'name-part':
    'surname|last name|family name|last|first name|given name|forename|first|middle name|patronymic|' +
    'student first name|student last name|фамилия|имя|отчество|прізвище|ім’я|по батькові|nachname|vorname|' +
    'familienname|prénom|nom de famille|apellido|apellidos|cognome|nazwisko|imię|příjmení|jméno',
  id:
    'id|student id|student no|student number|student #|student code|id number|id no|roll no|roll number|roll|' +
    'reg no|registration number|matriculation number|matrikelnummer|sis user id|user id|record book|' +
    'зачетка|номер зачетки|№ зачетки|№ залікової книжки|学号',
  numbering: '#|№|no|nr|n|n°|nº|num|number|row|index|s/n|sl no|sr no|lp|№ п/п|№ з/п|номер|unnamed 0|序号',
  subject:
    'subject|subjects|subject name|course|course name|course title|discipline|module|assignment|предмет|' +
    'дисциплина|дисципліна|fach|matière|asignatura|materia|przedmiot|科目',
  grade:
    'grade|grades|mark|marks|score|points|value|final grade|оценка|балл|баллы|отметка|оцінка|бал|бали|nota|' +
    'calificación|ocena|punkte|成绩',
  // A remark in English and a grade in German and French, so only its cells can tell.
  'grade-or-remark': 'note|result',
  hours: hoursWords,
  kind: kindWords,
  max: `${maxWords}|max|maximum`,
  weight: weightWords,
  group: 'group|class|section|form|cohort|группа|група|класс|клас|klasse|gruppe|classe|grupo|klasa',
  term: 'term|semester|семестр|четверть|semestre',
  computed:
    `${averageWords}|letter|letter grade|total hours|total score|total points|rank|percent|percentage|%|` +
    'result %|total %|total marks|average %|overall %|overall grade|overall score|course total|points earned|hours earned|failed subjects',
  remark:
    'notes|comment|comments|remark|remarks|email|email address|phone|date|date of birth|dob|birthday|age|gender|' +
    'sex|year|attendance|absences|teacher|signature|status|username|примечание|примітка|дата|подпись|підпис|' +
    'bemerkung|datum',
});

const listedRowMeaning = lookUp({
  hours: hoursWords,
  kind: kindWords,
  max: maxWords,
  // Above the students these give the points possible. Below them, they may sum up the column.
  'max-or-computed':
    'points|pts|marks|total points|total marks|maximum|punkte|puntos|punkty|máximo|максимум|бали|баллы',
  'max-or-name': 'max|макс|maks',
  weight: weightWords,
  dates: 'date|dates|due|due date|datum|fecha|data|дата',
  computed:
    `${averageWords}|class average|group average|subject average|class mean|subtotal|minimum|highest|` +
    'lowest|count|standard deviation|std dev',
});

const pointWords = /^((max|maximum|possible|available|out of|total|points?|pts|marks?|score|grade) )+$/;

/** What a row under the header holds, when it is not a student. */
export function rowMeaning(label: string): ReturnType<typeof listedRowMeaning> {
  const listed = listedRowMeaning(label);
  if (listed || label.length > 60) return listed;
  // "Points (max.)", "Total possible marks" and the like.
  const words = `${label
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ')
    .trim()} `;
  return pointWords.test(words) && /max|possible|available|out of/.test(words) && words !== 'max '
    ? 'max'
    : undefined;
}

/** The label of a line above the header, as in "Group: 7B". */
export const labelMeaning = lookUp({
  title: 'title',
  group: 'group|class|группа|група|класс|клас|klasse',
  term: 'term|semester|семестр',
  scale: 'scale',
  averaging: 'average',
  other: 'teacher|school|year|date|room|exported|generated|source|преподаватель|учитель|викладач',
});

export const kindNamed: (text: string) => SubjectKind | undefined = lookUp({
  exam: 'exam|examination|test|экзамен|іспит|екзамен',
  credit: 'credit|pass/fail|pass/fail credit|зачет|зачёт|залік',
  lesson: 'lesson|урок',
  term: 'term mark',
  final: 'final|final exam|state exam|госэкзамен|державний іспит',
});

/** Whether some scale would take this text as a grade or a mark. */
export function looksLikeGrade(text: string): boolean {
  const scale = standardScales['us-letters'];
  const { type } = readGrade(normaliseGrade(text, scale), 'exam', scale);
  return (
    (type !== 'invalid' && type !== 'blank') ||
    /^(e|fx|[1-6] ?[+−–-]|[\d.,]+ ?\/ ?(10|20|25|50))$/i.test(text)
  );
}

/** Empty, or a stand-in such as "-" or "n/a". */
export function looksBlank(text: string): boolean {
  return normaliseGrade(text, standardScales['100-point']) === '';
}

export function looksLikeName(text: string): boolean {
  return /\p{L}/u.test(text) && parseNumber(text) === undefined && !looksLikeGrade(text) && !looksBlank(text);
}
