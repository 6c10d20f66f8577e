import { expect, test } from "vitest";
import { readRoutes } from "./_text.ts";

test.each([
  "Zoo, Old Town / Old Town, 7",
  "My routes;;\r\nZoo;Old Town;\r\n;;\r\n# night\r\nOld Town;7;",
  'Bus routes\nZoo "Old Town"\n"Old Town" 7',
  "Red: Zoo|Old Town\nBlue: Old Town|7",
  "Route,Stop 1,Stop 2\nRed,Zoo,Old Town\nBlue,Old Town,7",
  "stop\troute\nZoo\tRed\nOld Town\tBlue\nOld Town\tRed\n7\tBlue",
])("reads %j", (text) => {
  expect(readRoutes(text)).toEqual([
    ["Zoo", "Old Town"],
    ["Old Town", 7],
  ]);
});

test.each([
  "1 2/2 3",
  "1,2 / 2,3",
  "Route 1: 1 2\nRoute 2: 2 3",
  "[[1,2],[2,3]]",
  "Routes\n1;2\n2;3",
])("reads the numbers of %j", (text) => {
  expect(readRoutes(text)).toEqual([
    [1, 2],
    [2, 3],
  ]);
});

test.each([
  ["Zoo,Mill\nPier,-", '"-" is not a stop; list only stops, with one separator (line 2: "Pier,-")'],
  ["Zoo;Salem, MA\nPier;Lynn, MA", "both"],
  ["Zoo,Main St / 5th Ave\nPier,Mill", "may end a route"],
  ["Zoo,Mill\nmill,Pier", "one stop or two"],
  ["007,8\n7,9", "one stop or two"],
  ["1 200;3\n4;5", "one number or two"],
  ['"Zoo,Mill\nMill,Pier', "not closed"],
])("rejects %j", (text, message) => {
  expect(() => readRoutes(text)).toThrow(message);
});
