// The files that are fetched only when they are needed. `generated-files.ts` writes them.

const FOLDER = "../../pkg/files/";
const ADDRESSES = import.meta.glob<string>("../../pkg/files/**", {
  query: "?url",
  import: "default",
  eager: true,
});

const fetches = new Map<string, Promise<string>>();

async function download(name: string): Promise<string> {
  const response = await fetch(ADDRESSES[FOLDER + name] ?? name);
  if (!response.ok) throw new Error(`${name} did not load`);
  return response.text();
}

/** Each is fetched once, or again after a failure. */
export function fetchFile(name: string): Promise<string> {
  const fetching = fetches.get(name) ?? download(name);
  fetches.set(name, fetching);
  fetching.catch(() => fetches.delete(name));
  return fetching;
}
