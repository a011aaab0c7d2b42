export const filesDocuments = {};
