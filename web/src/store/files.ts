// Reading and downloading files.

/**
 * The text of a file. The browser knows byte-order marks. Without one, UTF-16 is detected by the
 * zero byte in every line end and Latin letter, and Windows-1251 by not being valid UTF-8.
 */
export async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const zero = bytes.indexOf(0);
  let encoding = zero < 0 ? "utf-8" : zero % 2 ? "utf-16le" : "utf-16be";
  try {
    if (zero < 0) new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    encoding = "windows-1251";
  }
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsText(file, encoding);
  });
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
