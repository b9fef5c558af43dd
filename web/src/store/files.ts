// Files in and out.

/** A text file as people save it: UTF-8, UTF-16 or Windows-1251. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe && second === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  // With no mark, UTF-16 shows by the zero byte that every line end and Latin letter has.
  const zero = bytes.indexOf(0);
  if (zero >= 0) return new TextDecoder(zero % 2 ? "utf-16le" : "utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1251").decode(bytes);
  }
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadRecord(game: string, record: string): void {
  download(`ihroteka-${game}.json`, record);
}
