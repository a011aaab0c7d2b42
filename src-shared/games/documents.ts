export const gamesDocuments = {};
