import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { DocumentSummary, Intake } from '#sdk';
import { client, explain } from '../common/client';
import { keys } from '../common/queries';

/** As many as one request can ask about. */
const WATCHED = 100;

export interface Details {
  readonly date?: string;
  readonly url?: string;
}

export interface Upload {
  readonly key: number;
  readonly file: File;
  readonly details: Details;
  /** The share that has been sent. Null until its turn. */
  readonly sent: number | null;
  readonly result: Intake | null;
}

export const isSettled = ({ result }: Upload): boolean =>
  result !== null && result.status !== 'processing';

function withNews(upload: Upload, documents: readonly DocumentSummary[]): Upload {
  const { result } = upload;
  const now = documents.find(({ id }) => id === result?.id);
  if (!result || !now || isSettled(upload)) return upload;
  return { ...upload, result: { ...result, status: now.status, error: now.error } };
}

interface Uploads {
  readonly uploads: readonly Upload[];
  readonly add: (files: readonly File[], details: Details) => void;
  readonly readmit: (upload: Upload) => void;
  readonly clear: () => void;
}

/** Sends one file at a time, so that each has its own progress, and follows it until it is parsed. */
export function useUploads(baseId: string): Uploads {
  const [uploads, setUploads] = useState<readonly Upload[]>([]);
  const line = useRef({ last: Promise.resolve(), count: 0 }).current;
  const change = (key: number, changes: Partial<Upload>): void =>
    setUploads((all) => all.map((one) => (one.key === key ? { ...one, ...changes } : one)));

  const send = ({ key, file, details }: Upload, readmit?: true): void => {
    line.last = line.last.then(async () => {
      const onProgress = (sent: number): void => change(key, { sent });
      onProgress(0);
      const result = await client.knowledge
        .addFiles(baseId, [file], { ...details, readmit }, onProgress)
        .then(
          ({ items }) => items[0],
          (error: unknown): Intake => {
            const failure = { status: 'failed', error: explain(error) } as const;
            return { id: null, name: file.name, outcome: 'refused', ...failure };
          },
        );
      change(key, { result });
    });
  };

  const waiting = uploads.flatMap((one) => (isSettled(one) ? [] : (one.result?.id ?? [])));
  const ids = waiting.slice(0, WATCHED).join();
  useQuery({
    queryKey: keys.list('uploads', baseId, ids),
    async queryFn() {
      const { items } = await client.knowledge.listDocuments(baseId, { ids, limit: WATCHED });
      setUploads((all) => all.map((upload) => withNews(upload, items)));
      return items;
    },
    enabled: ids !== '',
  });

  const isSending = uploads.some(({ result }) => result === null);
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (isSending) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isSending]);

  return {
    uploads,
    add(files, details) {
      const added = files.map((file) => ({
        key: ++line.count,
        file,
        details,
        sent: null,
        result: null,
      }));
      setUploads((all) => [...all, ...added]);
      for (const upload of added) send(upload);
    },
    readmit(upload) {
      change(upload.key, { sent: null, result: null });
      send(upload, true);
    },
    clear: () => setUploads((all) => all.filter((one) => !isSettled(one))),
  };
}
