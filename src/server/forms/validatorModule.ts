import { compileSchemaValidatorsCode } from '@rjsf/validator-ajv8/compileSchemaValidators';
import { validationSchema } from '../../engine/definition/validationSchema';
import { perForm } from '../../engine/perForm';

/**
 * Pages run under script-src 'self', where Ajv cannot compile, so the server does it for them.
 * The precompiler writes CommonJS; the page passes in the `require` for Ajv's few runtime helpers.
 */
export const validatorModule = perForm((form) => {
  const code = compileSchemaValidatorsCode(
    { $id: 'answers', ...validationSchema(form.root) },
    { ajvOptionsOverrides: { verbose: false, messages: false } },
  );
  return `export default function (require) {\nconst exports = {};\n${code}\nreturn exports.answers;\n}\n`;
});
