import { createMemo, createSignal, type Accessor } from 'solid-js';
import { createAction, type Action } from './action';

interface Paged {
  next?: string;
}

export interface Pages<Page> {
  all: Accessor<Page[]>;
  hasMore: Accessor<boolean>;
  more: Action<[]>;
}

/** A list's first page, which may keep changing, and the further ones that have been asked for. */
export function createPages<Page extends Paged>(
  first: Accessor<Page | undefined>,
  pageAt: (next?: string) => Promise<Page>,
): Pages<Page> {
  const [further, setFurther] = createSignal<Page[]>([]);
  // What a new item pushes off the first page is on no further one, so the first pages that have been are kept.
  const firsts = createMemo((before: Page[]) => {
    const page = first();
    return page
      ? [page, ...(further().length > 0 ? before.filter(({ next }) => next !== page.next) : [])]
      : [];
  }, []);
  const all = (): Page[] => [...firsts(), ...further()];
  const more = createAction(async () => {
    const next = all().at(-1)?.next;
    if (next) setFurther([...further(), await pageAt(next)]);
  });
  return { all, hasMore: () => all().at(-1)?.next !== undefined, more };
}

export async function everyPage<Page extends Paged>(
  pageAt: (next?: string) => Promise<Page>,
): Promise<Page[]> {
  const pages: Page[] = [];
  do pages.push(await pageAt(pages.at(-1)?.next));
  while (pages.at(-1)?.next);
  return pages;
}

/** Each item once: one that changes while its list is read can come on two pages. */
export function distinct<Item extends { id: string }>(items: readonly Item[]): Item[] {
  return items.filter((item, index) => items.findIndex(({ id }) => id === item.id) === index);
}
