import { expect, test } from "vitest";
import { readTable } from "./_csv_table.ts";

/** Returns each row as its line number followed by its values. */
async function readRows(text) {
  const archive = {
    path: "feed",
    has: () => true,
    readBytes: () => ReadableStream.from([Buffer.from(text)]),
  };
  const rows = [];
  await readTable(archive, { name: "stops.txt", required: ["a", "b"] }, (values, line) =>
    rows.push([line, ...values]),
  );
  return rows;
}

test.each([
  ['"Alder ""Old"", Mill"', 'Alder "Old", Mill'],
  ['"Alder "Old Mill""', '"Alder "Old Mill""'],
  ['"Old Mill" Road', '"Old Mill" Road'],
  ['Size 12"', 'Size 12"'],
  [' "Alder" ', "Alder"],
])("reads %s in any column", async (text, value) => {
  expect(await readRows(`a,b\n${text},"1"\n"2",${text}\n3,4`)).toEqual([
    [2, value, "1"],
    [3, "2", value],
    [4, "3", "4"],
  ]);
});

test("counts the lines in quoted values, and blank lines", async () => {
  expect(await readRows('a,b\r\n\r\n1,"x\r\n\r\ny"\r2,z\r')).toEqual([
    [3, "1", "x\r\n\r\ny"],
    [6, "2", "z"],
  ]);
});

test.each(['1,"Alder\n2,Birch', '1,"Alder\n2,Size 12"', '"1","Size 12""\n"2","Birch"'])(
  "an unclosed quote does not consume later rows: %j",
  async (rows) => {
    await expect(readRows(`a,b\n${rows}`)).rejects.toThrow(/line 2: the quotes in .* are unclosed/);
  },
);
