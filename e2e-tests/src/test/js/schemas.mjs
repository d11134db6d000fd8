// Reads [schema, name, JSON] triples on standard input, and prints a line for each that its schema refuses.
import Ajv from "ajv";
import fs from "node:fs";

const ajv = new Ajv({ strict: true, strictRequired: false, strictTypes: false, allowUnionTypes: true });
const validators = {};
for (const [schema, name, value] of JSON.parse(fs.readFileSync(0, "utf8"))) {
  const file = new URL(`../../../../static/schemas/${schema}.schema.json`, import.meta.url);
  const validate = (validators[schema] ??= ajv.compile(JSON.parse(fs.readFileSync(file, "utf8"))));
  if (!validate(value)) console.log(`${name}: ${ajv.errorsText(validate.errors)}`);
}
