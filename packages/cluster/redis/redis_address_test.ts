import { inspect } from "node:util";
import { expect, test } from "vitest";
import { RedisAddress } from "./redis_address.ts";

test("a URL gives the options of a connection, and a label without credentials", () => {
  const address = new RedisAddress("rediss://ann:s3cr3t%40%2F@head:7000/3");
  expect(address.getOptions()).toEqual({
    host: "head",
    port: 7000,
    db: 3,
    username: "ann",
    password: "s3cr3t@/",
    tls: { servername: "head" },
  });
  expect(address.label).toBe("rediss://head:7000/3");
  expect(inspect(address) + JSON.stringify(address)).not.toContain("s3cr3t");
  expect(new RedisAddress("redis://[::1]").getOptions()).toEqual({
    host: "::1",
    port: 6379,
    db: 0,
  });
});

test.each([
  "s3cr3t@head",
  "ann:s3cr3t@head:6379",
  "http://:s3cr3t@head",
  "redis://:s3cr3t/x@head",
  "redis://ann:12/s3cr3t@head",
  "redis://ann:12#s3cr3t@head",
  "redis://:s3cr3t%@head",
  "redis://head?password=s3cr3t",
])("the error for %s does not quote the password", (url) => {
  expect(() => new RedisAddress(url)).toThrow(/^Cannot read the Redis URL(?!.*s3cr3t)/);
});

test("a server's message does not repeat the password", () => {
  const address = new RedisAddress("redis://:s3cr3t@head");
  expect(address.describeError(new Error("ERR s3cr3t is wrong."))).toBe("ERR *** is wrong");
  const truncated = "ERR unknown command 'hello', with args beginning with: '3' 'AUTH' 's3c'";
  expect(address.describeError(new Error(truncated))).toBe("ERR unknown command 'hello'");
});
