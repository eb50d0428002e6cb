import { Ajv } from 'ajv';
import { distinctSchemas } from '../definition/fieldSchema';
import type { Form } from '../definition/model';
import type { SchemaValidator } from '../rules/host';

/** Compiles at run time, which the application's pages may not do: they load a precompiled module. */
export function compileValidator(form: Form): SchemaValidator {
  const ajv = new Ajv({ meta: false, validateSchema: false, allErrors: true });
  const checks = new Map(
    distinctSchemas(form).flatMap(({ schema, paths }) => {
      const check = ajv.compile(schema);
      return paths.map((path) => [path, check] as const);
    }),
  );
  return (path) => checks.get(path);
}
