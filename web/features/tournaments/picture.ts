const SIDE = 1080;
const MARGIN = 90;
const CUP_SIDE = 260;
/** In a square of 24. */
const CUP =
  'M6 2h12v2h4v4q0 4-5 5-1 3-3.5 3.5V19H17v3H7v-3h3.5v-2.5Q8 16 7 13 2 12 2 8V4h4zM4 6v2q0 2 2.3 2.7L6 6zm14 0-.3 4.7Q20 10 20 8V6z';

/** Draws a certificate of centred lines, each with its size in pixels, for a chat. */
export async function certificatePicture(
  lines: readonly (readonly [text: string, size: number])[],
): Promise<File | null> {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const pen = canvas.getContext('2d');
  if (!pen) return null;
  pen.fillStyle = '#fffdf8';
  pen.fillRect(0, 0, SIDE, SIDE);
  Object.assign(pen, {
    strokeStyle: '#c9971c',
    lineWidth: 10,
    fillStyle: '#2e2218',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  for (const inset of [24, 48]) pen.strokeRect(inset, inset, SIDE - 2 * inset, SIDE - 2 * inset);

  pen.save();
  pen.setTransform(CUP_SIDE / 24, 0, 0, CUP_SIDE / 24, (SIDE - CUP_SIDE) / 2, MARGIN);
  pen.fillStyle = '#e5ac2b';
  pen.fill(new Path2D(CUP), 'evenodd');
  pen.restore();

  const gap =
    (SIDE - 2 * MARGIN - CUP_SIDE - lines.reduce((sum, [, size]) => sum + size, 0)) /
    (lines.length + 1);
  let top = MARGIN + CUP_SIDE;
  for (const [text, size] of lines) {
    pen.font = `${size}px Georgia, serif`;
    pen.fillText(text, SIDE / 2, top + gap + size / 2, SIDE - 2 * MARGIN);
    top += gap + size;
  }
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return png && new File([png], 'magpie-cup.png', { type: png.type });
}
