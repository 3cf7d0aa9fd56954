/** Layer III, by a header's version bits. Its indexes pick from `kilobits` and `hertz`. */
const LOW_RATES = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const VERSIONS: Record<number, { kilobits: number[]; hertz: number[]; samples: number }> = {
  0: { kilobits: LOW_RATES, hertz: [11025, 12000, 8000], samples: 576 },
  2: { kilobits: LOW_RATES, hertz: [22050, 24000, 16000], samples: 576 },
  3: {
    kilobits: [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
    hertz: [44100, 48000, 32000],
    samples: 1152,
  },
};
/** One header can come about by chance. */
const FEWEST_FRAMES = 2;
const TAG_HEAD = 10;

/** Only the unbroken frames of sound, with no tag before or after them. Null if it is not an MP3. */
export function cleanMp3(file: Buffer): { bytes: Buffer; seconds: number } | null {
  let start = afterTags(file);
  // An encoder's first frame may be silent, and hold its name and settings.
  if (/Xing|Info|VBRI/.test(file.toString('latin1', start + 4, start + 42)))
    start += frameAt(file, start)?.length ?? 0;

  let [end, frames, seconds] = [start, 0, 0];
  for (let frame; (frame = frameAt(file, end)); frames++) {
    end += frame.length;
    seconds += frame.seconds;
  }
  return frames < FEWEST_FRAMES ? null : { bytes: file.subarray(start, end), seconds };
}

/** Past any ID3v2 tags, whose size has seven bits to a byte, and any padding. */
function afterTags(file: Buffer): number {
  let at = 0;
  for (;;) {
    while (file[at] === 0) at++;
    if (file.toString('latin1', at, at + 3) !== 'ID3') return at;
    const size = file.subarray(at + 6, at + TAG_HEAD).reduce((sum, byte) => sum * 128 + byte, 0);
    const hasFoot = (file[at + 5] ?? 0) & 0x10;
    at += TAG_HEAD + size + (hasFoot ? TAG_HEAD : 0);
  }
}

function frameAt(file: Buffer, at: number): { length: number; seconds: number } | null {
  const [sync, format = 0, rates = 0] = file.subarray(at, at + 3);
  const isLayerThree = sync === 0xff && (format & 0xe6) === 0xe2;
  const version = VERSIONS[(format >> 3) & 3];
  const kilobits = version?.kilobits[rates >> 4];
  const hertz = version?.hertz[(rates >> 2) & 3];
  if (!isLayerThree || !version || !kilobits || !hertz) return null;
  const length = Math.floor((version.samples * kilobits * 125) / hertz) + ((rates >> 1) & 1);
  return at + length > file.length ? null : { length, seconds: version.samples / hertz };
}
