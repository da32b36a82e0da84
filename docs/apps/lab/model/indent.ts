const indentOf = (line: string) => line.search(/\S|$/);

/** How far to indent `line` of a strategy file, below the lines `above`. */
export function indentFor(line: string, above: string): number {
  const lines = above.split('\n').map((each) => each.replace(/#.*/, '').trimEnd());
  const last = lines.findLast(Boolean) ?? '';
  const name = last.search(/[^\s-]|$/);
  if (last.endsWith(':')) return name + 2;
  if (!/^\s*-/.test(line)) return name;
  // However many spaces were typed before it, a dash joins the list that it is nearest to.
  const dashes = lines.filter((each) => /^\s*- /.test(each)).map(indentOf);
  return dashes.findLast((dash) => dash <= indentOf(line)) ?? dashes.at(-1) ?? indentOf(line);
}
