import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { getMimeType } from 'hono/utils/mime';
import { ADDRESS_MARKER, LANGUAGE_PARAMETER, pageFor } from '../../../shared/kernel/previews';
import { CACHE_CONTROL, SECURITY_HEADERS } from '../../platform/http/headers';

interface File {
  plain: Buffer;
  gzipped?: Buffer;
  headers: Record<string, string> & { ETag: string };
}

export interface Site {
  /** A hash of the page, which names every other file by its hash. */
  release: string;
  /** `address` is the server's own, for the pictures in previews of its links. */
  serve: (request: Request, address: string) => Response;
}

/** Holds the built client in memory: it is small, and a rebuild cannot then pull files from under a page. */
export async function loadSite(folder: string | undefined): Promise<Site> {
  const files = new Map<string, File>();
  const entries = folder ? await readdir(folder, { recursive: true, withFileTypes: true }) : [];
  for (const entry of entries.filter((it) => it.isFile())) {
    const file = join(entry.parentPath, entry.name);
    const path = `/${relative(folder ?? '', file).replaceAll(sep, '/')}`;
    const plain = await readFile(file);
    const headers = {
      ...SECURITY_HEADERS,
      'Content-Type': getMimeType(path) ?? 'application/octet-stream',
      'Cache-Control': path.startsWith('/assets/') ? CACHE_CONTROL.hashed : CACHE_CONTROL.other,
      ETag: `W/"${createHash('sha1').update(plain).digest('hex').slice(0, 16)}"`,
      Vary: 'Accept-Encoding',
    };
    files.set(path, { plain, headers });
  }

  return {
    release: files.get('/index.html')?.headers.ETag.slice(3, -1) ?? 'no-client',
    serve(request, address) {
      const { pathname: path, searchParams } = new URL(request.url);
      // A path with no extension is a screen. A missing file is a 404, never the page.
      const isScreen = !path.startsWith('/assets/') && !/\.\w+$/.test(path);
      const name = isScreen ? pageFor(path, searchParams.get(LANGUAGE_PARAMETER)) : path;
      const file = files.get(name);
      if (!file || !['GET', 'HEAD'].includes(request.method)) {
        return new Response('Not found', { status: 404, headers: SECURITY_HEADERS });
      }
      if (name.endsWith('.html') && file.plain.includes(ADDRESS_MARKER))
        file.plain = Buffer.from(file.plain.toString().replace(ADDRESS_MARKER, () => address));
      const { headers } = file;
      if (request.headers.get('If-None-Match') === headers.ETag)
        return new Response(null, { status: 304, headers });
      if (!request.headers.get('Accept-Encoding')?.includes('gzip'))
        return new Response(file.plain, { headers });
      file.gzipped ??= gzipSync(file.plain, { level: 9 });
      return new Response(file.gzipped, { headers: { ...headers, 'Content-Encoding': 'gzip' } });
    },
  };
}
