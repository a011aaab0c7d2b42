export const gradesDocuments = {};
