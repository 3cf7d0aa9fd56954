import { For, type JSX } from 'solid-js';
import { createAction } from '../../lib/action';
import { wordsOf } from '../../lib/words';
import { Dialog } from '../../ui/Dialog';
import { Glyph } from '../../ui/Icon';
import { MOST_ZOOM, placement, turned, type Crop, type Shrunk } from './prepare';

const t = wordsOf('album');

interface CropProps {
  photo: Shrunk;
  crop: Crop;
}

const RANGES = { zoom: [1, MOST_ZOOM], x: [0, 1], y: [0, 1] } as const;

/** The square of a photo that will be its card. */
export function Cropped(props: CropProps): JSX.Element {
  const style = (): JSX.CSSProperties =>
    Object.fromEntries(
      Object.entries(placement(props.photo, props.crop)).map(([name, sides]) => [
        name,
        `${100 * sides}%`,
      ]),
    );
  return (
    <span class="cropped">
      <img src={props.photo.address} alt="" style={style()} loading="lazy" />
    </span>
  );
}

/** One finger moves the photo and two zoom it. The sliders do the same for a keyboard or an unsteady hand. */
export function Cropper(
  props: CropProps & {
    onChange: (crop: Crop) => void;
    onTurn: (photo: Shrunk) => void;
    onClose: () => void;
  },
): JSX.Element {
  const turn = createAction(async () => props.onTurn(await turned(props.photo)));
  const fingers = new Map<number, PointerEvent>();
  const room = (name: keyof Crop): number =>
    name === 'zoom' ? 1 : placement(props.photo, props.crop)[name === 'x' ? 'width' : 'height'] - 1;

  function set(name: keyof Crop, value: number): void {
    const [least, most] = RANGES[name];
    if (Number.isFinite(value))
      props.onChange({ ...props.crop, [name]: Math.min(Math.max(value, least), most) });
  }

  function follow(finger: PointerEvent & { currentTarget: HTMLElement }): void {
    const before = fingers.get(finger.pointerId);
    if (!before) return;
    fingers.set(finger.pointerId, finger);
    const other = [...fingers.values()].find((it) => it !== finger);
    if (other) {
      const apart = (it: PointerEvent): number => Math.hypot(it.x - other.x, it.y - other.y);
      return set('zoom', (props.crop.zoom * apart(finger)) / apart(before));
    }
    const side = finger.currentTarget.clientWidth;
    for (const axis of ['x', 'y'] as const)
      set(axis, props.crop[axis] - (finger[axis] - before[axis]) / side / room(axis));
  }

  return (
    <Dialog title={t('crop.title')} onClose={props.onClose}>
      <div
        class="cropper"
        onPointerDown={(finger) => {
          finger.currentTarget.setPointerCapture(finger.pointerId);
          fingers.set(finger.pointerId, finger);
        }}
        onPointerMove={follow}
        onLostPointerCapture={(finger) => fingers.delete(finger.pointerId)}
      >
        <Cropped photo={props.photo} crop={props.crop} />
      </div>
      <div>
        <For each={['zoom', 'x', 'y'] as const}>
          {(name) => (
            <label class="crop-slider">
              {t(`crop.${name}`)}
              <input
                type="range"
                min={RANGES[name][0]}
                max={RANGES[name][1]}
                step="0.01"
                value={props.crop[name]}
                disabled={room(name) === 0}
                onInput={(event) => set(name, event.currentTarget.valueAsNumber)}
              />
            </label>
          )}
        </For>
      </div>
      <button type="button" class="button" aria-busy={turn.busy()} onClick={turn.run}>
        <Glyph name="again" /> {t('crop.turn')}
      </button>
      <button type="button" class="button primary" onClick={() => props.onClose()}>
        {t('crop.done')}
      </button>
    </Dialog>
  );
}
