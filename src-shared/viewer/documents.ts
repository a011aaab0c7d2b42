export const viewerDocuments = {};
