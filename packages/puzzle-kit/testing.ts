export { checkContract } from "./check_contract.ts";
