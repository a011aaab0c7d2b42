export const findDocuments = {};
