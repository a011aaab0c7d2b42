export const transferDocuments = {};
