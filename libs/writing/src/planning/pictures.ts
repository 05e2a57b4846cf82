import { hash } from 'node:crypto';
import { fileTypeFromBuffer } from 'file-type';
import { Refusal } from '#errors';
import { latest, picture, PICTURE_TYPES, saveArtifact } from '#tasks';
import type { Picture, Task, TaskEvent } from '#tasks';

const MAX_PICTURE_BYTES = 5_000_000;
/** They are in the task's stream, which is read whole. */
const MAX_TOTAL_BYTES = 25_000_000;

export interface NamedPicture extends Picture {
  readonly name: string;
}

/** Cameras and editors add data after a picture's end, so that is looked for anywhere. */
const IS_WHOLE: Partial<Record<string, (bytes: Buffer) => boolean>> = {
  png: (bytes) => bytes.includes('IEND'),
  jpg: (bytes) => bytes.includes('ffd9', 'hex'),
  webp: (bytes) => bytes.length >= 8 + bytes.readUInt32LE(4),
};

export function refuseLargePicture(bytes: number): void {
  if (bytes <= MAX_PICTURE_BYTES) return;
  throw new Refusal('too_large', 'The picture is larger than the limit of 5 MB.');
}

/** Its kind is taken from its bytes. SVG is not among them, since it can hold a script. */
export async function pictureFrom(bytes: Buffer): Promise<NamedPicture> {
  refuseLargePicture(bytes.length);
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (!type || !PICTURE_TYPES.includes(type.mime)) {
    const is = type ? `is ${type.ext.toUpperCase()}` : 'is no picture';
    throw new Refusal('invalid', `The file ${is}. Use PNG, JPEG, GIF or WebP.`);
  }
  if (IS_WHOLE[type.ext]?.(bytes) === false) {
    throw new Refusal('invalid', 'The picture is cut short. Copy or export it again.');
  }
  const name = `${hash('sha256', bytes, 'hex').slice(0, 32)}.${type.ext}`;
  return { name, mediaType: type.mime, base64: bytes.toString('base64') };
}

export const bytesIn = ({ base64 }: Picture): number => Buffer.byteLength(base64, 'base64');

export function picturesIn(task: Task): NamedPicture[] {
  return [...task.artifacts.keys()].flatMap((key) => {
    const name = key.slice(key.indexOf(':') + 1);
    const found = picture(name).key === key && latest(task, picture(name));
    return found ? [{ name, ...found.content }] : [];
  });
}

/** It voids no approval: nothing is published that the plan does not name. */
export function addPicture(task: Task, given: NamedPicture, author: string): TaskEvent[] {
  const { name, ...content } = given;
  if (latest(task, picture(name))) return [];
  if ([...picturesIn(task), given].reduce((sum, one) => sum + bytesIn(one), 0) > MAX_TOTAL_BYTES) {
    throw new Refusal(
      'too_large',
      "The task's pictures would come to more than the limit of 25 MB.",
    );
  }
  return [saveArtifact(task, { slot: picture(name), content, author, from: [], replaces: 0 })];
}
