import { isField, type Field, type FormNode } from './model';

interface PlainSchema {
  type: 'object' | 'array' | 'string' | 'number' | 'integer';
  properties?: Record<string, PlainSchema>;
  additionalProperties?: PlainSchema | false;
  items?: PlainSchema;
  uniqueItems?: true;
  enum?: (string | number)[];
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  maxLength?: number;
}

function fieldSchema({
  kind,
  type,
  options,
  minimum,
  exclusiveMinimum,
  maximum,
  maxLength,
}: Field): PlainSchema {
  const codes = { type, enum: options.map((option) => option.code) };
  if (kind === 'choice') return codes;
  if (kind === 'choices') return { type: 'array', uniqueItems: true, items: codes };
  const bounds = Object.entries({ minimum, exclusiveMinimum, maximum, maxLength });
  return { type, ...Object.fromEntries(bounds.filter(([, bound]) => bound !== undefined)) };
}

/**
 * Types, codes and hard bounds, without labels or references: what Ajv checks.
 * No keyword relates two fields, so checking one answer alone gives the same result as checking them all.
 */
export function validationSchema(node: FormNode): PlainSchema {
  if (isField(node)) return fieldSchema(node);
  if (node.kind === 'rows') return { type: 'object', additionalProperties: validationSchema(node.row) };
  return {
    type: 'object',
    properties: Object.fromEntries(node.children.map((child) => [child.key, validationSchema(child)])),
  };
}
