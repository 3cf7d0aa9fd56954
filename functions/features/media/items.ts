import type { MediaType, Upload } from '../../../shared/contract/media';
import type { Item, Key } from '../../platform/store/store';
import { playerStream } from '../players';

/** The key of the item that an upload is attached to. */
export type Place = Key;

export interface Media {
  senderId: string;
  type: MediaType;
  /** The same for the same bytes. */
  fingerprint: string;
  /** Of a recording. */
  seconds?: number;
  place?: Place;
}

/** A deleted upload keeps this item, emptied, so that its command sent again does not bring it back. */
export interface AboutItem extends Item {
  media?: Media;
}

/** Never due, and in no list, so that only a request for these very bytes reads them. */
export interface BytesItem extends Item {
  bytes: Uint8Array;
  /** Leads to the sender's row, when `about` no longer does. */
  senderId: string;
}

/** A row of a sender's list, by which their uploads are counted and found again. */
export interface SenderRow extends Item {
  upload: Upload;
}

/** No less than a sender's uploads weigh together. Deleting one does not lower it. */
export interface WeightItem extends Item {
  weight: number;
}

export const SENT = 'media#';

export function mediaStream(id: string): string {
  return `media#${id}`;
}

export function aboutKey(id: string): Key {
  return { pk: mediaStream(id), sk: 'about' };
}

export function bytesKey(id: string): Key {
  return { pk: mediaStream(id), sk: 'bytes' };
}

export function senderKey(senderId: string, id: string): Key {
  return { pk: playerStream(senderId), sk: `${SENT}${id}` };
}

export function weightKey(senderId: string): Key {
  return { pk: playerStream(senderId), sk: 'media.weight' };
}
