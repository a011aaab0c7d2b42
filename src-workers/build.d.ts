/** The folder of the built main process, workers and kernel. The bundler fills it in. */
declare const BUILD_FOLDER: string;
declare const APP_VERSION: string;
