declare module 'virtual:court-art' {
  /** The address of each court card's figure, by its notation. */
  const figures: Readonly<Record<string, string>>;
  export default figures;
}
