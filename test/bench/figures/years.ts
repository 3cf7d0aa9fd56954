import { readsOverYears } from '../../support/years';
import { whole, type Row } from '../rows';
import { sum } from '../timing';

export async function measure(): Promise<Row[]> {
  const reads = await readsOverYears();
  const row = (figure: string, some: typeof reads): Row => {
    const [old, young] = [sum(some.map((it) => it.fifthYear)), sum(some.map((it) => it.firstWeek))];
    return {
      figure,
      magpie: whole(old),
      beside: `${whole(young)} of them from its first week`,
      ratio: old / young,
    };
  };
  const unpaged = reads.filter(({ isPaged }) => !isPaged);
  const [fullest] = reads
    .filter(({ isPaged }) => isPaged)
    .sort((a, b) => b.fifthYear - a.fifthYear);
  const [worst] = unpaged.toSorted(
    (a, b) => b.fifthYear / (b.firstWeek || 1) - a.fifthYear / (a.firstWeek || 1),
  );
  return [
    row(
      "Items read in a family's fifth year, by all routes without pages and by the worker",
      unpaged,
    ),
    row(`By the one of them that grows most, \`${worst.name}\``, [worst]),
    row(`By the dearest route with pages, \`${fullest.name}\``, [fullest]),
  ];
}
