const shared = new Set<string>();

/** Adds gradients and sprites to the `<defs>` that all pictures share, unless they are there. */
export function addDefinitions(definitions: string[]): void {
  const fresh = definitions.filter((definition) => !shared.has(definition));
  if (fresh.length === 0) return;
  for (const definition of fresh) shared.add(definition);
  document.getElementById("definitions")?.insertAdjacentHTML("beforeend", fresh.join(""));
}
