// What a chosen file is, by its bytes, since its name and type may say otherwise.

const SIGNATURES = {
  HEIC: /^.{4}ftyp(hei|hev|m[is]f1)/s,
  TIFF: /^(II\*\0|MM\0\*)/,
  AVIF: /^.{4}ftypavi/s,
};

/** For a file that this browser could not open: the name of its format, if it is a known one. */
export async function formatOf(file: Blob): Promise<string | undefined> {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(head))?.[0];
}

/** Whether it is a JPEG whose picture never ends. A browser would draw the missing part grey, and say nothing. */
export async function isCutShort(file: Blob): Promise<boolean> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] !== 0xff || bytes[1] !== 0xd8) return false;
  // A thumbnail has an end of its own, so the segments before the first scan are passed over.
  let at = 2;
  while (bytes[at] === 0xff && bytes[at + 1] !== 0xda)
    at += bytes[at + 1] === 0xff ? 1 : 2 + 256 * (bytes[at + 2] ?? 0) + (bytes[at + 3] ?? 0);
  for (at = bytes.indexOf(0xff, at); at >= 0; at = bytes.indexOf(0xff, at + 1))
    if (bytes[at + 1] === 0xd9) return false;
  return true;
}
