// The language of a sheet's headings, which says much about its scale.
import { withoutAccents } from '../../text/accents';
import { foldCase } from '../../text/fold';

/** Without accents. A word that two languages share is listed under both, and "Name" under none. */
const words = {
  English:
    'student students pupil surname first last subject grade score maths math mathematics history english science ' +
    'physics chemistry biology geography music german french spanish homework exam essay reading writing',
  German:
    'vorname nachname familienname schuler schulerin schueler klasse fach noten deutsch mathematik mathe englisch ' +
    'franzosisch latein physik chemie geschichte erdkunde kunst musik sachkunde sachunterricht informatik biologie ' +
    'klassenarbeit klausur arbeit mundlich schriftlich mitarbeit schulaufgabe diktat aufsatz hausaufgaben zeugnis',
  French:
    'nom prenom eleve etudiant matiere francais mathematiques maths histoire anglais allemand espagnol physique ' +
    'chimie geographie svt eps musique devoir controle dictee moyenne biologie',
  Spanish:
    'nombre apellido apellidos alumno alumna estudiante asignatura calificacion lengua matematicas ingles historia ' +
    'ciencias fisica quimica examen tarea parcial promedio',
  Italian: 'cognome alunno studente voto italiano inglese storia scienze fisica matematica nome',
  Portuguese: 'aluno sobrenome disciplina portugues prova matematica historia ingles nome',
  Dutch: 'naam voornaam achternaam leerling cijfer wiskunde nederlands engels geschiedenis toets biologie',
  Polish:
    'nazwisko imie uczen ocena przedmiot matematyka polski angielski historia fizyka sprawdzian kartkowka',
};

export type HeadingLanguage = keyof typeof words;

/** Undefined unless one language has more of the words than any other. */
export function languageOf(headings: readonly string[]): HeadingLanguage | undefined {
  const used = new Set(withoutAccents(foldCase(headings.join(' '))).split(/\P{L}+/u));
  const [first, second] = Object.entries(words)
    .map(([language, list]) => ({ language, count: list.split(' ').filter((word) => used.has(word)).length }))
    .sort((a, b) => b.count - a.count);
  return first && second && first.count > second.count ? (first.language as HeadingLanguage) : undefined;
}
