/** Without case, accents or curly apostrophes, so that "l'ecole" finds "L’école". */
export function searchable(text: string) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();
}
