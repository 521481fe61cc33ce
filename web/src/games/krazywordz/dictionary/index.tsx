export function DictionaryButton() {
  return null;
}
