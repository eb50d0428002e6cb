import { Ajv, type ValidateFunction } from 'ajv';
import { fieldSchema } from '../definition/fieldSchema';
import { asField, type Field, type Form } from '../model/model';
import { perObject } from '../model/perForm';
import type { AnswerCheck, SchemaValidator } from '../rules/host';
import { linearRegExp } from './pattern';

const boundAsData = (keyword: string, part: unknown) =>
  typeof part === 'number' ? { $data: `/bounds/${keyword}` } : part;

/** Ajv keeps all that it has compiled, and each edit of a draft can bring a new shape. */
const SHAPES_KEPT = 500;

let compiler: { ajv: Ajv; byShape: Map<string, ValidateFunction> } | undefined;

function compileShape(shape: string) {
  if (!compiler || compiler.byShape.size >= SHAPES_KEPT) {
    // It stops at the first error, so a text that is too long never reaches its pattern.
    const ajv = new Ajv({ meta: false, validateSchema: false, $data: true, code: { regExp: linearRegExp } });
    compiler = { ajv, byShape: new Map() };
  }
  const validate = compiler.ajv.compile(JSON.parse(shape) as object);
  compiler.byShape.set(shape, validate);
  return validate;
}

/**
 * Compiles at run time, which the application's pages may not do: they load a precompiled module.
 * Compiling is slow, so each check waits until it is asked for, and fields that differ only in their bounds share one.
 */
export function compileValidator(form: Form): SchemaValidator {
  const checkOf = perObject((field: Field) => {
    const bounds = fieldSchema(field);
    const shape = JSON.stringify({ type: 'object', properties: { answer: bounds } }, boundAsData);
    const validate = compiler?.byShape.get(shape) ?? compileShape(shape);
    const check: AnswerCheck = (answer) => {
      const isValid = validate({ answer, bounds });
      check.errors = validate.errors;
      return isValid;
    };
    return check;
  });
  return (path) => {
    const field = asField(form.nodes.get(path));
    return field && checkOf(field);
  };
}
