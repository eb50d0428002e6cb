import { partAt } from '../../../engine/model/lookUp';
import { stepsOf, within } from '../../../engine/model/place';
import type { Text } from '../../../engine/text';
import { isObject } from '../../../engine/values/values';
import { listOf, objectOf, stringOf, type Json } from '../frame/json';
import { UnreadableFile } from '../frame/note';
import { causes, refusals } from './messages';

// Many schemas can speak of one value: through $ref, allOf, if and dependencies. This lists them all, side by side.

/** A schema applies only while the object at `owner` passes this test. One without a test is an alternative. */
export interface Guard {
  owner: object;
  test?: unknown;
}

export interface Part {
  schema: Json;
  pointer: string;
  guards: Guard[];
  /** The references that led here. */
  trail: string[];
  /** Why its $ref was not followed. */
  broken?: Text;
  /** It only narrows a property that is declared elsewhere, or lists its options. */
  isNarrowing?: boolean;
}

const MOST_STEPS = 200_000;

const isNull = (schema: unknown) => objectOf(schema).type === 'null' || objectOf(schema).const === null;

export const without = (schema: Json, ...keys: string[]) =>
  Object.fromEntries(Object.entries(schema).filter(([key]) => !keys.includes(key)));

export const partIn = (part: Part, schema: unknown, ...steps: (string | number)[]): Part => ({
  schema: schema === false ? { not: {} } : objectOf(schema),
  pointer: within({ file: '', pointer: part.pointer }, ...steps).pointer,
  guards: part.guards,
  trail: part.trail,
});

export class SchemaFile {
  private steps = 0;
  /** The definitions that have an address of their own. The first one keeps it. */
  private readonly named = new Map<string, unknown>();

  constructor(private readonly root: Json) {
    for (const one of Object.values({ ...objectOf(root.definitions), ...objectOf(root.$defs) })) {
      const { $id, $anchor } = objectOf(one);
      for (const address of [$id, typeof $anchor === 'string' && `#${$anchor}`])
        if (typeof address === 'string' && !this.named.has(address)) this.named.set(address, one);
    }
  }

  /** References can multiply a small file many times over. */
  countStep() {
    if (++this.steps > MOST_STEPS) throw new UnreadableFile(refusals.tooLarge);
  }

  /** Undefined for an address outside the file. */
  target(address: string): unknown {
    // The message on a schema.json with ordinary keywords sends people here, so it may use our own shared part.
    if (address === '../_shared/yesNo/schema.json') return { type: 'boolean' };
    const [base, fragment = ''] = address.split('#');
    const named = this.named.get(address);
    if (named || (base && base !== this.root.$id) || !/^(\/|$)/.test(fragment)) return named;
    try {
      return partAt(this.root, stepsOf(decodeURIComponent(fragment)));
    } catch {
      return undefined;
    }
  }

  /** The schema with the keywords of what it refers to. */
  resolved(schema: unknown): Json {
    const { $ref, ...rest } = objectOf(schema);
    return { ...objectOf(typeof $ref === 'string' && this.target($ref)), ...rest };
  }

  /** The alternatives as options, if each is one or more fixed values. */
  options(alternatives: unknown): { value: unknown; labels: Json }[] | undefined {
    const listed = listOf(alternatives)
      .map((one) => this.resolved(one))
      .filter((one) => !isNull(one));
    if (listed.length === 0 || !listed.every((one) => 'const' in one || Array.isArray(one.enum)))
      return undefined;
    return listed.flatMap((one) => {
      const values = 'const' in one ? [one.const] : listOf(one.enum);
      return values.map((value) => ({ value, labels: values.length === 1 ? one : {} }));
    });
  }

  /** The part, and every schema in it that speaks of the same value. `owner` stands for that value in guards. */
  expand(part: Part, owner: object): Part[] {
    this.countStep();
    const { schema, trail } = part;
    const inner = (child: unknown, steps: (string | number)[], ...guards: Omit<Guard, 'owner'>[]) =>
      this.expand(
        {
          ...partIn(part, child, ...steps),
          guards: [...part.guards, ...guards.map((guard) => ({ ...guard, owner }))],
        },
        owner,
      );

    /** One property's answer picks a branch. As in RJSF, none is picked unless exactly one fits. */
    const picked = (key: string, branches: Json[], steps: string[]) => {
      const tests = branches.map(({ properties }) => objectOf(properties)[key] ?? true);
      const narrowing = {
        ...partIn(part, { properties: { [key]: { oneOf: tests } } }, ...steps),
        isNarrowing: true,
      };
      return branches
        .flatMap((branch, index) => {
          const test = { required: [key], properties: { [key]: { allOf: [tests[index]], oneOf: tests } } };
          const properties = without(objectOf(branch.properties), key);
          return inner({ ...without(branch, 'title', 'description'), properties }, [...steps, index], {
            test,
          });
        })
        .concat(narrowing);
    };

    const found: Part[][] = [];
    let own = part;
    const address = stringOf(schema.$ref);
    if (address) {
      const target = this.target(address);
      if (target === undefined) own = { ...own, broken: causes.reference(address) };
      else if (trail.includes(address)) own = { ...own, broken: causes.loop(address) };
      else
        found.push(
          this.expand({ ...partIn(part, target), pointer: address, trail: [...trail, address] }, owner),
        );
    }
    listOf(schema.allOf).forEach((child, index) => found.push(inner(child, ['allOf', index])));
    if ('if' in schema && 'then' in schema) found.push(inner(schema.then, ['then'], { test: schema.if }));
    if ('if' in schema && 'else' in schema)
      found.push(inner(schema.else, ['else'], { test: { not: schema.if } }));

    for (const keyword of ['dependencies', 'dependentRequired', 'dependentSchemas']) {
      for (const [key, value] of Object.entries(objectOf(schema[keyword]))) {
        const dependent = Array.isArray(value) ? { required: value } : this.resolved(value);
        const branches = listOf(dependent.oneOf).map((one) => this.resolved(one));
        const picks = branches.length > 0 && branches.every(({ properties }) => key in objectOf(properties));
        const rest = picks ? without(dependent, 'oneOf') : isObject(value) ? value : dependent;
        found.push(inner(rest, [keyword, key], { test: { required: [key] } }));
        if (picks) found.push(picked(key, branches, [keyword, key, 'oneOf']));
      }
    }

    for (const keyword of ['oneOf', 'anyOf']) {
      const all = listOf(schema[keyword]);
      const [only, ...others] = all.filter((one) => !isNull(one));
      if (only === undefined || this.options(all)) continue;
      const branches = all.map((one) => this.resolved(one));
      const isKey = (key: string) =>
        branches.every(
          ({ properties, required }) =>
            this.options([objectOf(properties)[key]]) && [required, schema.required].flat().includes(key),
        );
      const key =
        keyword === 'oneOf' ? Object.keys(objectOf(branches[0]?.properties)).find(isKey) : undefined;
      if (others.length === 0) found.push(inner(only, [keyword, all.indexOf(only)]));
      else if (key !== undefined)
        found.push(
          inner({ properties: { [key]: {} }, required: [key] }, [keyword]),
          picked(key, branches, [keyword]),
        );
      else {
        all.forEach((one, index) => found.push(inner(one, [keyword, index], {})));
        continue;
      }
      own = { ...own, schema: { ...without(own.schema, keyword), nullable: all.some(isNull) } };
    }
    return [own, ...found.flat()];
  }
}
