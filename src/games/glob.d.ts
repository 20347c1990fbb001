// The bundler's way to import a file from every game's folder. Its full types would bring in the DOM's.
interface ImportMeta {
  glob<T>(pattern: string, options: { eager: true; import: string }): Record<string, T>;
}
